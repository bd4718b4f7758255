import { setImmediate as nextTask } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { claimMachine } from '../../machines/claim';
import { testPaths } from './paths';

/** `log` gets all that the chart does outside itself. The test answers for the lock. */
function start(inspect?) {
  const log = [];
  let answer, finishing;
  const machine = claimMachine.provide({
    actors: {
      lock: fromCallback(({ input, sendBack }) => {
        log.push(`lock ${input.slot}`);
        answer = sendBack;
        return () => log.push(`unlock ${input.slot}`);
      }),
      finishGame: fromPromise(({ input }) => {
        log.push(`finish ${input.slot}`);
        return new Promise((resolve, reject) => (finishing = { resolve, reject }));
      }),
    },
  });
  const actor = createActor(machine, { inspect }).start();
  actor.on('lost', ({ claim, cause }) => log.push(`${claim.slot} is ${cause}`));
  const claim = (slot) => actor.send({ type: 'CLAIM', claim: { slot, takeOver: false } });

  return {
    claim,
    send: (type, fields = {}) => actor.send({ type, ...fields }),
    answer: (type) => answer({ type }),
    state: () => actor.getSnapshot().value,
    isExclusive: () => actor.getSnapshot().context.isExclusive,
    /** What has been done since the last call. */
    done: () => log.splice(0),
    play(slot) {
      claim(slot);
      answer({ type: 'GRANTED', isExclusive: true });
      log.length = 0;
    },
    endFinishing(how = 'resolve') {
      finishing[how]();
      return nextTask();
    },
  };
}

describe('paths', () => {
  testPaths(claimMachine, {
    async 'holds the lock until the game that it leaves is stored'(inspect) {
      const { play, send, endFinishing, done, state, isExclusive } = start(inspect);
      play('zen');
      expect([state(), isExclusive()]).toEqual([{ locking: 'playing' }, true]);
      send('RELEASE');
      expect(done()).toEqual(['finish zen']);
      await endFinishing();
      expect([done(), state(), isExclusive()]).toEqual([['unlock zen'], 'unclaimed', false]);
    },

    'gives up a slot that another tab has'(inspect) {
      const { claim, answer, done, state } = start(inspect);
      claim('zen');
      expect(state()).toEqual({ locking: 'requesting' });
      answer('DENIED');
      expect([done(), state()]).toEqual([['lock zen', 'unlock zen'], 'unclaimed']);
    },

    'holds no lock in the back-forward cache, and is outdated on coming back'(inspect) {
      const { play, send, done, state } = start(inspect);
      play('zen');
      send('PAGE_HIDE');
      expect([done(), state()]).toEqual([['unlock zen'], 'suspended']);
      send('PAGE_RESTORED');
      expect([done(), state()]).toEqual([['zen is outdated'], 'unclaimed']);
    },
  });
});

it('locks only the last of the slots that are claimed while it puts a game away', async () => {
  const { play, claim, endFinishing, done } = start();
  play('zen');
  claim('classic');
  claim('timed');
  await endFinishing();
  expect(done()).toEqual(['finish zen', 'unlock zen', 'lock timed']);
});

it('withdraws a request when another slot is claimed', () => {
  const { claim, done } = start();
  claim('zen');
  claim('classic');
  expect(done()).toEqual(['lock zen', 'unlock zen', 'lock classic']);
});

it('releases the lock even if the game cannot be finished', async () => {
  const { play, send, endFinishing, done } = start();
  play('zen');
  send('RELEASE');
  await endFinishing('reject');
  expect(done()).toEqual(['finish zen', 'unlock zen']);
});

describe('a loss', () => {
  it('is reported when another tab takes over', () => {
    const { play, answer, done } = start();
    play('zen');
    answer('STOLEN');
    expect(done()).toEqual(['zen is taken', 'finish zen']);
  });

  it('is reported to a claim that is still waiting for its turn, which ends it', async () => {
    const { play, claim, send, endFinishing, done } = start();
    play('zen');
    claim('zen');
    send('LOST', { slot: 'zen', cause: 'outdated' });
    await endFinishing();
    expect(done()).toEqual(['finish zen', 'zen is outdated', 'unlock zen']);
  });

  it('is not reported for a slot that is no longer wanted', () => {
    const { play, claim, send, answer, done } = start();
    play('zen');
    claim('classic');
    answer('STOLEN');
    send('LOST', { slot: 'zen', cause: 'taken' });
    expect(done()).toEqual(['finish zen']);
  });
});
