import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { damage, heal, mana, ready, rolled } from '../../../../src/modes/battle/content/effects';
import { scale, spread, status } from '../../../../src/modes/battle/content/effects';
import { parseDice } from '../../../../src/modes/battle/rules/dice';
import type { Effect } from '../../../../src/modes/battle/rules/language';
import { arena, combo, foe, hitsOf, type Arena } from './arena';

const paying = (steps: string, ...bonuses: Effect[]) =>
  arena({ combos: [combo('test', steps, bonuses)] });
const statusesOf = ({ hero, room }: Arena) =>
  [hero, ...room.enemies].map(({ statuses }) => statuses.map(({ id }) => id).join());

describe('extra damage', () => {
  const rollOn = (seed: string) => {
    const bonus: Effect = damage(rolled('2d3+1'));
    const fight = arena({ seed, combos: [combo('test', 'jab hook', [bonus])] });
    fight.casts('jab hook');
    return 100 - 5 - 7 - fight.healths()[0];
  };

  it('is rolled from the seed, over the whole range of its dice', () => {
    const seeds = Array.from({ length: 60 }, (_, index) => `${index}`);
    const rolls = seeds.map(rollOn);
    expect(new Set(rolls)).toEqual(new Set([3, 4, 5, 6, 7]));
    expect(seeds.slice(0, 10).map(rollOn)).toEqual(rolls.slice(0, 10));
  });

  it('is physical unless it says otherwise', () => {
    const fight = paying('jab hook', damage(rolled('1d1')), damage(rolled('1d1'), 'ice'));
    const types = eventsOfType(fight.casts('jab hook'), 'hit').map(({ damageType }) => damageType);
    expect(types).toEqual(['fire', 'physical', 'ice']);
  });

  it.each([
    ['target', [95, 100, 89], 50],
    ['aimed', [91, 100, 89], 50],
    ['self', [95, 100, 93], 46],
  ] as const)('goes to %s', (on, healths, heroHealth) => {
    const fight = paying('jab hook', damage(rolled('1d1+3'), 'physical', { on }));
    fight.casts('jab@1 hook@3');
    expect([fight.healths(), fight.hero.health]).toEqual([healths, heroHealth]);
  });
});

describe('a multiplier', () => {
  it("scales the finishing ability's own damage, and not the extra damage", () => {
    const fight = paying('jab hook', damage(rolled('1d1+2')), scale(200));
    expect(hitsOf(fight.casts('jab'))).toEqual([5]);
    expect(hitsOf(fight.casts('hook'))).toEqual([14, 3]);
    expect(hitsOf(fight.casts('hook'))).toEqual([7]);
  });

  it('rounds a half up', () => {
    const fight = paying('hook jab', scale(150));
    expect(hitsOf(fight.casts('hook jab'))).toEqual([8]);
  });

  it('multiplies with another, and is rounded once', () => {
    const half: Effect[] = [scale(150)];
    const fight = arena({ combos: [combo('a', 'hook jab', half), combo('b', 'hook jab', half)] });
    // 5 × 1.5 × 1.5 is 11.25. Rounding after each would give 12.
    expect(hitsOf(fight.casts('hook jab'))).toEqual([11]);
  });
});

describe('a status', () => {
  it.each([
    ['target', ['', '', '', 'burn']],
    ['aimed', ['', 'burn', '', 'burn']],
    ['self', ['burn', '', '', '']],
  ] as const)('goes to %s', (on, statuses) => {
    const fight = paying('jab hook', status('burn', 3, on));
    fight.casts('jab@1 hook@3');
    expect(statusesOf(fight)).toEqual(statuses);
  });

  it('reaches the last target from a self cast, and takes effect', () => {
    const fight = paying('jab brace:self', status('burn', 3));
    fight.casts('jab@2 brace');
    fight.pass();
    expect(fight.healths()).toEqual([100, 92, 100]);
  });
});

it('heals the caster, up to full health', () => {
  const fight = paying('jab hook', heal(rolled('1d1+5')));
  fight.setHero({ health: 40 });
  fight.casts('jab hook');
  expect(fight.hero.health).toBe(46);
  fight.casts('jab hook');
  expect(fight.hero.health).toBe(50);
});

it('resets the cooldown of the named ability, even the finishing one', () => {
  const refusalAfter = (...bonuses: Effect[]) => {
    const fight = paying('jab kick', ...bonuses);
    fight.setHero({ mana: { ember: 0, spark: 0, tide: 8 } });
    fight.casts('jab kick');
    fight.pass();
    return fight.refusal({ type: 'cast', ability: 'kick' });
  };
  expect(refusalAfter(ready('hook'))).toEqual({ type: 'coolingDown', ability: 'kick', turns: 2 });
  expect(refusalAfter(ready('Kick'))).toBeNull();
});

it("refunds mana to the finishing ability's pool", () => {
  const fight = paying('jab kick', mana(3, 'spent'));
  fight.casts('jab kick');
  expect(fight.hero.mana).toEqual({ ember: 3, spark: 0, tide: 3 });
});

describe('an area effect', () => {
  it.each([
    [1, 1, [93, 93, 100]],
    [1, 2, [93, 93, 93]],
    [2, 1, [93, 93, 93]],
  ])('of radius %i around enemy %i leaves %j', (radius, target, healths) => {
    const fight = paying('brace hook', spread(radius));
    fight.casts(`brace hook@${target}`);
    expect(fight.healths()).toEqual(healths);
  });

  it('counts the place of a fallen enemy', () => {
    const enemies = [foe('left'), foe('middle', [[]], [], 5), foe('right')];
    const fight = arena({
      enemies,
      combos: [combo('test', 'jab hook', [spread(1)])],
    });
    fight.casts('jab@2 hook@1');
    expect(fight.healths()).toEqual([93, 0, 100]);
  });
});

it('skips fallen targets, and still pays the caster', () => {
  const enemies = [foe('frail', [[]], [], 12), foe('sturdy')];
  const bonuses: Effect[] = [
    damage(rolled('1d6'), 'physical', { on: 'aimed' }),
    status('burn', 1),
    status('strength', 1, 'self'),
    heal(rolled('1d1')),
  ];
  const fight = arena({ enemies, combos: [combo('test', 'jab hook', bonuses)] });
  fight.setHero({ health: 10 });
  expect(hitsOf(fight.casts('jab hook'))).toEqual([7]);
  expect(statusesOf(fight)).toEqual(['strength', '', '']);
  expect(fight.hero.health).toBe(11);
});

it('pays every combo that one cast finishes, in content order', () => {
  const extra = (dice: string): Effect[] => [damage(rolled(dice))];
  const combos = [
    combo('late', 'kick hook', extra('1d1')),
    combo('early', 'jab hook', extra('2d1')),
  ];
  const fight = arena({ combos });
  expect(hitsOf(fight.casts('jab kick hook'))).toEqual([7, 1, 2]);
  expect(fight.hero.combosCompleted).toBe(2);
});

describe('dice', () => {
  it('are read with or without a modifier', () => {
    expect(['2d6+1', '1d4', '3D8-2'].map(parseDice)).toEqual([
      { count: 2, sides: 6, plus: 1 },
      { count: 1, sides: 4, plus: 0 },
      { count: 3, sides: 8, plus: -2 },
    ]);
  });

  it.each(['', 'd6', '2d', '0d6', '2d0', '2d6+', '2 d6', '7'])('are not %j', (text) => {
    expect(() => parseDice(text)).toThrow('is not a roll of dice');
  });
});
