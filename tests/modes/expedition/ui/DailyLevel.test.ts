import { screen, within } from '@testing-library/svelte';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { button, eventually, find, goTo, inDialog, lastSpoken } from '../../../support/screen';
import { reload, renderApp, shownBoard, swap, wait } from '../../../support/screen';

const limit = vi.hoisted(() => ({ moves: 2 }));
beforeEach(() => void (limit.moves = 2));

// Every level is one that c2-c1 wins with two stars, and for which g6-h6 does nothing.
vi.mock('../../../../src/modes/expedition/content/levels', async (original) => {
  const { levelWith } = await import('./level-with');
  const level = levelWith(
    { a1: 'R1', h5: 'K' },
    { goals: [{ type: 'frost' }], stars: [10, 100_000] },
  );
  return { ...(await original()), levelAt: () => ({ ...level, ...limit }) };
});

const [YESTERDAY, TODAY, TOMORROW] = ['2027-03-15', '2027-03-16', '2027-03-17'];
const addressOf = (day) => `#/expedition?date=${day}`;
const open = (hash = `${addressOf(TODAY)}&seed=test`) =>
  renderApp(hash, { now: new Date(`${TODAY}T22:00`) });
const profileIn = (store) => store.getSnapshot().profile;
const link = (name) => screen.getByRole('link', { name });

const makeIdleMove = (user) => swap(user, 'g6-h6');

async function win(user) {
  await swap(user, 'c2-c1');
  await wait(TIME_TO_SEE);
  return inDialog('Level Complete');
}

function comeBackTomorrow(store, hash) {
  vi.setSystemTime(new Date(`${TOMORROW}T08:00`));
  return reload(store, hash);
}

it('opens for a newcomer under its date and theme, and teaches its obstacle', async () => {
  const { user } = await open();
  expect(screen.getByRole('heading', { level: 1 })).toHaveAccessibleName(
    'Daily Level of March 16, 2027: Rolling Rocks',
  );
  expect(screen.queryByText(/earns no stars|no streak/)).toBeNull();
  expect(screen.queryByRole('link', { name: 'Map' })).toBeNull();
  expect(screen.getAllByText('Clear a gem on frost to melt it.')).not.toEqual([]);
  await user.keyboard('h');
  expect(lastSpoken()).toMatch(/^Hint: c2 to c1/);
});

describe('a win', () => {
  it('goes on the calendar and keeps the streak, but not on the map', async () => {
    const { user, store } = await open();
    const result = await win(user);

    expect(profileIn(store)).toMatchObject({
      dailyLevels: { [TODAY]: 2 },
      streakDays: { [TODAY]: 1 },
    });
    expect(profileIn(store).bests).toEqual({});
    expect(result.getByText('Your stars are on the calendar.')).toBeVisible();
    expect(result.getByText('1-day streak')).toBeVisible();
    expect(result.getByText('Tomorrow’s level is Locks and Chains.')).toBeVisible();
    expect(result.getByRole('link', { name: 'Play today’s Daily' })).toHaveFocus();

    await goTo('#/today');
    await find('link', 'Daily Level Rolling Rocks 2 of 3 stars Done');
    expect(button(/^Today, Mar 16/)).toHaveAccessibleName(/Daily Level: 2 of 3 stars/);
  });

  it('is shared with a link to its date', async () => {
    const { user } = await open();
    await user.click((await win(user)).getByRole('button', { name: 'Share' }));
    await wait(TIME_TO_SEE);
    await user.click(button('Share result'));
    const value = await navigator.clipboard.readText();
    expect(value).toContain('Daily Level: 2 of 3 stars\n⭐⭐\n1-day streak');
    expect(value).toContain(addressOf(TODAY));
  });

  it('takes nothing from a better one', async () => {
    const { user, store } = await open();
    store.addToProfile({ dailyLevels: { [TODAY]: 3 } });
    expect((await win(user)).getByText('The calendar keeps your best, 3 stars.')).toBeVisible();
    expect(profileIn(store).dailyLevels).toEqual({ [TODAY]: 3 });
  });

  it('on an earlier day’s level, chosen in the calendar, mends no streak', async () => {
    const { user, store } = await open('#/today');
    await user.click(await find('button', /^Mar 15/));
    const level = within(screen.getByRole('region', { name: 'Daily Level' }));
    expect(level.getByText('Deep Frost: Melt all the frost.')).toBeVisible();
    expect(level.getByRole('link', { name: 'Play' }).hash).toBe(addressOf(YESTERDAY));

    await goTo(`${addressOf(YESTERDAY)}&seed=test`);
    expect(screen.getByText('Mar 15: stars only, no streak')).toBeVisible();
    await win(user);
    expect(profileIn(store).dailyLevels).toEqual({ [YESTERDAY]: 2 });
    expect(profileIn(store).streakDays).toEqual({});
  });
});

it('is still to be won after a loss, which keeps no streak', async () => {
  limit.moves = 1;
  const { user, store } = await open();
  await makeIdleMove(user);
  const result = await inDialog(/So Close|Out of Moves/);
  expect(result.getByText('Only a win counts for your streak.')).toBeVisible();
  expect(profileIn(store).dailyLevels).toEqual({ [TODAY]: 0 });
  expect(profileIn(store).streakDays).toEqual({});

  store.addToProfile({ lateScores: { [TODAY]: 900 }, dailyPuzzles: { [TODAY]: 1 } });
  await goTo('#/today');
  const tile = await find('link', 'Daily Level Rolling Rocks Not won yet Try again');
  expect(link('Today')).toHaveAccessibleDescription('You have a game left to play today.');
  await goTo(tile.hash);
  expect(screen.getByText('move left')).toHaveTextContent('1 move left');
});

it('and an attempt from the map leave each other alone', async () => {
  const { user, store } = await open('#/expedition?level=1&seed=test');
  await makeIdleMove(user);
  await goTo(`${addressOf(TODAY)}&seed=other`);
  await makeIdleMove(user);
  const board = shownBoard();
  await goTo('#/expedition?level=1');
  expect(screen.getByText('move left')).toHaveTextContent('1 move left');

  await reload(store, '#/today');
  await find('link', /^Level 1: Test 1 move left/);
  await goTo(link('Daily Level Rolling Rocks 1 move left Continue').hash);
  expect(shownBoard()).toBe(board);
});

describe('after midnight', () => {
  it('an attempt comes first on Today, is asked about, and still counts for its day', async () => {
    const { user, store } = await open();
    await makeIdleMove(user);
    const reopened = await comeBackTomorrow(store, '#/today');
    expect(await find('region', 'Finish this first')).toHaveTextContent(
      'Daily Level of March 16, 2027 1 move left',
    );

    await goTo(addressOf(TOMORROW));
    expect(screen.getByText(/If you win it, that day counts for your streak/)).toBeVisible();
    await user.click(button('Keep my game'));
    await find('grid', 'Board');
    await win(user);
    expect(profileIn(reopened).streakDays).toEqual({ [TODAY]: 1 });
  });

  it('a board that was only looked at is late, though it was never closed', async () => {
    await open();
    await wait(3 * 3_600_000);
    await eventually(() => screen.getByText('Mar 16: stars only, no streak'));
  });

  it('the bare address passes over such a board', async () => {
    const { store } = await open();
    await comeBackTomorrow(store, '');
    await find('heading', 'Today');
  });
});

it.each([
  ['2027-02-30', /is not a date/],
  ['51', /is not a date/],
  ['2030-01-01', /January 1, 2030 is in the future/],
])('refuses the date %s with its cause', async (date, cause) => {
  await open(addressOf(date));
  expect(screen.getByText(cause)).toBeVisible();
});

it('has its week of themes in Help, and its wins in Statistics', async () => {
  const { store } = await open('#/help');
  const themes = within(await find('region', 'Daily Level')).getAllByRole('listitem');
  expect(themes).toHaveLength(7);
  expect(themes[0]).toHaveTextContent('Sunday Gem Harvest');
  expect(themes[1]).toHaveTextContent('Monday Deep Frost');

  store.addToProfile({ dailyLevels: { [YESTERDAY]: 3, [TODAY]: 0 } });
  await goTo('#/stats');
  expect(screen.getByText('Daily Levels won').parentElement).toHaveTextContent(/^\D*1\D*$/);
  expect(screen.getByText('Daily Level stars').parentElement).toHaveTextContent(/^\D*3\D*$/);
});

it('says that restarting an attempt from yesterday gives up that day of the streak', async () => {
  const { user, store } = await open();
  await makeIdleMove(user);
  await comeBackTomorrow(store, addressOf(TODAY));

  await user.click(button('Menu'));
  await user.click(button('Restart level'));

  expect(screen.getByText(/A new attempt would not count/)).toBeVisible();
});
