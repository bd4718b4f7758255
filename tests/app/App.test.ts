import { cleanup, render, screen } from '@testing-library/svelte';
import { IDBFactory } from 'fake-indexeddb';
import { describe, expect, it, vi } from 'vitest';
import App from '../../src/app/App.svelte';
import { printBoard } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { movesOn } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { practice } from '../../src/modes/arcade/rules/practice';
import { printLink } from '../../src/platform/links/link';
import { modeOf } from '../../src/platform/modes';
import { openStore } from '../../src/platform/storage/store';
import { THREE } from '../support/positions';
import { eventually, find, goTo, grid, playFirstMove, renderApp } from '../support/screen';
import { shownBoard, shownScore, wait } from '../support/screen';

const title = () => screen.getByRole('heading', { level: 1 }).textContent;
const dealOf = (seed) => printBoard(classic.start(seed).board);

describe('an address with no hash', () => {
  it('opens a new Classic at first', async () => {
    await renderApp('');
    expect(title()).toBe('Classic');
    expect(grid()).toHaveAttribute('data-state', 'idle');
  });

  it('opens the game last played', async () => {
    const { user } = await renderApp('#/zen');
    await playFirstMove(user);
    const board = shownBoard();
    await goTo('#/open');
    await goTo('');
    expect([title(), shownBoard()]).toEqual(['Zen', board]);
  });
});

describe('a seed in the address', () => {
  it('resumes a game on that seed', async () => {
    const { user } = await renderApp('#/classic?seed=caf%C3%A9%20%26%20co');
    expect(shownBoard()).toBe(dealOf('café & co'));
    await playFirstMove(user);
    await goTo('#/classic?seed=café+%26+co');
    expect(shownScore()).toBeGreaterThan(0);
  });

  it('replaces a game with no moves without asking', async () => {
    await renderApp('#/classic?seed=a');
    await goTo('#/classic?seed=b');
    expect(shownBoard()).toBe(dealOf('b'));
  });

  it.each(['Keep my game', 'Replace it'])('asks about a game with moves: %s', async (answer) => {
    const { user } = await renderApp('#/classic?seed=a');
    await playFirstMove(user);
    const expected = answer === 'Replace it' ? dealOf('b') : shownBoard();
    await goTo('#/classic?seed=b');
    await user.click(screen.getByRole('button', { name: answer }));
    await eventually(() => expect(shownBoard()).toBe(expected));
  });
});

it('deals a challenge beside the game in progress, with the rival’s score move by move', async () => {
  const start = classic.start('rival');
  const command = { type: 'swap', move: movesOn(classic, start).at(-1) };
  const { user } = await renderApp('#/classic?seed=mine');
  await playFirstMove(user);
  const mine = shownBoard();

  await goTo(printLink('challenge', { mode: 'classic', seed: 'rival', commands: [command] }));
  expect([title(), shownBoard()]).toEqual(['Classic challenge', dealOf('rival')]);
  const { score } = playCommand(classic, start, command).game;
  expect(screen.getByText('To beat').parentElement).toHaveTextContent(`To beat ${score}`);
  await playFirstMove(user);
  expect(screen.getByText('To beat').parentElement).toHaveTextContent(`${score} Pace: ${score}`);

  await goTo('#/classic');
  expect(shownBoard()).toBe(mine);
});

it('names the challenge that a second one would replace', async () => {
  const challenge = (seed) => printLink('challenge', { mode: 'classic', seed, commands: [] });
  const { user } = await renderApp(challenge('first'));
  await playFirstMove(user);
  await goTo(challenge('second'));
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Your Classic challenge is still in progress',
  );
});

it('is not disturbed by a game that finishes loading after the player has gone on', async () => {
  const { store } = await renderApp('#/open');
  let arrive;
  const slow = new Promise((resolve) => (arrive = () => resolve({ rules: practice })));
  vi.spyOn(modeOf('practice'), 'load').mockReturnValueOnce(slow);
  history.pushState(null, '', '/#/practice');
  dispatchEvent(new HashChangeEvent('hashchange'));
  await goTo('#/classic');
  const release = vi.spyOn(store, 'release');
  arrive();
  await wait(0);
  expect(release).not.toHaveBeenCalled();
  expect(title()).toBe('Classic');
});

it('goes back to the longer game when storage comes back with one', async () => {
  const { user, store } = await renderApp('#/zen');
  await playFirstMove(user);
  await playFirstMove(user);
  const longer = shownBoard();
  await store.flush();
  cleanup();

  const refusal = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('Refused.', 'SecurityError');
  });
  const withoutStorage = await openStore();
  render(App, { store: withoutStorage });
  await find('grid', 'Board');
  expect(shownBoard()).not.toBe(longer);
  refusal.mockRestore();
  await withoutStorage.flush();
  await eventually(() => expect(shownBoard()).toBe(longer));
});

describe('bad input', () => {
  it.each([
    ['#/nowhere', 'no page at "#/nowhere"'],
    ['#/%E0%A4%A', 'no page at'],
    [`#/classic?seed=${'x'.repeat(201)}`, 'at most 200 characters. This one has 201'],
    [`#/practice?seed=${'x'.repeat(201)}`, 'at most 200 characters'],
    [`#/practice?board=${THREE.slice(0, -1)}`, 'Row 8 from the top (rank 1) has 7 tiles'],
    [`#/practice?board=${THREE.replace('RRY', 'RRR')}`, 'already has a match'],
    ['#/practice?board=<b>x</b>', 'has "<"'],
    ['#/battle?class=bard', 'bard'],
    ['#/battle?class=mage&depth=11', '"11" is not a depth. Choose a number from 0 to 10.'],
    ['#/battle?class=mage&depth=1+2', '"1 2" is not a depth'],
    ['#/battle?class=mage&kit=4', '"4" is not a kit. Choose a number from 1 to 3.'],
    ['#/battle?depth=3', 'A Battle needs a class'],
  ])('names the cause of %s, and leads on to a game', async (hash, cause) => {
    await renderApp(hash);
    expect(screen.getByRole('alert')).toHaveTextContent(cause);
    await goTo(screen.getByRole('link', { name: 'Play Classic' }).getAttribute('href'));
    expect(grid()).toHaveAttribute('data-state', 'idle');
  });
});

it('survives a rule that throws, and picks the move up again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { user } = await renderApp('#/classic?seed=a');
  vi.spyOn(classic, 'redrawsDeadRefills').mockImplementationOnce(() => {
    throw new Error('Out of gems.');
  });
  await playFirstMove(user);
  expect(await find('alert')).toHaveTextContent('Out of gems.');
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  await find('grid', 'Board');
  await wait(100);
  expect(shownScore()).toBeGreaterThan(0);
  logged.mockRestore();
});

it('goes idle after 15 seconds without input, and wakes on the next', async () => {
  const { user } = await renderApp('');
  await wait(15_000);
  expect(document.documentElement).toHaveClass('idle');
  await user.keyboard('{Shift}');
  expect(document.documentElement).not.toHaveClass('idle');
});
