/** What the player confirms is what happens, and a question says what is at stake. */
import { screen } from '@testing-library/svelte';
import { IDBFactory } from 'fake-indexeddb';
import { describe, expect, it, vi } from 'vitest';
import { legalMoves } from '../../src/engine/moves';
import { parseBoard, printMove } from '../../src/engine/notation';
import { TIME_TO_SEE } from '../../src/kit/input/press';
import { EMPTY_PROFILE } from '../../src/platform/profile/profile';
import { lineTo } from '../modes/expedition/level-lines';
import { button, cell, eventually, find, goTo, grid, playFirstMove } from '../support/screen';
import { reload, renderApp, rest, shownBoard, swap, wait } from '../support/screen';

async function press(user, name) {
  const found = await find('button', name);
  await wait(TIME_TO_SEE);
  await user.click(found);
}

/** Makes the swap, and does not wait for the board to rest. */
async function setGoing(user, move = legalMoves(parseBoard(shownBoard()))[0]) {
  for (const name of printMove(move).split('-')) await user.click(cell(name));
}

it('shows the stars of a level that was left during its fireworks', async () => {
  const { address, steps } = lineTo('victory', 1);
  const { user, store } = await renderApp(address);
  for (const { move } of steps.slice(0, -1)) await swap(user, printMove(move));
  store.changeSettings({ speed: 'normal' });
  await setGoing(user, steps.at(-1).move);
  expect(grid()).toHaveAttribute('data-state', 'swapping');

  await goTo('#/expedition');
  // The stars take a few seconds to arrive.
  await wait(5000);
  await find('link', /^Level 1\b.* [123] (of 3 )?stars?/);
});

describe('Finish in Zen, confirmed during a move', () => {
  async function finishInMidMove() {
    const { user, store } = await renderApp('#/zen?seed=a');
    await playFirstMove(user);
    await user.click(button('Finish'));
    await wait(TIME_TO_SEE);
    store.changeSettings({ speed: 'normal' });
    await setGoing(user);
    await user.click(button('Finish game'));
    return store;
  }

  it('ends the game when the board rests', async () => {
    await finishInMidMove();
    await rest();
    expect(await find('dialog', 'Well Played')).toHaveTextContent('2 moves');
  });

  it('ends it though the page closes first', async () => {
    const store = await reload(await finishInMidMove(), '#/open');
    expect(store.getSnapshot().profile.totals).toMatchObject({ moves: 2, 'games:zen': 1 });
  });
});

it.each([
  ['a reload', (store) => reload(store)],
  ['a look at a page', () => goTo('#/open').then(() => goTo('#/timed'))],
])('keeps Timed paused through %s', async (_, wander) => {
  const { user, store } = await renderApp('#/timed');
  await user.click(screen.getByRole('gridcell', { name: /^a1,/ }));
  await wait(5000);
  await user.click(button('Menu'));
  await wander(store);
  await find('dialog', 'Paused');
  await wait(30_000);
  await press(user, 'Resume');
  expect(screen.getByRole('timer')).toHaveTextContent('1:55');
});

it('ends a Battle as soon as a new game is confirmed, and lists it as given up', async () => {
  const { user, store } = await renderApp('#/battle?class=mage&seed=a');
  await wait(TIME_TO_SEE);
  await playFirstMove(user);
  await user.click(button('Menu'));
  await press(user, 'New game');
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Start a new game?');
  await press(user, 'New game');
  await find('button', /^Warrior/);

  const reopened = await reload(store, '#/battle');
  expect(button(/^Warrior/)).toBeVisible();
  await reload(reopened, '#/stats');
  expect(await find('list', 'Recent games')).toHaveTextContent('The Mage gave up in room 1');
});

describe('opening the next day’s Daily', () => {
  const [EVENING, MORNING] = [new Date(2027, 2, 13, 22), new Date(2027, 2, 14, 8)];

  async function comeBackTo(dailyScores, streakDays = {}) {
    const { user, store } = await renderApp('#/open', { now: EVENING });
    await store.restore([
      { type: 'profile', profile: { ...EMPTY_PROFILE, dailyScores, streakDays } },
    ]);
    await goTo('#/daily');
    await playFirstMove(user);
    vi.setSystemTime(MORNING);
    await reload(store, '#/daily');
  }

  it('says that the streak would end, with the date in words', async () => {
    await comeBackTo({ '2027-03-11': 900, '2027-03-12': 900 });
    expect(screen.getByRole('heading', { name: 'End your streak?' })).toBeVisible();
    expect(screen.getByRole('alert')).toHaveTextContent(
      'Your Daily of March 13, 2027 has 29 moves left. Finish it first to keep your streak of 2 days.',
    );
  });

  it('speaks of no streak to keep if there is none', async () => {
    await comeBackTo({});
    expect(screen.getByRole('alert')).toHaveTextContent('no medal, and that day starts no streak.');
  });

  it('does not threaten a streak that another game has kept', async () => {
    await comeBackTo({ '2027-03-12': 900 }, { '2027-03-13': 1 });
    expect(screen.getByRole('alert')).toHaveTextContent(
      'If you replace it, it ends with no medal.',
    );
    expect(screen.getByRole('alert')).not.toHaveTextContent('streak');
  });

  it('says so if the day would be forgiven', async () => {
    const week = ['06', '07', '08', '09', '10', '11', '12'].map((day) => [`2027-03-${day}`, 900]);
    await comeBackTo(Object.fromEntries(week));
    expect(screen.getByRole('alert')).toHaveTextContent('forgiven, so your streak goes on.');
  });

  it('asks nothing about an attempt that does not count', async () => {
    await comeBackTo({ '2027-03-13': 900 });
    expect(screen.getByRole('time').dateTime).toBe('2027-03-14');
  });
});

it.each(['earlier', 'newer'])(
  'keeps the %s game if asked to, once storage is back',
  async (kept) => {
    const { user, store } = await renderApp('#/classic');
    for (let move = 0; move < 3; move++) await playFirstMove(user);
    const boards = { earlier: shownBoard() };
    let refusal;
    const stranded = await reload(store, '#/classic', async () => {
      refusal = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
        throw new DOMException('Refused.', 'SecurityError');
      });
    });
    await playFirstMove(user);
    boards.newer = shownBoard();
    refusal.mockRestore();
    await stranded.flush();

    await find('heading', 'Which game do you keep?');
    expect(button(/^Keep the earlier game Classic, 3 moves/)).toBeVisible();
    await press(user, new RegExp(`^Keep the ${kept} game`));
    await eventually(() => expect(shownBoard()).toBe(boards[kept]));
    await reload(stranded, '#/classic');
    expect(shownBoard()).toBe(boards[kept]);
  },
);
