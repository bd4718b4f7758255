// @module-tag long
/** A player who leaves, comes back, waits overnight or loses the line finds what they left. */
import { screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../src/kit/input/press';
import { DownloadError } from '../../src/platform/download';
import { printLink } from '../../src/platform/links/link';
import { modeOf } from '../../src/platform/modes';
import { bestScore } from '../../src/platform/profile/profile';
import { playedGame } from '../platform/links/games';
import { plant, stored } from '../platform/storage/tabs';
import { TWO_MOVES } from '../support/positions';
import { button, eventually, find, goTo, inDialog, playFirstMove, reload } from '../support/screen';
import { renderApp, rest, shownBoard, shownScore, swap, wait } from '../support/screen';

const header = () => document.querySelector('header');
const goBack = () =>
  goTo(screen.getByRole('link', { name: 'Back to the game' }).getAttribute('href'));

async function finishZen(user) {
  await playFirstMove(user);
  await user.click(button('Finish'));
  await user.click(button('Finish game'));
  await rest();
}

describe('a result', () => {
  it.each([
    ['a reload', (store) => reload(store)],
    ['opening the bare address', (store) => reload(store, '')],
    ['a look at Statistics', () => goTo('#/stats').then(goBack)],
    ['a game in another mode', () => goTo('#/classic').then(() => goTo('#/zen'))],
  ])('is still there after %s, until it is dismissed', async (_, wander) => {
    const { user, store } = await renderApp('#/zen');
    await finishZen(user);
    const score = shownScore();
    await wander(store);
    const result = await inDialog('Well Played');
    expect(shownScore()).toBe(score);
    expect(result.getByRole('button', { name: /^Coach/ })).toBeInTheDocument();
    await wait(2000);
    await user.click(result.getByRole('button', { name: 'New game' }));
    await eventually(() => expect(shownScore()).toBe(0));
  });
});

describe('the way back from a page', () => {
  it('leads to a Practice game as it stood', async () => {
    const { user } = await renderApp('#/classic');
    await goTo(`#/practice?board=${TWO_MOVES}`);
    await swap(user, 'c2-c1');
    const board = shownBoard();
    await goTo('#/open');
    await goBack();
    expect(header()).toHaveTextContent('Practice');
    expect(shownBoard()).toBe(board);
  });

  it.each(['zen', 'practice'])('leads to a %s challenge as it stood', async (mode) => {
    const { record } = await playedGame(mode, 'rival', { moves: 5 });
    const { user } = await renderApp(printLink('challenge', record));
    await playFirstMove(user);
    const board = shownBoard();
    await goTo('#/settings');
    await goBack();
    expect(header()).toHaveTextContent('challenge');
    expect(shownBoard()).toBe(board);
  });
});

describe('the best score', () => {
  const storedBest = (store) => bestScore(store.getSnapshot().profile, 'zen');

  it('includes a game that was left for a new one', async () => {
    const { user, store } = await renderApp('#/zen');
    for (let move = 0; move < 12; move++) await playFirstMove(user);
    const best = shownScore();
    await user.click(button('Menu'));
    await user.click(button('New game'));
    await user.click(button('New game'));
    await eventually(() => expect(shownScore()).toBe(0));
    expect(storedBest(store)).toBe(best);
    await finishZen(user);
    expect(await find('dialog', 'Well Played')).toHaveTextContent('Number 2 in your top ten');
  });

  it('is never a score that was undone, in a game under way or finished', async () => {
    const { user, store } = await renderApp('#/zen');
    for (let move = 0; move < 2; move++) await playFirstMove(user);
    await user.click(button('Undo'));
    const score = shownScore();
    await goTo('#/stats');
    expect(screen.getByText('Best score').nextElementSibling.textContent).toBe(
      score.toLocaleString('en'),
    );

    await goBack();
    await user.click(button('Finish'));
    await wait(TIME_TO_SEE);
    await user.click(button('Finish game'));
    expect(await find('dialog', 'Well Played')).toHaveTextContent('Your first score');
    expect(storedBest(store)).toBe(score);
  });
});

describe('the Daily', () => {
  const EVENING = new Date(2027, 2, 13, 22);
  const MORNING = new Date(2027, 2, 14, 8);

  const stage = () => `${screen.getByRole('time').dateTime}: ${header().textContent.trim()}`;

  async function playItOut(user) {
    for (let move = 0; move < 30; move++) await playFirstMove(user);
    await wait(2000);
  }

  it('shows its date, and tells a retry from the attempt that counts', async () => {
    const { user } = await renderApp('#/daily', { now: EVENING });
    expect(stage()).toMatch(/^2027-03-13: .*This attempt counts/);
    await playItOut(user);
    await user.click(button('Play again'));
    await eventually(() => expect(stage()).toMatch(/^2027-03-13: .*Does not count/));
  });

  it.each([
    ['the page is seen again', () => document.dispatchEvent(new Event('visibilitychange'))],
    ['the bare address is opened', (store) => reload(store, '')],
  ])('offers the new day when %s, and keeps the game in progress', async (_, comeBack) => {
    const { user, store } = await renderApp('#/daily', { now: EVENING });
    await playFirstMove(user);
    expect(screen.queryByRole('link', { name: 'Today’s Daily' })).toBeNull();
    vi.setSystemTime(MORNING);
    await comeBack(store);
    expect(await find('link', 'Today’s Daily')).toHaveAttribute('href', '#/daily');
    expect(stage()).toMatch(/^2027-03-13/);
  });

  it.each(['#/daily', ''])(
    'is the new day’s at "%s" after midnight, if no move was made',
    async (address) => {
      const { store } = await renderApp('#/daily', { now: EVENING });
      await reload(store, address);
      await wait(MORNING - EVENING);
      await eventually(() => expect(stage()).toMatch(/^2027-03-14: .*This attempt counts/));
    },
  );

  it('moves the calendar’s today on at midnight', async () => {
    await renderApp('#/today', { now: EVENING });
    expect(button(/^Today, Mar 13/)).toBeVisible();
    await wait(MORNING - EVENING);
    expect(button(/^Today, Mar 14/)).toBeVisible();
  });

  it('says that its button leads to a new day, once midnight has passed', async () => {
    const { user } = await renderApp('#/daily', { now: EVENING });
    await playItOut(user);
    await wait(MORNING - EVENING);
    await user.click(screen.getByRole('link', { name: 'Play today’s Daily' }));
    await eventually(() => expect(stage()).toMatch(/^2027-03-14: .*This attempt counts/));
  });
});

describe('a game that will not open', () => {
  async function failToOpenZen(error) {
    const app = await renderApp('#/zen');
    await playFirstMove(app.user);
    const board = shownBoard();
    await goTo('#/open');
    vi.spyOn(modeOf('zen'), 'load').mockRejectedValueOnce(error);
    await goTo('#/zen');
    return { ...app, board };
  }

  it('offers only a retry if its code did not arrive', async () => {
    const { board } = await failToOpenZen(new DownloadError());
    expect(screen.getByRole('alert')).toHaveTextContent('Check your connection');
    expect(screen.getAllByRole('button')).toEqual([button('Try again')]);
    await goTo('#/zen');
    expect(shownBoard()).toBe(board);
  });

  it('is not given up without a question', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { user, board } = await failToOpenZen(new Error('Broken.'));
    await user.click(button('Give up this game'));
    await user.click(await find('button', 'Keep my game'));
    await eventually(() => expect(shownBoard()).toBe(board));
    logged.mockRestore();
  });
});

it('says so when Undo finds that the stored moves are not this game’s, and plays on', async () => {
  const { user, store } = await renderApp('#/zen?seed=a');
  for (let move = 0; move < 3; move++) await playFirstMove(user);
  const board = shownBoard();
  await reload(store, '#/zen', async () => {
    const { zen: record } = await stored();
    record.data.game.seed = 'edited';
    await plant('zen', record);
  });
  await user.click(button('Undo'));
  await eventually(() =>
    expect(screen.getByRole('region', { name: 'Notices' })).toHaveTextContent('cannot be undone'),
  );
  expect(shownBoard()).toBe(board);
  await playFirstMove(user);
  await user.click(button('Undo'));
  expect(shownBoard()).toBe(board);
});

it('redoes four moves for four quick presses', async () => {
  const { user, store } = await renderApp('#/zen?seed=a');
  for (let move = 0; move < 4; move++) await playFirstMove(user);
  const board = shownBoard();
  store.changeSettings({ speed: 'normal' });
  for (const name of ['Undo', 'Redo']) {
    for (let press = 0; press < 4; press++) {
      await user.click(button(name));
      await wait(200);
    }
  }
  await wait(10_000);
  expect(shownBoard()).toBe(board);
});
