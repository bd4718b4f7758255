import { screen, within } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { summariseGrades } from '../../../../src/coach/squares';
import { addDays } from '../../../../src/engine/calendar';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { reviewKey } from '../../../../src/platform/profile/reviews';
import { button, find, inDialog, renderApp, wait } from '../../../support/screen';

/** On every day, Bronze is 1,200, silver 2,250 and gold 2,850. */
vi.mock('../../../../src/modes/daily/bot/field', () => ({
  dailyField: async () => Array.from({ length: 300 }, (_, index) => 10 * (index + 1)),
}));

const TODAY = '2027-01-12';

/** Days by how long ago they were. */
const on = (agos, value) => Object.fromEntries(agos.map((ago) => [addDays(TODAY, -ago), value]));

async function openToday(earned = {}) {
  const { user, store } = await renderApp('#/today', { now: new Date(`${TODAY}T12:00`) });
  store.addToProfile(earned);
  await wait(0);
  return user;
}

describe('the streak', () => {
  it('tells a newcomer how to start one, and has nothing to share', async () => {
    await openToday();
    const section = screen.getByRole('region', { name: 'Start a streak' });
    expect(section).toHaveTextContent('Play 7 days in a row, and one missed day will be forgiven.');
    expect(within(section).queryByRole('button', { name: 'Share' })).toBeNull();
  });

  it('says that a missed day is in hand', async () => {
    await openToday({ dailyScores: on([1, 2, 3, 4], 900), streakDays: on([5, 6, 7], 1) });
    const section = await find('region', '7-day streak');
    expect(section).toHaveTextContent('Finish a daily game today to add to it.');
    expect(section).toHaveTextContent('If you miss one day, it will be forgiven.');
  });

  it('shows the day that was forgiven, and how to earn another', async () => {
    await openToday({ dailyScores: on([2, 3, 4, 5, 6, 7, 8], 900) });
    const section = await find('region', '7-day streak');
    expect(section).toHaveTextContent('Yesterday is forgiven.');
    expect(section).toHaveTextContent('Play 7 more days in a row');
    expect(button('Jan 11: forgiven')).toBeVisible();
  });

  it('shows a result that a journey west has left in tomorrow', async () => {
    await openToday({ dailyScores: on([-1, 0], 900) });
    await find('region', '2-day streak');
    expect(button('Jan 13: played on the day, Daily: 900 points')).toBeVisible();
  });
});

describe('the calendar', () => {
  it('has a week, and any month up to this one a press away', async () => {
    const user = await openToday({ dailyScores: on([20, 21], 900) });
    const week = within(screen.getByRole('table', { name: 'The last seven days' }));
    expect(week.getAllByRole('button')).toHaveLength(7);
    expect(week.getByRole('button', { current: 'date' })).toHaveAccessibleName(/^Today, Jan 12/);

    await user.click(button('Month'));
    expect(screen.getByText('Longest streak: 2 days')).toBeVisible();
    await user.click(button('Earlier month'));
    expect(button(/^Dec 23: played on the day/)).toBeVisible();
    for (let press = 0; press < 2; press++) await user.click(button('Later month'));
    const month = within(screen.getByRole('table', { name: 'January 2027' }));
    expect(month.getAllByRole('button')).toHaveLength(12);
  });

  it('leads from a day to each of its games, and tells how they went', async () => {
    const user = await openToday({ lateScores: on([2], 2500), dailyLevels: on([2], 0) });
    await user.click(
      await find('button', 'Jan 10: played late, Daily: Silver medal, 2,500 points'),
    );

    const day = await inDialog('January 10, 2027');
    expect(day.getByText(/does not count for your streak/)).toBeVisible();
    const [daily, puzzle, level] = ['Daily', 'Daily Puzzle', 'Daily Level'].map((name) =>
      within(day.getByRole('region', { name })),
    );
    expect(daily.getByText('Silver medal, 2,500 points')).toBeVisible();
    expect(daily.getByRole('link', { name: 'Open' }).hash).toBe('#/daily?date=2027-01-10');
    expect(puzzle.getByText('No result yet')).toBeVisible();
    expect(puzzle.getByRole('link', { name: 'Play' }).hash).toBe('#/puzzle?date=2027-01-10');
    expect(level.getByText('Not won yet')).toBeVisible();
  });
});

it('shares the day’s games and the streak, with a link that names the date', async () => {
  const game = { day: TODAY, mode: 'daily', seed: TODAY, score: 3000, positions: [] };
  const user = await openToday({
    dailyScores: on([0, 1], 3000),
    dailyPuzzles: on([0], 2),
    dailyLevels: on([0], 3),
    reviews: { [reviewKey(game)]: { ...game, ...summariseGrades(['best', 'slip', 'good']) } },
  });
  await find('button', /^Today, Jan 12.*Gold medal/);
  await user.click(button('Share'));
  await wait(TIME_TO_SEE);
  await user.click(button('Share result'));

  expect((await navigator.clipboard.readText()).split('\n')).toEqual([
    'GemMatch · Jan 12, 2027',
    'Daily: Gold medal, 3,000 points',
    '🟩🟨🟦',
    'Daily Puzzle: Solved with no hint',
    'Daily Level: 3 of 3 stars',
    '⭐⭐⭐',
    '2-day streak',
    `${location.origin}/#/daily?date=2027-01-12`,
  ]);
});
