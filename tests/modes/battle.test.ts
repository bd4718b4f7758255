import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { turnMachine } from '../../machines/turn';
import { BATTLE_BOTS, CLASS_IDS, playRun } from '../../src/bot/battle';
import { CONTENT } from '../../src/content/battle';
import { damage } from '../../src/content/effects';
import { logLine } from '../../src/content/text/log';
import { battle, createBattle } from '../../src/modes/battle';
import {
  comboWindows,
  mirrorRun,
  mirrorWindow,
  runSignals,
  windowSignals,
} from '../../src/modes/battle-charts';
import { battleCommandSchema, battleStateSchema } from '../../src/modes/battle-schema';
import type { Command } from '../../src/rules/commands';
import { type GameEvent } from '../../src/rules/events';
import type { Game } from '../../src/rules/game';
import { InputError } from '../../src/rules/input-error';
import type { Mode } from '../../src/rules/mode';
import { parseMove } from '../../src/rules/notation';
import { playCommand } from '../../src/rules/play';
import { arena, foe, hitsOf } from '../rules/combat/arena';

/** Each command of a run, with the game before and after it. */
function turnsOf(bot: 'planner' | 'greedy' | 'random', classId: string, seed: string) {
  let game = battle.start(seed, classId);
  return playRun(BATTLE_BOTS[bot], classId, seed, 1000).commands.map((command) => {
    const before = game;
    const step = playCommand(battle, before, command);
    game = step.game;
    return { before, command, ...step };
  });
}

const RUNS = CLASS_IDS.flatMap((classId) =>
  (['planner', 'greedy', 'random'] as const).map((bot) =>
    turnsOf(bot, classId, `${bot} ${classId}`),
  ),
);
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
  expect(() => battle.start('seed', classId)).toThrow('Choose mage, warrior, rogue.');
});

describe('in whole runs', () => {
  it('the turn chart and the plain loop agree on every game and event', () => {
    for (const run of RUNS) {
      const chart = startChart(battle, run[0].before);
      for (const { command, game, events } of run)
        expect(chart.play(command)).toEqual({ game, events });
      expect(chart.actor.getSnapshot().value).toBe('gameOver');
    }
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
      const runMirror = mirrorRun(state).start();
      const mirrors = comboWindows(state).map((listed) => ({
        listed,
        actor: mirrorWindow(listed).start(),
      }));
      for (const { game, events } of run) {
        for (const signal of runSignals(events)) runMirror.send(signal);
        expect(runMirror.getSnapshot().value).toBe(game.state.run.phase);
        mirrors.forEach(({ listed, actor }, index) => {
          for (const signal of windowSignals(listed, events)) actor.send(signal);
          const { value, context } = actor.getSnapshot();
          expect({ ...context, combo: listed.combo.id, state: value }).toEqual(
            comboWindows(game.state)[index].window,
          );
        });
      }
    }
  });

  it('a save plays on under retuned content', () => {
    const retuned = createBattle({
      ...CONTENT,
      poolSize: 6,
      stages: CONTENT.stages.slice(0, 3),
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
      hero: { health: 47 },
      waiting: [2],
    });
    actor.stop();
    const { game, events } = startChart(mode, saved(rested)).play(swap);
    expect(hitsOf(events)).toEqual([3, 4]);
    expect(game.state).toMatchObject({ hero: { health: 43 }, turn: 2 });
  });

  it('even a game taken from that very moment lets only the other enemy act', () => {
    const { mode, actor } = interrupted();
    const resumed = startChart(mode, saved(actor.getSnapshot().context.game));
    resumed.runUntil((snapshot) => snapshot.hasTag('ready'));
    expect(resumed.actor.getSnapshot().context.game.state).toMatchObject({
      hero: { health: 43 },
      turn: 2,
    });
  });

  it('a cast is refused as out of turn', () => {
    const { actor } = interrupted();
    const { game } = actor.getSnapshot().context;
    const reasons: string[] = [];
    actor.on('refused', ({ reason }) => reasons.push(reason));
    actor.send({ type: 'COMMAND', command: { type: 'cast', ability: 'jab' } });
    expect(reasons).toEqual(['Wait for your turn.']);
    expect(actor.getSnapshot().context.game).toBe(game);
  });
});

describe('the schemas', () => {
  const { state } = playCommand(battle, battle.start('schema', 'mage'), {
    type: 'cast',
    ability: 'fire-bolt',
  }).game;
  const edited = (from: string, to: string) => JSON.parse(JSON.stringify(state).replace(from, to));

  it.each([
    ['"mage"', '"bard"', 'not a known class'],
    ['"fire-bolt"', '"sing"', 'not a known ability'],
    ['"elemental-burst"', '"jig"', 'not a known combo'],
    ['"focusing-lens"', '"sock"', 'not a known relic'],
    ['"beetle"', '"ghost"', 'not a known enemy'],
    ['"cave-mouth"', '"attic"', 'not a known encounter'],
    ['"statuses":[]', '"statuses":[{"id":"gout","stacks":1}]', 'not a known status'],
    ['"target":1', '"target":2', 'an enemy that is not in it'],
    ['"fighting"', '"choosingReward"', 'nothing on offer'],
    ['"turn":1', '"turn":1.5', 'integer'],
  ])('reject a state with %s changed to %s', (from, to, message) => {
    expect(() => v.parse(battleStateSchema, edited(from, to))).toThrow(message);
  });

  it.each([
    { type: 'cast', ability: 'sing' },
    { type: 'target', target: 9 },
    { type: 'takeReward', index: -1 },
    { type: 'dance' },
  ])('reject the command %j', (command) => {
    expect(v.is(battleCommandSchema, command)).toBe(false);
  });
});
