/** Takes each effect out of each relic, trait and depth in turn, and looks for a command that misses it. */
import { describe, expect, it } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { objectionTo } from '../../../../src/engine/turn';
import { CONTENT } from '../../../../src/modes/battle/content';
import type { Content, Listener } from '../../../../src/modes/battle/rules/definitions';
import { triggersOf } from '../../../../src/modes/battle/rules/listeners';
import { battle, createBattle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { scenario, wantedFor, withHero, withRelics, withRoom } from '../rules/random-battles';
import type { Wanted } from '../rules/random-battles';

/** The listener without each of its effects. */
function lessenings<Entry extends Listener>(listener: Entry): Entry[] {
  return triggersOf(listener).flatMap(({ effects }) =>
    effects.map((left) => {
      const without = (triggers) =>
        triggers?.map((each) =>
          each.effects === effects
            ? { ...each, effects: effects.filter((effect) => effect !== left) }
            : each,
        );
      return { ...listener, triggers: without(listener.triggers), price: without(listener.price) };
    }),
  );
}

const replacing = (entries, changed) =>
  entries.map((each) => (each.id === changed.id ? changed : each));

/** All that a player could see of a command's result. */
function resultOf(mode, start: BattleGame, command): string {
  const game = withRelics(start, start.state.run.hero.relics, mode.rules);
  const objection = objectionTo(mode, game, command);
  if (objection !== null) return objection;
  const { board, state } = playCommand(mode, game, command).game;
  return JSON.stringify([board, state]);
}

const ROOMS = [
  undefined,
  undefined,
  undefined,
  'camp',
  undefined,
  undefined,
  undefined,
  'shop',
] as const;

/** Whether each of the lesser contents plays some command otherwise than the shipped one. */
function areMissed(
  lessers: Partial<Content>[],
  wanted: Wanted,
  moreTurns = (turns) => turns,
): boolean[] {
  const modes = lessers.map((lesser) => createBattle({ ...CONTENT, ...lesser }));
  const missed = modes.map(() => false);
  for (let index = 0; index < 500 && missed.includes(false); index++) {
    const room = wanted.encounter ? undefined : ROOMS[index % ROOMS.length];
    for (const { game, command } of moreTurns(
      scenario(`effect ${index}`, { room, ...wanted }, 8),
    )) {
      const result = resultOf(battle, game, command);
      modes.forEach((mode, place) => (missed[place] ||= resultOf(mode, game, command) !== result));
      if (!missed.includes(false)) break;
    }
  }
  return missed;
}

it('misses nothing when nothing is taken out', () => {
  const copy = createBattle(structuredClone(CONTENT));
  const turns = ROOMS.flatMap((room, index) => scenario(`control ${index}`, { room }));
  const resultsIn = (mode) => turns.map(({ game, command }) => resultOf(mode, game, command));
  expect(resultsIn(copy)).toEqual(resultsIn(battle));
});

describe('every effect does something, in', { tags: 'long' }, () => {
  it.each(CONTENT.relics)('the relic $id', (relic) => {
    const lessers = lessenings(relic).map((lesser) => ({
      relics: replacing(CONTENT.relics, lesser),
    }));
    const offers = [{ choice: null, prize: { type: 'relic', id: relic.id }, gold: 0 }];
    const withPickUp = (turns) => {
      const inShop = turns.find(({ game }) => game.state.run.phase === 'shopping');
      if (!inShop) return turns;
      return [
        {
          game: withHero(withRoom(inShop.game, { offers }), { relics: [] }),
          command: { type: 'take', index: 0 },
        },
        ...turns,
      ];
    };
    expect(areMissed(lessers, { relics: [relic.id] }, withPickUp)).toEqual(lessers.map(() => true));
  });

  it.each(CONTENT.enemies.filter(({ traits }) => traits.length > 0))(
    'the traits of the $id',
    (enemy) => {
      const lessers = enemy.traits.flatMap(lessenings).map((lesser) => ({
        enemies: replacing(CONTENT.enemies, { ...enemy, traits: replacing(enemy.traits, lesser) }),
      }));
      expect(areMissed(lessers, wantedFor(enemy.id, enemy.traits))).toEqual(
        lessers.map(() => true),
      );
    },
  );

  it.each(CONTENT.depths)('the depth $id', (depth) => {
    const lessers = lessenings(depth).map((lesser) => ({
      depths: replacing(CONTENT.depths, lesser),
    }));
    const wanted = {
      depth: CONTENT.depths.indexOf(depth) + 1,
      ...(depth.bearer === 'boss' && { room: 'boss' }),
    };
    expect(areMissed(lessers, wanted)).toEqual(lessers.map(() => true));
  });
});
