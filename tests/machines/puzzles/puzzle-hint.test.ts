import { expect } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { puzzleHintMachine } from '../../../machines/puzzles/puzzle-hint';
import { stateName } from '../../../machines/state-name';
import { testPaths } from '../paths';

const MOVE = { from: 58, to: 59 };
const [HINT, GO_BACK, ACCEPTED] = ['HINT', 'GO_BACK', 'ACCEPTED'].map((type) => ({ type }));
const rested = (moves, outcome = null) => ({ type: 'RESTED', game: { moves, outcome } });

/** Two moves into a puzzle, with a solver that answers when the test says so. */
function start(inspect) {
  const asked = [];
  const solver = fromPromise(
    ({ input, signal }) =>
      new Promise((resolve, reject) => asked.push({ input, signal, resolve, reject })),
  );
  const logic = puzzleHintMachine.provide({ actors: { solver } });
  const actor = createActor(logic, { input: rested(2).game, inspect }).start();
  const emitted = [];
  actor.on('*', (event) => emitted.push(Object.values(event).join(' ')));

  function send(...events) {
    events.forEach(actor.send);
    return stateName(actor.getSnapshot().value);
  }
  async function answer(way) {
    asked.at(-1)[way instanceof Error ? 'reject' : 'resolve'](way);
    await new Promise(setImmediate);
    return send();
  }
  return { send, answer, asked, emitted };
}

testPaths(puzzleHintMachine, {
  'a first hint says that it can be won, and a second shows the move': async (inspect) => {
    const { send, answer, asked, emitted } = start(inspect);
    expect(send(HINT, HINT)).toBe('solving');
    expect(emitted).toEqual([]);
    expect(await answer({ after: 2, move: MOVE })).toBe('winnable');
    expect(send(HINT, HINT)).toBe('shown');
    expect(emitted).toEqual(['helped', 'told', 'told', 'told']);
    expect(asked).toHaveLength(1);
    expect(send(ACCEPTED, rested(3))).toBe('idle');
  },

  'from a dead end it goes back, and keeps the move to itself': async (inspect) => {
    const { send, answer, emitted } = start(inspect);
    send(HINT);
    expect(await answer({ after: 0, move: MOVE })).toBe('deadEnd');
    expect(send(GO_BACK, rested(1))).toBe('goingBack.toThink');
    expect(send(rested(0))).toBe('winnable');
    expect(emitted).toEqual(['helped', 'told', 'undo 2', 'told']);
  },

  'a second hint at a dead end goes back and shows the move': async (inspect) => {
    const { send, answer } = start(inspect);
    send(HINT);
    await answer({ after: 1, move: MOVE });
    expect(send(HINT, rested(1))).toBe('shown');
    expect(send(rested(0))).toBe('idle');
  },

  'a move or an undo cancels the solver, and costs nothing': async (inspect) => {
    for (const event of [ACCEPTED, rested(1)]) {
      const { send, answer, asked, emitted } = start(inspect);
      const state = send(HINT, event);
      expect(asked[0].signal.aborted).toBe(true);
      expect(await answer({ after: 2, move: MOVE })).toBe(state);
      expect(emitted).toEqual([]);
    }
  },

  'a hint asked for during a cascade is about the position after it': (inspect) => {
    const { send, asked } = start(inspect);
    expect(send(ACCEPTED, HINT)).toBe('waiting');
    expect(send(rested(3, 'defeat'))).toBe('solving');
    expect(asked.map(({ input }) => input.moves)).toEqual([3]);
  },

  'a solved puzzle has no hint': (inspect) => {
    const { send, asked } = start(inspect);
    expect(send(ACCEPTED, HINT, rested(3, 'victory'), HINT)).toBe('idle');
    expect(asked).toEqual([]);
  },

  'a position that is too big costs nothing, and is not searched twice': async (inspect) => {
    const { send, answer, asked, emitted } = start(inspect);
    send(HINT);
    await answer(null);
    expect(send(HINT)).toBe('tooBig');
    expect(asked).toHaveLength(1);
    expect(emitted).toEqual(['told', 'told']);
  },

  'a solver that fails costs nothing, and can be asked again': async (inspect) => {
    const { send, answer, emitted } = start(inspect);
    send(HINT);
    expect(await answer(new Error('No worker.'))).toBe('failed');
    expect(emitted).toEqual(['told']);
    expect(send(HINT)).toBe('solving');
  },
});
