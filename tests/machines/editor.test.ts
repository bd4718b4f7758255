import { expect } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { editorMachine } from '../../machines/editor';
import { testPaths } from './paths';

const [BEGIN, END, UNDO, REDO] = ['BEGIN', 'END', 'UNDO', 'REDO'].map((type) => ({ type }));
const edit = (setup) => ({ type: 'EDIT', setup });

/** Here a setup is some letters and then perhaps a name, and `!` is a problem. */
function start(inspect) {
  const [asked, saved, clock] = [[], [], new SimulatedClock()];
  const playOf = (setup) => setup.split(':')[0];
  const logic = editorMachine.provide({
    actors: {
      rate: fromPromise(
        ({ input, signal }) =>
          new Promise((resolve, reject) => asked.push({ input, signal, resolve, reject })),
      ),
    },
    guards: {
      hasProblems: ({ context }) => context.setup.includes('!'),
      isRatingOld: ({ context }) => playOf(context.setup) !== playOf(context.rated),
    },
    actions: { save: ({ context }) => saved.push(context.setup) },
  });
  const input = { draft: 'id', setup: 'a', brush: 'frost' };
  const actor = createActor(logic, { input, inspect, clock }).start();

  function send(...events) {
    events.forEach(actor.send);
    return actor.getSnapshot().context;
  }
  const stage = () => actor.getSnapshot().value.open?.rating;
  const pause = () => clock.increment(1000);
  async function answer(rating) {
    asked.at(-1)[rating instanceof Error ? 'reject' : 'resolve'](rating);
    await new Promise(setImmediate);
  }
  return { send, stage, pause, answer, asked, saved };
}

testPaths(editorMachine, {
  'a stroke is saved cell by cell, and undone as one': (inspect) => {
    const { send, saved } = start(inspect);
    send(BEGIN, edit('ab'), edit('abc'), END, edit('abcd'));
    expect(send(UNDO).setup).toBe('abc');
    expect(send(UNDO, UNDO).setup).toBe('a');
    expect(send(REDO).setup).toBe('abc');
    expect(saved).toEqual(['ab', 'abc', 'abcd', 'abc', 'a', 'abc']);
    expect(send(edit('x'), REDO).setup).toBe('x');
  },

  'a stroke that changes nothing leaves nothing to undo': (inspect) => {
    const { send, saved } = start(inspect);
    expect(send(BEGIN, edit('a'), END).past).toEqual([]);
    expect(saved).toEqual([]);
  },

  'after a pause it is rated quickly, and then well': async (inspect) => {
    const { send, stage, pause, answer, asked } = start(inspect);
    send(edit('ab'), edit('abc'));
    expect(asked).toEqual([]);
    pause();
    await answer('quick');
    expect([stage(), send().rating]).toEqual(['refining', 'quick']);
    await answer('full');
    expect([stage(), send().rating]).toEqual(['rated', 'full']);
    expect(asked.map(({ input }) => input)).toEqual([
      { setup: 'abc', rough: null },
      { setup: 'abc', rough: 'quick' },
    ]);
  },

  'a newer edit cancels an older rating, but a new name does not': async (inspect) => {
    const { send, stage, pause, answer, asked } = start(inspect);
    pause();
    send(edit('a:name'));
    expect(asked[0].signal.aborted).toBe(false);
    send(edit('b:name'));
    expect(asked[0].signal.aborted).toBe(true);
    await answer('too late');
    expect([stage(), send().rating]).toEqual(['waiting', null]);
  },

  'one with a problem is saved, and not rated': (inspect) => {
    const { send, stage, pause, asked, saved } = start(inspect);
    send(edit('a!'));
    pause();
    expect([stage(), asked, saved]).toEqual(['unplayable', [], ['a!']]);
    send(UNDO);
    expect(stage()).toBe('waiting');
  },

  'a rating that failed can be tried again': async (inspect) => {
    const { send, stage, pause, answer } = start(inspect);
    pause();
    await answer(new Error('offline'));
    expect([stage(), send().error.message]).toEqual(['failed', 'offline']);
    expect(send({ type: 'RETRY' }).error).toBeNull();
  },

  'during a test the bots rest, and the brush and the history are kept': (inspect) => {
    const { send, pause, asked, saved } = start(inspect);
    send({ type: 'BRUSH', brush: 'rock' }, { type: 'MIRROR' }, edit('b'));
    pause();
    send({ type: 'LEAVE' }, { type: 'STORED', setup: 'b:won' });
    expect(asked[0].signal.aborted).toBe(true);
    expect(send({ type: 'RETURN' })).toMatchObject({
      setup: 'b:won',
      brush: 'rock',
      isMirrored: true,
      past: ['a', 'b'],
    });
    expect(saved).toEqual(['b']);
  },
});
