import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { playCommand } from '../../../../src/engine/play';
import { sumOf } from '../../../../src/engine/sum';
import { CONTENT } from '../../../../src/modes/battle/content';
import { block, damage, heal, rolled, scale } from '../../../../src/modes/battle/content/effects';
import { spread, status, when } from '../../../../src/modes/battle/content/effects';
import { weakTo } from '../../../../src/modes/battle/content/traits';
import type { Combo } from '../../../../src/modes/battle/rules/definitions';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { damageOf, hitsOn } from '../../../../src/modes/battle/rules/damage';
import { combatantOf } from '../../../../src/modes/battle/rules/state';
import { asidesOf, finisherOf } from '../../../../src/modes/battle/ui/finisher/finisher';
import { ability, arena, combo, foe, trait, type Setup } from '../rules/arena';
import { diceFor, eagerCommand, scenario, wantedFor } from '../rules/random-battles';
import { primedFor, withEnemies } from './positions';

/** A jab deals 5, a hook 7 fire and a kick 10. Each point of Overcharge adds a tenth. */
function finish(casts: string, setup: Setup, { hero = {}, enemy = {} } = {}) {
  const fight = arena(setup);
  const [last, ...earlier] = casts.split(' ').reverse();
  fight.casts(earlier.reverse().join(' '));
  fight.pass();
  fight.setHero({ overcharge: 0, ...hero });
  fight.setEnemy(1, enemy);
  const events = fight.cast(last);
  const finisher = finisherOf(fight.mode.rules, events)!;
  const sum = Object.fromEntries(finisher.parts.map(({ name, amount }) => [name, amount]));
  return { ...finisher, sum, asides: asidesOf(finisher, events) };
}

const oneTwo = (...bonuses) => ({ combos: [combo('one-two', 'jab hook', bonuses)] });

it('is nothing in a step that finishes no combo', () => {
  const fight = arena(oneTwo());
  expect(finisherOf(fight.mode.rules, fight.cast('jab'))).toBeNull();
});

describe('the sum', () => {
  it('is the base, what the combo adds, and what Overcharge adds to both', () => {
    const { sum, total } = finish('jab hook', oneTwo(scale(200)), { hero: { overcharge: 5 } });
    expect([sum, total]).toEqual([{ base: 7, combo: 7, overcharge: 7 }, 21]);
  });

  it('counts a weakness and Strength in every part', () => {
    const setup = { ...oneTwo(scale(200)), enemies: [foe('straw', [[]], [weakTo('fire')])] };
    const hero = { statuses: [{ id: 'strength', stacks: 2 }] };
    // 13.5 rounds up by itself, but 27 has nothing to round.
    expect(finish('jab hook', setup, { hero }).sum).toEqual({ base: 14, combo: 13 });
  });

  it('rounds each of several hits as the rules do', () => {
    const setup = {
      abilities: [ability('flurry', [damage(3, 'physical', { times: 3 })])],
      combos: [combo('hail', 'jab flurry', [scale(150)])],
    };
    expect(finish('jab flurry', setup).sum).toEqual({ base: 9, combo: 6 });
  });

  it('gives the combo its dice', () => {
    const { sum, hits } = finish('jab hook', oneTwo(damage(rolled('2d6+1'))));
    expect(sum).toEqual({ base: 7, combo: hits[1].amount });
  });

  it('gives the combo what it spreads, but not what the ability would have hit anyway', () => {
    const spreading = finish('jab@2 hook', oneTwo(spread(1)));
    expect([spreading.sum, spreading.targets]).toEqual([{ base: 7, combo: 14 }, [2, 1, 3]]);
    const setup = {
      abilities: [ability('sweep', [damage(4, 'physical', { on: 'foes' })])],
      combos: [combo('broom', 'jab sweep', [scale(200)])],
    };
    expect(finish('jab sweep', setup).sum).toEqual({ base: 12, combo: 12 });
  });

  it.each([
    ['finisher', { base: 7, combo: 7 }],
    ['attack', { base: 14 }],
  ] as const)('puts a relic that doubles each %s in its place', (is, sum) => {
    const charm = [{ ...when('dealing', scale(200)), if: { is } }];
    expect(finish('jab hook', { ...oneTwo(), charm }).sum).toEqual(sum);
  });

  it('takes off block', () => {
    const { sum, total } = finish('jab hook', oneTwo(scale(200)), { enemy: { block: 4 } });
    expect([sum, total]).toEqual([{ base: 7, combo: 7, blocked: -4 }, 10]);
  });

  it('has nothing for Armour, which the combo breaks first', () => {
    const enemy = { statuses: [{ id: 'armour', stacks: 1 }] };
    expect(finish('jab hook', oneTwo(scale(200)), { enemy }).sum).toEqual({ base: 7, combo: 7 });
  });

  it('leaves thorns and relics to show their own numbers', () => {
    const enemies = [foe('burr', [[]], [trait(when('struck', damage(2)))])];
    const charm = [when('combo', damage(3))];
    const { total, asides } = finish('jab hook', { ...oneTwo(scale(200)), enemies, charm });
    expect([total, eventsOfType(asides, 'hit').map(({ amount }) => amount)]).toEqual([14, [3, 2]]);
  });
});

it('joins two combos into one, which ends on the step that they share', () => {
  const combos = [
    combo('one', 'jab hook', [scale(200)]),
    combo('two', 'brace:self hook', [scale(300)]),
  ];
  const { sum, strikes } = finish('jab brace hook', { combos });
  expect(sum).toEqual({ base: 7, combo: 35 });
  expect(strikes).toEqual([
    { id: 'jab', kind: 'physical' },
    { id: 'brace', kind: 'self' },
    { id: 'hook', kind: 'fire' },
  ]);
});

it('says what a combo does, only if it adds no damage', () => {
  const combos = [combo('calm', 'jab brace:self', [heal(3), block(1), status('burn', 2)])];
  const calm = finish('jab brace', { combos }, { hero: { health: 9 } });
  expect([calm.parts, calm.targets]).toEqual([[], [1]]);
  expect(calm.instead).toMatchObject([
    { type: 'healed', amount: 3 },
    { type: 'blockGained', amount: 1 },
    { type: 'statusApplied', status: 'burn', amount: 2 },
  ]);
  expect(finish('jab hook', oneTwo(scale(200), status('burn', 2))).instead).toEqual([]);
});

/** Steps of random fights that finish the combo, with any relics, each with the game before it. */
function finishesOf({ id, classes: [owner], steps }: Combo, count: number) {
  const kind = CONTENT.enemies.find((each) => each.id === owner);
  const found = [];
  for (let seed = 0; found.length < count && seed < 500; seed++) {
    const dice = diceFor(`${id} ${seed}`);
    const { game } = scenario(`${id} ${seed}`, kind ? wantedFor(owner) : { combo: id }, 2)[1];
    if (game.state.run.phase !== 'fighting') continue;
    let before = withEnemies(primedFor(game, id), { health: 9000, block: dice.below(3) });
    const move = kind?.moves.findIndex((each) => each.id === steps.at(-1)!.ability);
    if (move) before = withEnemies(before, { move });
    playCommand(battle, before, eagerCommand(before, dice), ({ game: after, events }) => {
      const finisher = finisherOf(CONTENT, events);
      if (finisher?.combos.some((each) => each.id === id)) {
        found.push({ finisher, events, before, after });
      }
      before = after;
    });
  }
  expect(found.length).toBeGreaterThanOrEqual(count);
  return found;
}

it.each(CONTENT.combos)('$id adds up to the health that is lost', (combo) => {
  for (const { finisher, events, before, after } of finishesOf(combo, 4)) {
    const { parts, total, targets, strikes, instead } = finisher;
    const others = asidesOf(finisher, events);
    const lostBy = (id) =>
      combatantOf(before.state, id).health -
      combatantOf(after.state, id).health -
      damageOf(hitsOn(others, id)) +
      sumOf(eventsOfType(others, 'healed'), ({ who, amount }) => (who.id === id ? amount : 0));
    expect(sumOf(parts, ({ amount }) => amount)).toBe(total);
    if (!finisher.hits.some(({ healthLeft }) => healthLeft === 0)) {
      expect(sumOf(targets, lostBy)).toBe(total);
    }
    for (const { name, amount } of parts)
      expect(Math.sign(amount)).toBe(name === 'blocked' ? -1 : 1);
    expect(parts.some(({ name }) => name === 'combo') || instead.length > 0).toBe(true);
    expect(strikes.map(({ id }) => id)).toEqual(
      expect.arrayContaining(combo.steps.map(({ ability }) => ability)),
    );
  }
});
