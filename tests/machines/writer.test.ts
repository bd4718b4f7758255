import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { getSimplePaths } from 'xstate/graph';
import { RETRY_WAIT, writerMachine } from '../../machines/writer';

const QUEUED = { type: 'QUEUED', count: 1 };
const failure = (name) => new DOMException('', name);

/** Each write waits until the test ends it. */
function start() {
  const writes = [];
  const write = fromPromise(
    ({ input }) => new Promise((resolve, reject) => writes.push({ input, resolve, reject })),
  );
  const clock = new SimulatedClock();
  const actor = createActor(writerMachine.provide({ actors: { write } }), { clock }).start();
  const state = () => [actor.getSnapshot().value, actor.getSnapshot().context.fault];
  async function end(error?) {
    writes.at(-1)[error ? 'reject' : 'resolve'](error);
    await nextTask();
  }
  return { actor, writes, clock, state, end };
}

it('reaches every state, and a running actor takes the same paths', async () => {
  const [done, failed] = ['xstate.done.actor.write', 'xstate.error.actor.write'];
  const paths = getSimplePaths(writerMachine, {
    events: [QUEUED, { type: done }, { type: failed, error: failure('UnknownError') }],
    serializeState: ({ value }) => value,
  });
  expect(new Set(paths.map(({ state }) => state.value))).toEqual(
    new Set(Object.keys(writerMachine.states)),
  );
  for (const { steps } of paths) {
    const { actor, end } = start();
    for (const { event, state } of steps.slice(1)) {
      if (event.type === 'QUEUED') actor.send(event);
      else await end(event.error);
      expect(actor.getSnapshot().value).toBe(state.value);
    }
  }
});

it('writes once at a time, and once more for all that arrived meanwhile', async () => {
  const { actor, writes, state, end } = start();
  for (let count = 0; count < 4; count++) actor.send(QUEUED);
  expect(writes).toHaveLength(1);
  await end();
  expect(writes).toHaveLength(2);
  await end();
  expect(state()).toEqual(['idle', null]);
});

it.each([
  ['QuotaExceededError', 'full'],
  ['TimeoutError', 'silent'],
  ['SecurityError', 'unavailable'],
])('after a %s, is %s until a write succeeds', async (name, fault) => {
  const { actor, clock, state, end } = start();
  actor.send(QUEUED);
  await end(failure(name));
  clock.increment(RETRY_WAIT - 1);
  expect(state()).toEqual(['retrying', fault]);
  clock.increment(1);
  expect(state()).toEqual(['writing', fault]);
  await end();
  expect(state()).toEqual(['idle', null]);
});

it.each([QUEUED, { type: 'FLUSH' }])('tries again at once on $type', async (event) => {
  const { actor, writes, clock, end } = start();
  actor.send(QUEUED);
  await end(failure('UnknownError'));
  actor.send(event);
  await end();
  clock.increment(RETRY_WAIT);
  expect(writes).toHaveLength(2);
});

it('with nothing to write, tries a failed read again until it succeeds', async () => {
  const { actor, writes, clock, state, end } = start();
  actor.send({ type: 'READ_FAILED', fault: 'unavailable' });
  expect(state()).toEqual(['retrying', 'unavailable']);
  clock.increment(RETRY_WAIT);
  await end(failure('UnknownError'));
  clock.increment(RETRY_WAIT);
  await end();
  expect(state()).toEqual(['idle', null]);
  actor.send(QUEUED);
  expect(writes.map(({ input }) => input.mustReread)).toEqual([true, true, false]);
});

it('rereads after the write that was under way when a read failed', async () => {
  const { actor, writes, end } = start();
  actor.send(QUEUED);
  actor.send({ type: 'READ_FAILED', fault: 'silent' });
  await end();
  expect(writes.map(({ input }) => input.mustReread)).toEqual([false, true]);
});
