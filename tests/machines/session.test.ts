/** The session with its real turn, ticks and pacer, on a faked clock. */
import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { sessionMachine } from '../../machines/session';
import { KEPT_FOR_UNDO } from '../../machines/session-context';
import { phaseOf } from '../../machines/turn';
import { suggestMove } from '../../src/engine/hint';
import { SWAPS } from '../../src/engine/moves';
import { parseMove } from '../../src/engine/notation';
import { objectionTo } from '../../src/engine/turn';
import { delayOf } from '../../src/kit/animation/timing';
import { practice } from '../../src/modes/arcade/rules/practice';
import { timed } from '../../src/modes/arcade/rules/timed';
import { zen } from '../../src/modes/arcade/rules/zen';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';
import { createPacer } from '../../src/platform/session/pacer';
import { sessionInput, sessionLogic } from '../../src/platform/session/session';
import { memoryJournal } from '../../src/platform/storage/saved-game';
import { THREE } from '../support/positions';
import { testPaths } from './paths';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

function start(inspect, mode, journal = memoryJournal(mode.start('a'), { ranked: true })) {
  const pacer = createPacer();
  const logic = sessionLogic(pacer, (name, turn) => delayOf(name, 'normal', turn));
  const input = sessionInput(mode, journal, DEFAULT_SETTINGS);
  const actor = createActor(logic, { input, inspect, clock: pacer }).start();
  onTestFinished(() => void actor.stop());

  const turn = () => actor.getSnapshot().children.turn.getSnapshot();
  const swap = () => actor.send({ type: 'SWAP', move: suggestMove(mode, journal.game) });
  async function rest() {
    while (turn().hasTag('busy')) await wait(10);
  }
  return {
    actor,
    journal,
    swap,
    rest,
    press: () => actor.send({ type: 'PICK', cell: 0 }),
    send: (type) => actor.send({ type }),
    state: () => actor.getSnapshot().value,
    phase: () => phaseOf(turn()),
    async play(moves) {
      for (let move = 0; move < moves; move++) await (swap(), rest());
    },
  };
}

testPaths(sessionMachine, {
  async 'saves a command as it is accepted, and the game as it rests'(inspect) {
    const { journal, swap, rest, state } = start(inspect, zen);
    swap();
    expect([state().move, journal.pending?.type, journal.length]).toEqual([
      'playingOut',
      'swap',
      0,
    ]);
    await rest();
    expect([state().move, journal.pending, journal.length]).toEqual(['atRest', null, 1]);
  },

  'runs one of each chart for its screen, and stops them with the game'(inspect) {
    const { actor } = start(inspect, zen);
    const [first, second, other] = ['aim', 'aim', 'lesson'].map((id, index) => {
      const [logic, number] = [createMachine({ id, context: ({ input }) => input }), index + 1];
      actor.send({ type: 'SPAWN', logic, input: { number } });
      return actor.getSnapshot().context.screenCharts[id];
    });
    expect(first.getSnapshot().status).toBe('stopped');
    expect(second.getSnapshot()).toMatchObject({ status: 'active', context: { number: 2 } });
    expect(Object.values(actor.getSnapshot().children)).toContain(second);
    actor.stop();
    expect([second, other].map((chart) => chart.getSnapshot().status)).toEqual([
      'stopped',
      'stopped',
    ]);
  },

  async 'plays out a command that was interrupted'(inspect) {
    const first = start(inspect, zen);
    first.swap();
    first.actor.stop();
    const { phase, rest, journal } = start(inspect, zen, first.journal);
    expect(phase()).toBe('swapping');
    await rest();
    expect(journal.game.moves).toBe(1);
  },

  async 'stays finished under the menu, until a game that keeps no record is undone'(inspect) {
    const journal = memoryJournal(practice.start('', THREE), { ranked: false });
    const { actor, send, rest, state, phase } = start(inspect, practice, journal);
    actor.send({ type: 'SWAP', move: parseMove('c2-c1') });
    await rest();
    send('PAUSE');
    send('RESUME');
    expect(state().play).toBe('finished');
    send('UNDO');
    expect([state().play, phase()]).toEqual(['active', 'idle']);
  },

  async 'takes no move while paused, and no undo once a kept game is over'(inspect) {
    const { actor, send, swap, play, rest, journal, phase } = start(inspect, zen);
    await play(1);
    send('PAUSE');
    swap();
    expect(phase()).toBe('idle');
    send('RESUME');
    actor.send({ type: 'COMMAND', command: { type: 'finish' } });
    await rest();
    send('UNDO');
    expect(journal.game.outcome).toBe('finished');
  },

  async 'starts the clock at the first press of a gem, and at nothing else'(inspect) {
    const { send, press, state } = start(inspect, timed);
    send('HINT');
    send('HIDDEN');
    await wait(300_000);
    expect(state()).toMatchObject({ play: 'active', clock: 'unstarted', hint: 'shown' });
    send('PAUSE');
    press();
    send('RESUME');
    expect(state().clock).toBe('unstarted');
    press();
    expect(state().clock).toBe('running');
  },

  async 'charges nothing for the wait before a first swap'(inspect) {
    const { swap, rest, journal, state } = start(inspect, timed);
    await wait(300_000);
    swap();
    expect(journal.pending.spent).toBe(0);
    await rest();
    expect(state().clock).toBe('running');
  },

  async 'waits again after a reload only if no gem was pressed'(inspect) {
    const { journal, actor } = start(inspect, timed);
    actor.stop();
    const again = start(inspect, timed, journal);
    expect(again.state().clock).toBe('unstarted');
    again.press();
    await wait(200);
    again.send('HIDDEN');
    again.actor.stop();
    expect(start(inspect, timed, journal).state().clock).toBe('running');
  },

  async 'runs the clock only while the player can act'(inspect) {
    const { send, press, swap, rest, journal, state } = start(inspect, timed);
    press();
    await wait(2500);
    send('HIDDEN');
    expect([state().play, state().clock, journal.clockSpent]).toEqual(['paused', 'stopped', 2500]);
    await wait(60_000);
    send('RESUME');
    await wait(700);
    swap();
    expect([state().clock, journal.pending.spent]).toEqual(['stopped', 3200]);
    await rest();
    expect(state().clock).toBe('running');
  },

  async 'opens paused after a pause or a spell out of sight, but not after a reload'(inspect) {
    const reopened = (journal) => start(inspect, timed, journal).state();
    const { actor, send, play, journal } = start(inspect, timed);
    await play(1);
    send('PAUSE');
    expect(reopened(journal)).toMatchObject({ play: 'paused', clock: 'stopped' });
    send('RESUME');
    send('HIDDEN');
    expect(journal.isPaused).toBe(false);
    await wait(1000);
    expect(journal.isPaused).toBe(true);
    send('RESUME');
    send('LEAVE');
    actor.stop();
    expect(reopened(journal)).toMatchObject({ play: 'active', clock: 'running' });
  },

  async 'finishes when the board rests, if asked to during a move'(inspect) {
    const { send, swap, rest, journal, state } = start(inspect, zen);
    swap();
    send('FINISH');
    expect([state().ending, journal.isFinishing]).toEqual(['waiting', true]);
    await rest();
    expect(journal.game).toMatchObject({ moves: 1, outcome: 'finished' });
  },

  async 'charges for every second of swaps that bounce'(inspect) {
    const { actor, journal, swap, rest } = start(inspect, timed);
    const move = SWAPS.find((move) => objectionTo(timed, journal.game, { type: 'swap', move }));
    for (let bounce = 0; bounce < 25; bounce++) {
      actor.send({ type: 'SWAP', move });
      await wait(400);
    }
    await rest();
    swap();
    expect(journal.pending.spent).toBe(10_000);
  },

  async 'ends the game when the clock expires, even in a bounce'(inspect) {
    const { actor, journal, state, press, rest } = start(inspect, timed);
    press();
    const move = SWAPS.find((move) => objectionTo(timed, journal.game, { type: 'swap', move }));
    await wait(119_900);
    actor.send({ type: 'SWAP', move });
    await wait(100);
    await rest();
    expect(state()).toMatchObject({ play: 'finished', clock: 'expired' });
    expect(journal.game.outcome).toBe('timeUp');
  },

  async 'shows a hint after a quiet wait, which input and a pause put off'(inspect) {
    const { send, swap, state } = start(inspect, zen);
    await wait(3000);
    send('STIR');
    await wait(3000);
    send('PAUSE');
    await wait(60_000);
    expect(state().hint).toBe('off');
    send('RESUME');
    await wait(3999);
    expect(state().hint).toBe('waiting');
    await wait(1);
    expect(state().hint).toBe('shown');
    swap();
    send('HINT');
    expect(state().hint).toBe('off');
  },

  async 'keeps every press of Undo and Redo that comes during a move'(inspect) {
    const { send, play, journal } = start(inspect, zen);
    await play(4);
    const { game } = journal;
    for (let press = 0; press < 4; press++) send('UNDO');
    expect(journal.length).toBe(0);
    for (let press = 0; press < 5; press++) await (send('REDO'), wait(200));
    await wait(10_000);
    expect(journal.game).toEqual(game);

    send('UNDO');
    send('REDO');
    send('UNDO');
    await wait(10_000);
    expect(journal.length).toBe(3);
  },

  async 'replays the log to undo further than it remembers'(inspect) {
    const { send, play, journal, state } = start(inspect, zen);
    await play(KEPT_FOR_UNDO + 2);
    for (let press = 0; press < KEPT_FOR_UNDO + 3; press++) send('UNDO');
    expect(state().undo).toBe('loading');
    await wait(0);
    expect([state().undo, journal.game]).toEqual(['ready', zen.start('a')]);
  },

  async 'changes nothing if the log does not lead to the game'(inspect) {
    const journal = memoryJournal({ ...zen.start('a'), seed: 'edited' }, { ranked: true });
    await start(inspect, zen, journal).play(2);
    const { send, state } = start(inspect, zen, journal);
    send('UNDO');
    await wait(0);
    expect([state().undo, journal.length]).toEqual(['failed', 2]);
  },

  async 'is held and stepped by the inspector, which ends only the turn’s delays'(inspect) {
    const { send, swap, rest, phase, state } = start(inspect, zen);
    send('HOLD');
    send('STEP');
    await wait(60_000);
    expect(state().hint).toBe('waiting');
    swap();
    await wait(60_000);
    expect(phase()).toBe('swapping');
    send('STEP');
    expect(phase()).toBe('resolving.clearing');
    send('RELEASE');
    await rest();
  },

  'gives up the record of a game whose clock is held'(inspect) {
    const { send, press, journal, state } = start(inspect, timed);
    press();
    send('HOLD');
    expect([state().clock, journal.origin.ranked]).toEqual(['stopped', false]);
  },
});
