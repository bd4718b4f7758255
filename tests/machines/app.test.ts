import { expect, it, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { appMachine } from '../../machines/app';
import { stateName } from '../../machines/state-name';
import { InputError } from '../../src/rules/input-error';

const CLASSIC = { type: 'mode', mode: 'classic' };
const HELP = { type: 'page', page: 'help', query: '' };
const READY = { type: 'ready' };

/** Starts the chart with an opener that gives these results in turn. */
function start(route, ...results) {
  const open = vi.fn(async () => {
    const result = results.shift();
    if (result instanceof Error) throw result;
    return result;
  });
  const done = [];
  const names = ['pauseGame', 'resumeGame', 'stopGame', 'releaseGame'];
  const actor = createActor(
    appMachine.provide({
      actors: { openGame: fromPromise(({ input }) => open(input)) },
      actions: Object.fromEntries(names.map((name) => [name, () => done.push(name)])),
    }),
    { input: { route } },
  ).start();
  const settled = async () =>
    stateName((await waitFor(actor, (snapshot) => !snapshot.matches('opening'))).value);
  return { actor, open, done, settled };
}

it('shows a page without opening a game', async () => {
  const { open, settled } = start(HELP);
  expect(await settled()).toBe('page');
  expect(open).not.toHaveBeenCalled();
});

it('opens a game, pauses and resumes it, and puts it away on leaving', async () => {
  const { actor, done, settled } = start(CLASSIC, READY);
  expect(await settled()).toBe('playing.active');
  actor.send({ type: 'PAUSE' });
  expect(await settled()).toBe('playing.paused');
  actor.send({ type: 'RESUME' });
  actor.send({ type: 'NAVIGATE', route: HELP });
  expect(done).toEqual(['resumeGame', 'pauseGame', 'resumeGame', 'stopGame', 'releaseGame']);
});

it('asks about a game in the way, then for a setup, and opens with both answers', async () => {
  const conflict = { name: 'Battle game', moves: 3 };
  const { actor, open, settled } = start(
    CLASSIC,
    { type: 'conflict', conflict },
    { type: 'needsSetup' },
    READY,
  );
  expect(await settled()).toBe('asking');
  expect(actor.getSnapshot().context.conflict).toEqual(conflict);
  actor.send({ type: 'ANSWER', answers: { conflict: 'replace' } });
  expect(await settled()).toBe('choosing');
  actor.send({ type: 'ANSWER', answers: { setup: 'mage' } });
  expect(await settled()).toBe('playing.active');
  expect(open.mock.lastCall[0].answers).toEqual({ conflict: 'replace', setup: 'mage' });
});

it('offers to take over a game that another tab has', async () => {
  const { actor, settled } = start(CLASSIC, { type: 'elsewhere' }, READY);
  expect(await settled()).toBe('elsewhere');
  actor.send({ type: 'ANSWER', answers: { takeOver: true } });
  expect(await settled()).toBe('playing.active');
});

it('never carries an old "replace" into a take-over', async () => {
  const { actor, open, settled } = start(CLASSIC, READY, READY, READY);
  await settled();
  actor.send({ type: 'NEW_GAME', route: CLASSIC });
  await settled();
  actor.send({ type: 'LOST' });
  actor.send({ type: 'ANSWER', answers: { takeOver: true } });
  expect(open.mock.calls.map(([{ answers }]) => answers)).toEqual([
    {},
    { conflict: 'replace' },
    { takeOver: true },
  ]);
});

it('follows a redirect to a page', async () => {
  const { settled } = start({ type: 'challenge', query: '' }, { type: 'redirect', route: HELP });
  expect(await settled()).toBe('page');
});

it.each([
  [new InputError('Row 3 is short.'), false],
  [new TypeError('x is undefined'), true],
])(
  'tells bad input from a fault of its own, and goes on from both: %s',
  async (error, unexpected) => {
    const { actor, settled } = start(CLASSIC, error, READY);
    expect(await settled()).toBe('problem');
    expect(actor.getSnapshot().context.problem).toEqual({ message: error.message, unexpected });
    actor.send({ type: 'NAVIGATE', route: CLASSIC });
    expect(await settled()).toBe('playing.active');
  },
);

it('stops a game that crashes', async () => {
  const { actor, done, settled } = start(CLASSIC, READY);
  await settled();
  actor.send({ type: 'CRASH', message: 'Broken.' });
  expect(await settled()).toBe('problem');
  expect(done).toContain('stopGame');
});
