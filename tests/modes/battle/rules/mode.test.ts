import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { turnMachine } from '../../../../machines/turn';
import type { Command } from '../../../../src/engine/commands';
import type { GameEvent } from '../../../../src/engine/events';
import type { Game } from '../../../../src/engine/game';
import { InputError } from '../../../../src/engine/input-error';
import type { Mode } from '../../../../src/engine/mode';
import { parseMove } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { CONTENT } from '../../../../src/modes/battle/content';
import { damage } from '../../../../src/modes/battle/content/effects';
import { logLine } from '../../../../src/modes/battle/text/log';
import { battle, createBattle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { battleCommandSchema, battleStateSchema } from '../../../../src/modes/battle/save-schema';
import { comboWindows, mirrorFight } from '../../../../src/modes/battle/ui/inspector-charts';
import { mirrorRun, mirrorWindow } from '../../../../src/modes/battle/ui/inspector-charts';
import { complaintOf } from '../../../support/complaints';
import { arena, foe, hitsOf } from './arena';
import { diceFor, eagerCommand, withFullPools, withHero, withRelics } from './random-battles';

/** Each command of a run, with the game before and after it. */
function turnsOf(start: BattleGame) {
  const dice = diceFor(start.seed);
  const turns = [];
  for (let game = start; game.outcome === null;) {
    const [before, command] = [game, eagerCommand(game, dice)];
    const step = playCommand(battle, before, command);
    game = step.game;
    turns.push({ before, command, ...step });
  }
  return turns;
}

/** With every relic and health to spare, random play sees the whole of a run. */
const mighty = (game: BattleGame) =>
  withRelics(
    withHero(game, { health: 5000, maxHealth: 5000 }),
    CONTENT.relics.map(({ id }) => id),
  );

const RUNS = [
  mighty(battle.start('won', `mage ${CONTENT.depths.length}`)),
  withHero(battle.start('lost', 'warrior 0 2'), { health: 15 }),
  battle.start('either', 'rogue'),
].map(turnsOf);
const TURNS = RUNS.flat();
const saved = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

function startChart(mode: Mode, game: Game) {
  const clock = new SimulatedClock();
  const slow = turnMachine.provide({ delays: { respond: 1, swap: 1 } });
  const actor = createActor(slow, { input: { mode, game }, clock });
  const told: GameEvent[] = [];
  actor.on('stepped', ({ events }) => told.push(...events));
  actor.start();
  const runUntil = (done: (snapshot: ReturnType<typeof actor.getSnapshot>) => boolean) => {
    for (let ticks = 0; ticks < 1000 && !done(actor.getSnapshot()); ticks++) clock.increment(1);
  };
  const play = (command: Command) => {
    told.length = 0;
    actor.send({ type: 'COMMAND', command });
    runUntil((snapshot) => !snapshot.hasTag('busy'));
    return { game: actor.getSnapshot().context.game, events: [...told] };
  };
  return { actor, runUntil, play };
}

it.each([undefined, '', 'bard'])('refuses to start with the class %j', (classId) => {
  expect(() => battle.start('seed', classId)).toThrow(InputError);
  expect(complaintOf(() => battle.start('seed', classId))).toContain(
    'Choose mage, warrior, or rogue.',
  );
});

describe('in whole runs', () => {
  it('the turn chart and the plain loop agree on every game and event', () => {
    for (const run of RUNS) {
      const chart = startChart(battle, run[0].before);
      for (const { command, game, events } of run)
        expect(chart.play(command)).toEqual({ game, events });
      expect(chart.actor.getSnapshot().value).toBe('gameOver');
    }
    expect(new Set(RUNS.map((run) => run.at(-1).game.outcome))).toEqual(
      new Set(['victory', 'defeat']),
    );
  });

  it('every resting state holds only integers, and plays on alike after a save', () => {
    for (const { before, command, game } of TURNS) {
      const state = v.parse(battleStateSchema, saved(before.state));
      expect(state).toStrictEqual(before.state);
      const stored =
        command.type === 'swap' ? command : v.parse(battleCommandSchema, saved(command));
      expect(playCommand(battle, { ...saved(before), state }, stored).game).toEqual(game);
    }
  });

  it('every line of the log is a whole sentence', () => {
    const lines = TURNS.flatMap(({ events }) => events.map(logLine)).filter(
      (line) => line !== null,
    );
    expect(lines.length).toBeGreaterThan(1000);
    expect(
      lines.filter((line) => !/^[A-Z\d].*\.$/.test(line) || /undefined|NaN/.test(line)),
    ).toEqual([]);
  });

  it('mirror actors fed from the events stay level with the game', () => {
    for (const run of RUNS) {
      const { state } = run[0].before;
      const heroWindows = (each: BattleGame['state']) =>
        comboWindows(each).filter(({ owner }) => owner === 0);
      const runMirror = mirrorRun(state).start();
      let fightMirror = mirrorFight(state.room.fight).start();
      const mirrors = new Map(
        heroWindows(state).map((listed) => [listed.combo.id, mirrorWindow(listed).start()]),
      );
      for (const { game, events } of run) {
        for (const event of events) {
          if (event.type === 'roomEntered') fightMirror = mirrorFight().start();
          if (event.type === 'runSignalled') runMirror.send(event.signal);
          if (event.type === 'fightSignalled') fightMirror.send(event.signal);
          if (event.type === 'windowSignalled' && event.owner === 0)
            mirrors.get(event.comboId).send(event.signal);
        }
        expect(runMirror.getSnapshot()).toMatchObject({
          value: game.state.run.phase,
          context: { path: game.state.map.path },
        });
        expect(fightMirror.getSnapshot().value).toBe(game.state.room.fight.state);
        const mirrored = [...mirrors].map(([combo, actor]) => {
          const { value, context } = actor.getSnapshot();
          return { ...context, combo, state: value };
        });
        expect(mirrored).toEqual(heroWindows(game.state).map(({ window }) => window));
      }
    }
  });

  it('a save plays on under retuned content', () => {
    const retuned = createBattle({
      ...CONTENT,
      stats: { ...CONTENT.stats, poolSize: 6 },
      acts: CONTENT.acts.slice(0, 1),
      enemies: CONTENT.enemies.map((enemy) => ({
        ...enemy,
        health: 1,
        moves: enemy.moves.slice(0, 1),
      })),
      combos: CONTENT.combos.map((combo) => ({ ...combo, steps: combo.steps.slice(-2) })),
    });
    for (const { before, command } of TURNS) {
      expect(v.is(battleStateSchema, playCommand(retuned, before, command).game.state)).toBe(true);
    }
  });
});

describe('while an enemy is about to act', () => {
  const swap: Command = { type: 'swap', move: parseMove('c1-d1') };
  function interrupted() {
    const { mode, game } = arena({ enemies: [foe('a', [[damage(3)]]), foe('b', [[damage(4)]])] });
    const chart = startChart(mode, game);
    chart.actor.send({ type: 'COMMAND', command: swap });
    chart.runUntil((snapshot) => snapshot.matches({ busy: 'responding' }));
    return { mode, rested: game, ...chart };
  }

  it('a reload sends the pending swap again, and each enemy acts exactly once', () => {
    const { mode, rested, actor } = interrupted();
    expect(actor.getSnapshot().context.game.state).toMatchObject({
      run: { hero: { health: 47 } },
      room: { fight: { state: 'enemyTurn', actor: 1 } },
    });
    actor.stop();
    const { game, events } = startChart(mode, saved(rested)).play(swap);
    expect(hitsOf(events)).toEqual([3, 4]);
    expect(game.state).toMatchObject({ run: { hero: { health: 43 } }, room: { turn: 2 } });
  });

  it('even a game taken from that very moment lets only the other enemy act', () => {
    const { mode, actor } = interrupted();
    const resumed = startChart(mode, saved(actor.getSnapshot().context.game));
    resumed.runUntil((snapshot) => snapshot.hasTag('ready'));
    expect(resumed.actor.getSnapshot().context.game.state).toMatchObject({
      run: { hero: { health: 43 } },
      room: { turn: 2 },
    });
  });

  it('a cast is refused as out of turn', () => {
    const { actor } = interrupted();
    const { game } = actor.getSnapshot().context;
    const reasons: unknown[] = [];
    actor.on('refused', ({ reason }) => reasons.push(reason));
    actor.send({ type: 'COMMAND', command: { type: 'cast', ability: 'jab' } });
    expect(reasons).toEqual([{ type: 'notYourTurn' }]);
    expect(actor.getSnapshot().context.game).toBe(game);
  });
});

describe('the schemas', () => {
  const start = withFullPools(withRelics(battle.start('schema', 'mage'), ['focusing-lens']));
  const { state } = playCommand(battle, start, { type: 'cast', ability: 'fire-bolt' }).game;
  const edited = (from: string, to: string) => JSON.parse(JSON.stringify(state).replace(from, to));

  it.each([
    ['"mage"', '"bard"', 'unknown:class'],
    ['"fire-bolt"', '"sing"', 'unknown:ability'],
    ['"elemental-burst"', '"jig"', 'unknown:combo'],
    ['"focusing-lens"', '"sock"', 'unknown:relic'],
    [`"kind":"${state.room.enemies[0].kind}"`, '"kind":"ghost"', 'unknown:enemy'],
    [`"${state.room.id}"`, '"attic"', 'unknown:encounter'],
    ['"statuses":[]', '"statuses":[{"id":"gout","stacks":1}]', 'unknown:status'],
    ['"target":1', '"target":2', 'missingEnemy'],
    ['"fighting"', '"shopping"', 'wrongRoom'],
    ['"turn":1', '"turn":1.5', 'integer'],
  ])('reject a state with %s changed to %s', (from, to, message) => {
    expect(() => v.parse(battleStateSchema, edited(from, to))).toThrow(message);
  });

  it.each([
    { type: 'cast', ability: 'sing' },
    { type: 'target', target: 9 },
    { type: 'take', index: -1 },
    { type: 'dance' },
  ])('reject the command %j', (command) => {
    expect(v.is(battleCommandSchema, command)).toBe(false);
  });
});
