import { describe, expect, it } from 'vitest';
import type { Bonus } from '../../../src/rules/combat/definitions';
import { parseDice } from '../../../src/rules/combat/dice';
import { eventsOfType } from '../../../src/rules/events';
import { arena, combo, foe, hitsOf } from './arena';

const paying = (steps: string, ...bonuses: Bonus[]) =>
  arena({ combos: [combo('test', steps, bonuses)] });
const statusesOf = ({ state }: ReturnType<typeof arena>) =>
  [state.hero, ...state.enemies].map(({ statuses }) => statuses.map(({ id }) => id).join());

describe('extra damage', () => {
  const rollOn = (seed: string) => {
    const bonus: Bonus = { type: 'extraDamage', dice: '2d3+1', on: 'lastTarget' };
    const fight = arena({ seed, combos: [combo('test', 'jab hook', [bonus])] });
    fight.casts('jab hook');
    return 100 - 5 - 7 - fight.healths()[0];
  };

  it('is rolled from the seed, over the whole range of its dice', () => {
    const seeds = Array.from({ length: 60 }, (_, index) => `${index}`);
    expect(new Set(seeds.map(rollOn))).toEqual(new Set([3, 4, 5, 6, 7]));
    expect(seeds.map(rollOn)).toEqual(seeds.map(rollOn));
  });

  it('is physical unless it says otherwise', () => {
    const fight = paying(
      'jab hook',
      { type: 'extraDamage', dice: '1d1', on: 'lastTarget' },
      { type: 'extraDamage', dice: '1d1', damageType: 'ice', on: 'lastTarget' },
    );
    const types = eventsOfType(fight.casts('jab hook'), 'hit').map(({ damageType }) => damageType);
    expect(types).toEqual(['fire', 'physical', 'ice']);
  });

  it.each([
    ['lastTarget', [95, 100, 89], 50],
    ['allTargets', [91, 100, 89], 50],
    ['caster', [95, 100, 93], 46],
  ] as const)('goes to %s', (on, healths, heroHealth) => {
    const fight = paying('jab hook', { type: 'extraDamage', dice: '1d1+3', on });
    fight.casts('jab@1 hook@3');
    expect([fight.healths(), fight.state.hero.health]).toEqual([healths, heroHealth]);
  });
});

describe('a multiplier', () => {
  it("scales the finishing ability's own damage, and not the extra damage", () => {
    const fight = paying(
      'jab hook',
      { type: 'extraDamage', dice: '1d1+2', on: 'lastTarget' },
      { type: 'multiplier', percent: 200 },
    );
    expect(hitsOf(fight.casts('jab'))).toEqual([5]);
    expect(hitsOf(fight.casts('hook'))).toEqual([14, 3]);
    expect(hitsOf(fight.casts('hook'))).toEqual([7]);
  });

  it('rounds a half up', () => {
    const fight = paying('hook jab', { type: 'multiplier', percent: 150 });
    expect(hitsOf(fight.casts('hook jab'))).toEqual([8]);
  });

  it('multiplies with another, and is rounded once', () => {
    const half: Bonus[] = [{ type: 'multiplier', percent: 150 }];
    const fight = arena({ combos: [combo('a', 'hook jab', half), combo('b', 'hook jab', half)] });
    // 5 × 1.5 × 1.5 is 11.25. Rounding after each would give 12.
    expect(hitsOf(fight.casts('hook jab'))).toEqual([11]);
  });
});

describe('a status', () => {
  it.each([
    ['lastTarget', ['', '', '', 'burn']],
    ['allTargets', ['', 'burn', '', 'burn']],
    ['caster', ['burn', '', '', '']],
  ] as const)('goes to %s', (on, statuses) => {
    const fight = paying('jab hook', { type: 'applyStatus', status: 'burn', amount: 3, on });
    fight.casts('jab@1 hook@3');
    expect(statusesOf(fight)).toEqual(statuses);
  });

  it('reaches the last target from a self cast, and takes effect', () => {
    const fight = paying('jab brace:self', {
      type: 'applyStatus',
      status: 'burn',
      amount: 3,
      on: 'lastTarget',
    });
    fight.casts('jab@2 brace');
    fight.pass();
    expect(fight.healths()).toEqual([100, 92, 100]);
  });
});

it('heals the caster, up to full health', () => {
  const fight = paying('jab hook', { type: 'heal', dice: '1d1+5' });
  fight.setHero({ health: 40 });
  fight.casts('jab hook');
  expect(fight.state.hero.health).toBe(46);
  fight.casts('jab hook');
  expect(fight.state.hero.health).toBe(50);
});

it('resets the cooldown of the named ability, even the finishing one', () => {
  const refusalAfter = (...bonuses: Bonus[]) => {
    const fight = paying('jab kick', ...bonuses);
    fight.setHero({ mana: { ember: 0, spark: 0, tide: 8 } });
    fight.casts('jab kick');
    fight.pass();
    return fight.refusal({ type: 'cast', ability: 'kick' });
  };
  expect(refusalAfter({ type: 'resetCooldown', ability: 'hook' })).toBe(
    'KICK is ready in 2 turns.',
  );
  expect(refusalAfter({ type: 'resetCooldown', ability: 'Kick' })).toBeNull();
});

it("refunds mana to the finishing ability's pool", () => {
  const fight = paying('jab kick', { type: 'refund', amount: 3 });
  fight.casts('jab kick');
  expect(fight.state.hero.mana).toEqual({ ember: 3, spark: 0, tide: 3 });
});

describe('an area effect', () => {
  it.each([
    [1, 1, [93, 93, 100]],
    [1, 2, [93, 93, 93]],
    [2, 1, [93, 93, 93]],
  ])('of radius %i around enemy %i leaves %j', (radius, target, healths) => {
    const fight = paying('brace hook', { type: 'area', radius });
    fight.casts(`brace hook@${target}`);
    expect(fight.healths()).toEqual(healths);
  });

  it('counts the place of a fallen enemy', () => {
    const enemies = [foe('left'), foe('middle', [[]], [], 5), foe('right')];
    const fight = arena({
      enemies,
      combos: [combo('test', 'jab hook', [{ type: 'area', radius: 1 }])],
    });
    fight.casts('jab@2 hook@1');
    expect(fight.healths()).toEqual([93, 0, 100]);
  });
});

it('skips fallen targets, and still pays the caster', () => {
  const enemies = [foe('frail', [[]], [], 12), foe('sturdy')];
  const bonuses: Bonus[] = [
    { type: 'extraDamage', dice: '1d6', on: 'allTargets' },
    { type: 'applyStatus', status: 'burn', amount: 1, on: 'lastTarget' },
    { type: 'applyStatus', status: 'strength', amount: 1, on: 'caster' },
    { type: 'heal', dice: '1d1' },
  ];
  const fight = arena({ enemies, combos: [combo('test', 'jab hook', bonuses)] });
  fight.setHero({ health: 10 });
  expect(hitsOf(fight.casts('jab hook'))).toEqual([7]);
  expect(statusesOf(fight)).toEqual(['strength', '', '']);
  expect(fight.state.hero.health).toBe(11);
});

it('pays every combo that one cast finishes, in content order', () => {
  const extra = (dice: string): Bonus[] => [{ type: 'extraDamage', dice, on: 'lastTarget' }];
  const combos = [
    combo('late', 'kick hook', extra('1d1')),
    combo('early', 'jab hook', extra('2d1')),
  ];
  const fight = arena({ combos });
  expect(hitsOf(fight.casts('jab kick hook'))).toEqual([7, 1, 2]);
  expect(fight.state.hero.combosCompleted).toBe(2);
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
