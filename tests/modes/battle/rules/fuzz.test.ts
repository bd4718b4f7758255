/** Whole runs of random commands, legal and not, with relics and depths drawn by chance. */
import * as v from 'valibot';
import { expect, it } from 'vitest';
import type { Command } from '../../../../src/engine/commands';
import { InputError } from '../../../../src/engine/input-error';
import { playCommand } from '../../../../src/engine/play';
import { pick, shuffled, type Dice } from '../../../../src/engine/random';
import { hasRun } from '../../../../src/engine/runs';
import { movesOn, objectionTo } from '../../../../src/engine/turn';
import { CONTENT } from '../../../../src/modes/battle/content';
import { logLine } from '../../../../src/modes/battle/text/log';
import { statOf } from '../../../../src/modes/battle/rules/listeners';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { outcomeOfDecision } from '../../../../src/modes/battle/rules/offer-preview';
import { legalCasts } from '../../../../src/modes/battle/rules/refusal';
import { combosFor, entry, lackedFor } from '../../../../src/modes/battle/rules/rulebook';
import { lanesOnward, type BattleGame } from '../../../../src/modes/battle/rules/state';
import { battleStateSchema } from '../../../../src/modes/battle/save-schema';
import { REFUSALS, refusalText } from '../../../../src/modes/battle/text/refusals';
import { intentsOf, openCombos, previewCast } from '../../../../src/modes/battle/view';
import { previewOffer, threatsTo } from '../../../../src/modes/battle/view';
import { MOVE_PROBLEMS } from '../../../../src/platform/words/move-problems';
import { diceFor, eagerCommand, EFFORT, idsOf, withFullPools, withHero } from './random-battles';
import { withRelics, withRoom } from './random-battles';

const RELICS = idsOf(CONTENT.relics);

/** Five colours, wide Flames, easy Stars and early rewards: the longest cascades that there are. */
const RUNAWAY = ['jade-sieve', 'moonless-veil', 'loaded-die', 'star-chart', 'dragons-lung'];

/** A clear takes four steps. */
const MOST_STEPS = 2000;

function anyCommand({ state }: BattleGame, dice: Dice): Command {
  const small = () => pick(dice, [-1, 0, 0, 1, 1, 2, 3, 4, 0.5, 99]);
  const cell = () => dice.below(68) - 2;
  const ability = () =>
    pick(dice, [...idsOf(state.run.hero.hand), pick(dice, CONTENT.abilities).id, 'sing']);
  const maybe = (draw) => (dice.below(2) === 0 ? draw() : undefined);
  const from = cell();
  return pick(dice, [
    { type: 'swap', move: { from, to: pick(dice, [from + 1, from + 8, cell()]) } },
    { type: 'cast', ability: ability(), target: maybe(small), aim: maybe(cell) },
    { type: 'take', index: small(), trade: maybe(ability) },
    { type: 'target', target: small() },
    { type: 'travel', lane: small() },
    { type: 'leave' },
  ]);
}

function hasWayOn(game: BattleGame): boolean {
  const { run, map } = game.state;
  const commands = [
    ...movesOn(battle, game)
      .slice(0, 1)
      .map((move) => ({ type: 'swap', move })),
    ...(run.phase === 'choosingRoute' ? lanesOnward(map) : []).map((lane) => ({
      type: 'travel',
      lane,
    })),
    { type: 'leave' },
  ];
  return commands.some((command) => objectionTo(battle, game, command) === null);
}

/** What is wrong with a game at rest. */
function faultsOf(game: BattleGame): string[] {
  const { board, trigger, state, outcome } = game;
  const { hero, phase } = state.run;
  const stat = (name) => statOf(battle.rules, state, name);
  const faults = {
    'a restless board': trigger !== null || hasRun(board),
    'a gap or a tile twice': new Set(board.flatMap((tile) => tile?.id ?? [])).size !== 64,
    'no legal command': outcome === null && !hasWayOn(game),
    'a fallen hero who plays on': hero.health === 0 && outcome !== 'defeat',
    'too much health': [hero, ...state.room.enemies].some(
      ({ health, maxHealth }) => health > maxHealth,
    ),
    'too much mana':
      phase === 'fighting' && Math.max(...Object.values(hero.mana)) > stat('poolSize'),
    'too many Surges': hero.surges > stat('mostSurges'),
    'a death by choice': state.room.decision !== undefined && hero.health === 0,
    'a relic twice': new Set(hero.relics).size < hero.relics.length,
    'a bad hand':
      new Set(idsOf(hero.hand)).size < hero.hand.length || hero.hand.length > CONTENT.handSize,
    'a state that cannot be saved': !v.is(battleStateSchema, state),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

/** The screen may ask at any time, also between fights and after the end. */
function askQuestions(game: BattleGame, command: Command): void {
  intentsOf(game);
  threatsTo(game);
  openCombos(game.state);
  if (command.type === 'take') previewOffer(game, command.index, command.trade);
  if (command.type === 'cast' && command.ability !== 'sing')
    previewCast(game, command.ability, command.target, command.aim);
}

function playOne(game: BattleGame, command: Command): BattleGame {
  const before = JSON.stringify(game);
  const objection = objectionTo(battle, game, command);
  let [next, steps] = [game, 0];
  if (objection === null) {
    const step = playCommand(battle, game, command, () => {
      if (++steps > MOST_STEPS) throw new Error('The turn has no end.');
    });
    next = step.game;
    const lines = step.events.flatMap((event) => logLine(event) ?? []);
    const garbled = lines.filter(
      (line) => !/^[A-Z\d].*\.$/.test(line) || /undefined|NaN/.test(line),
    );
    expect([...faultsOf(next), ...garbled]).toEqual([]);
    const { decision } = next.state.room;
    if (command.type === 'take' && decision?.luck) {
      const told = outcomeOfDecision(battle.rules, next, decision);
      expect(step.events.slice(0, told.length).map(logLine)).toEqual(told.map(logLine));
    }
  } else {
    expect(
      objection.type in REFUSALS
        ? refusalText(objection)
        : MOVE_PROBLEMS[objection.type](objection),
    ).toMatch(/^[A-Z].*\.$/);
    expect(() => playCommand(battle, game, command)).toThrow(InputError);
  }
  expect(JSON.stringify(game) === before).toBe(true);
  return next;
}

function startOf(seed: string, dice: Dice, index: number): BattleGame {
  const { id, kits } = CONTENT.classes[index % CONTENT.classes.length];
  const game = battle.start(
    seed,
    `${id} ${dice.below(CONTENT.depths.length + 1)} ${1 + dice.below(kits.length)}`,
  );
  const some = shuffled(dice, RELICS).slice(0, dice.below(12));
  const relics = [[], some, [...RUNAWAY, ...some], RELICS][index % 4];
  // Random play needs this much health to see the later acts.
  const health = index % 8 < 4 ? 5000 : game.state.run.hero.health;
  return withRelics(withHero(game, { health, maxHealth: health }), [
    ...game.state.run.hero.relics,
    ...relics,
  ]);
}

it('meets no exception, endless turn, dead end or unsavable state', { tags: 'long' }, () => {
  const phases = new Set<string>();
  for (let index = 0; index < 8 * EFFORT; index++) {
    const seed = `fuzz ${index}`;
    const dice = diceFor(seed);
    let game = startOf(seed, dice, index);
    for (let count = 0; count < 5000 && game.outcome === null; count++) {
      const command = dice.below(3) === 0 ? anyCommand(game, dice) : eagerCommand(game, dice);
      try {
        game = playOne(game, command);
        if (game.outcome !== null || dice.below(8) === 0)
          askQuestions(game, anyCommand(game, dice));
      } catch (error) {
        error.message = `Command ${count} of "${seed}", ${JSON.stringify(command)}: ${error.message}`;
        throw error;
      }
      phases.add(game.state.run.phase);
    }
    expect(game.outcome, seed).not.toBeNull();
  }
  expect(phases.size).toBe(8);
});

/** Whether some casts that leave the board alone come back to where they were, with nothing spent. */
function canCastForEver(start: BattleGame): boolean {
  const isOnPath = new Map<string, boolean>();
  function visit(game: BattleGame): boolean {
    const { mana, surges, hand, windows, counters } = game.state.run.hero;
    const open = windows
      .filter(({ state }) => state === 'open')
      .map(({ combo, step }) => combo + step);
    const key = JSON.stringify([
      mana,
      surges,
      hand.map(({ cooldown }) => cooldown),
      open.sort(),
      counters,
    ]);
    if (isOnPath.has(key)) return isOnPath.get(key)!;
    isOnPath.set(key, true);
    const loops = legalCasts(battle.rules, game.state).some((command) =>
      visit(withRoom(battle.act!(game, command).game, { enemies: start.state.room.enemies })),
    );
    isOnPath.set(key, false);
    return loops;
  }
  return visit(start);
}

it.each(CONTENT.classes)(
  'lets no hand of the $name cast for ever in one turn, even with every relic',
  ({ id, abilities }) => {
    const first = battle.start('endless', id);
    const enemies = [{ ...first.state.room.enemies[0], health: 1e6, maxHealth: 1e6 }];
    const lends = ({ type }) => type === 'surge' || type === 'ready' || type === 'mana';
    const lenders = abilities.filter((each) => entry(CONTENT.abilities, each).effects.some(lends));
    // Only relics that lend to a turn, since the counters of the others multiply the positions.
    const relics = CONTENT.relics.filter(({ triggers }) =>
      triggers.some(({ on, effects }) => on === 'always' || effects.some(lends)),
    );
    const endless = combosFor(CONTENT, id).filter(({ steps }) => {
      const hand = [...new Set([...lackedFor(CONTENT, steps, []), ...lenders])].map((each) => ({
        id: each,
        upgraded: true,
        cooldown: 0,
      }));
      const game = withHero(withRoom(first, { enemies }), { hand });
      return canCastForEver(withFullPools(withRelics(game, idsOf(relics))));
    });
    expect(idsOf(endless)).toEqual([]);
  },
);
