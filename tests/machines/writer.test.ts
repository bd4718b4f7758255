import { setImmediate as nextTask } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { RETRY_WAIT, writerMachine } from '../../machines/writer';
import { testPaths } from './paths';

const failure = (name = 'UnknownError') => new DOMException('', name);
const textsOf = (changes) => changes.map(({ text }) => text);

/** A change here is a piece of text, and any two can be merged. Each task waits for the test. */
function start(inspect?) {
  const tasks = [];
  const writes = [];
  const task = (input) => new Promise((resolve, reject) => tasks.push({ input, resolve, reject }));
  let copy = null;
  const machine = writerMachine.provide({
    actors: {
      write: fromPromise(({ input }) => (writes.push(textsOf(input.batch)), task(input))),
      reread: fromPromise(({ input }) => task(input)),
    },
    actions: {
      saveCopy: ({ context }) => void (copy = textsOf(context.queue)),
      deleteCopy: () => void (copy = null),
    },
  });
  const clock = new SimulatedClock();
  const merge = (first, second) => ({ text: first.text + second.text });
  const actor = createActor(machine, { input: { merge }, clock, inspect }).start();

  return {
    writes,
    copy: () => copy,
    queue: () => textsOf(actor.getSnapshot().context.queue),
    state: () => [actor.getSnapshot().value.database, actor.getSnapshot().context.fault],
    send(type, text?) {
      actor.send({ type, changes: [{ text }] });
      return nextTask();
    },
    failRead: (name?) => actor.send({ type: 'READ_FAILED', error: failure(name) }),
    wait(milliseconds) {
      clock.increment(milliseconds);
      return nextTask();
    },
    succeed() {
      const { input, resolve } = tasks.at(-1);
      if (input) actor.send({ type: 'DONE', changes: input.batch });
      resolve();
      return nextTask();
    },
    fail(name?) {
      tasks.at(-1).reject(failure(name));
      return nextTask();
    },
  };
}

describe('paths', () => {
  testPaths(writerMachine, {
    async 'writes once at a time, and once more for all that arrived meanwhile'(inspect) {
      const { send, succeed, writes, queue, state } = start(inspect);
      for (const text of 'abcd') await send('QUEUED', text);
      expect(writes).toEqual([['a']]);
      await succeed();
      expect(writes).toEqual([['a'], ['bcd']]);
      await succeed();
      expect([queue(), state()]).toEqual([[], ['idle', null]]);
    },

    async 'with nothing to write, tries a failed read again until it succeeds'(inspect) {
      const { send, failRead, wait, succeed, fail, state } = start(inspect);
      failRead();
      expect(state()).toEqual(['retrying', 'unavailable']);
      for (const end of [fail, succeed]) {
        await wait(RETRY_WAIT);
        await succeed();
        expect(state()).toEqual(['rereading', 'unavailable']);
        await end();
      }
      expect(state()).toEqual(['idle', null]);

      await send('QUEUED', 'a');
      await succeed();
      expect(state()).toEqual(['idle', null]);
    },

    async 'keeps a copy of the queue up to date for as long as the page is hidden'(inspect) {
      const { send, succeed, copy } = start(inspect);
      await send('QUEUED', 'a');
      expect(copy()).toBeNull();
      await send('HIDDEN');
      expect(copy()).toEqual(['a']);
      await send('QUEUED', 'b');
      await send('ADOPTED', 'c');
      expect(copy()).toEqual(['a', 'b', 'c']);
      await succeed();
      expect(copy()).toEqual(['b', 'c']);
      await send('SEEN');
      expect(copy()).toBeNull();
    },

    async 'once it is closed, writes and copies nothing more'(inspect) {
      const { send, writes, queue, copy, state } = start(inspect);
      await send('QUEUED', 'a');
      await send('HIDDEN');
      await send('CLOSE');
      for (const type of ['QUEUED', 'REFILL', 'ADOPTED', 'FLUSH', 'HIDDEN']) await send(type, 'b');
      expect([writes, queue(), copy(), state()]).toEqual([[['a']], [], null, ['closed', null]]);
    },
  });
});

describe('the queue', () => {
  it('is written in one batch when its changes are made together', async () => {
    const { send, writes } = start();
    await Promise.all([send('QUEUED', 'a'), send('QUEUED', 'b')]);
    expect(writes).toEqual([['ab']]);
  });

  it('keeps a batch that failed, and stays short while storage is down', async () => {
    const { send, fail, queue } = start();
    for (const text of 'abc') {
      await send('QUEUED', text);
      await fail();
    }
    expect(queue()).toEqual(['abc']);
  });

  it('merges no change that another page may store too', async () => {
    const { send, fail, queue } = start();
    await send('QUEUED', 'a');
    await fail();
    await send('HIDDEN');
    await send('SEEN');
    for (const [type, text] of [
      ['QUEUED', 'b'],
      ['ADOPTED', 'c'],
      ['QUEUED', 'd'],
    ]) {
      await send(type, text);
      await fail();
    }
    expect(queue()).toEqual(['a', 'b', 'c', 'd']);
  });

  it('takes a refill first', async () => {
    const { send, queue } = start();
    await send('QUEUED', 'a');
    await send('REFILL', 'b');
    expect(queue()).toEqual(['b', 'a']);
  });
});

it.each([
  ['QuotaExceededError', 'full'],
  ['TimeoutError', 'timeout'],
  ['SecurityError', 'unavailable'],
])('after a %s, has the fault "%s" until a write succeeds', async (name, fault) => {
  const { send, fail, wait, succeed, state } = start();
  await send('QUEUED', 'a');
  await fail(name);
  await wait(RETRY_WAIT - 1);
  expect(state()).toEqual(['retrying', fault]);
  await wait(1);
  expect(state()).toEqual(['writing', fault]);
  await succeed();
  expect(state()).toEqual(['idle', null]);
});

it.each(['QUEUED', 'REFILL', 'FLUSH'])('tries again at once on %s', async (type) => {
  const { send, fail, succeed, wait, writes } = start();
  await send('QUEUED', 'a');
  await fail();
  await send(type, 'b');
  expect(writes).toHaveLength(2);
  await succeed();
  await wait(RETRY_WAIT);
  expect(writes).toHaveLength(2);
});

it('rereads after the write that was under way when a read failed', async () => {
  const { send, failRead, succeed, state } = start();
  await send('QUEUED', 'a');
  failRead('TimeoutError');
  await succeed();
  expect(state()).toEqual(['rereading', 'timeout']);
});
