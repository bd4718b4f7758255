/** What the bare address opens, on the same day and on the next. */
import { screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../src/kit/input/press';
import { printLink } from '../../src/platform/links/link';
import { playedGame } from '../platform/links/games';
import { plant, stored } from '../platform/storage/tabs';
import { button, eventually, find, goTo, playFirstMove, reload } from '../support/screen';
import { renderApp, rest, shownBoard, shownScore, wait } from '../support/screen';

const EVENING = new Date(2027, 2, 13, 22);
const MORNING = new Date(2027, 2, 14, 8);

const heading = () => screen.getByRole('heading', { level: 1 }).textContent;

async function finishZen() {
  const { user, store } = await renderApp('#/zen', { now: EVENING });
  await playFirstMove(user);
  await user.click(button('Finish'));
  await wait(TIME_TO_SEE);
  await user.click(button('Finish game'));
  await rest();
  return store;
}

/** Changes the save in a slot while the page is closed. */
const editing = (slot, edit) => async () => {
  const { [slot]: record } = await stored();
  edit(record.data);
  await plant(slot, record);
};

async function expectTodayNextMorning(store) {
  vi.setSystemTime(MORNING);
  const entries = history.length;
  await reload(store, '');
  expect([heading(), location.hash, history.length]).toEqual(['Today', '#/today', entries]);
}

describe('the bare address', () => {
  it('resumes a game in progress on the next day', async () => {
    const { user, store } = await renderApp('#/zen', { now: EVENING });
    await playFirstMove(user);
    const board = shownBoard();
    vi.setSystemTime(MORNING);
    await reload(store, '');
    expect(shownBoard()).toBe(board);
  });

  it.each([
    ['this release', () => {}],
    ['a release that stored no day', (save) => delete save.day],
  ])('shows a result from %s on its day, and Today on the next', async (_, edit) => {
    const store = await reload(await finishZen(), '', editing('zen', edit));
    expect(await find('dialog', 'Well Played')).toBeVisible();
    await expectTodayNextMorning(store);
  });

  it.each([
    ['expedition', async () => '#/expedition?level=1'],
    ['puzzle', async () => '#/puzzle?number=1'],
    [
      'challenge',
      async () => printLink('challenge', (await playedGame('zen', 'a', { moves: 3 })).record),
    ],
  ])('opens Today after a game that ended in the %s slot', async (slot, address) => {
    const { store } = await renderApp(await address(), { now: EVENING });
    const end = editing(slot, (save) => (save.game.outcome = 'noMoves'));
    await expectTodayNextMorning(await reload(store, '#/open', end));
  });

  it('opens Today after an earlier day’s untouched Daily', async () => {
    const { store } = await renderApp('#/daily', { now: EVENING });
    await expectTodayNextMorning(store);
  });

  it('offers the heroes on the day that a run was given up, and Today on the next', async () => {
    const { user, store } = await renderApp('#/battle?class=mage', { now: EVENING });
    await user.click(button('Menu'));
    await user.click(button('New game'));
    const heroes = () => find('group', 'Heroes');
    await heroes();
    const reopened = await reload(store, '');
    await heroes();
    await expectTodayNextMorning(reopened);
  });
});

it('deals a new game for a mode that is picked on Today, in place of yesterday’s result', async () => {
  await expectTodayNextMorning(await finishZen());
  await goTo('#/zen');
  await eventually(() => expect(shownScore()).toBe(0));
});

it('deals a new game when the browser opens again at the mode’s address on a later day', async () => {
  const store = await reload(await finishZen(), '#/zen');
  expect(shownScore()).toBeGreaterThan(0);
  vi.setSystemTime(MORNING);
  await reload(store, '#/zen');
  expect([heading(), shownScore()]).toEqual(['Zen', 0]);
});

it('leads back to Today from a page that was opened there', async () => {
  await renderApp('#/today');
  await goTo('#/settings');
  expect(await find('link', 'Back to Today')).toHaveAttribute('href', '#/today');
});
