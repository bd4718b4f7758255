import { render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { addDays, localDay } from '../../../src/engine/calendar';
import { fetchScreens } from '../../../src/kit/mode-screens';
import { describePastGame } from '../../../src/pages/statistics/describe-past-game';
import Stats from '../../../src/pages/statistics/Stats.svelte';
import { verifySharedGame } from '../../../src/platform/links/open';
import { allModes } from '../../../src/platform/modes';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import {
  begin,
  freshBrowser,
  openTab,
  plant,
  play,
  send,
  TODAY,
} from '../../platform/storage/tabs';

// The app fetches the modes' sections before it shows this page.
beforeAll(() => Promise.all(allModes().map(({ id }) => fetchScreens(id))), 120_000);

const PATIENT = { timeout: 60_000 };

beforeEach(freshBrowser);

async function showStats(earned = {}) {
  const { store } = await openTab();
  await store.restore([{ type: 'profile', profile: { ...EMPTY_PROFILE, ...earned } }]);
  render(Stats, { store, today: localDay(new Date()) });
  return store;
}

const figure = (label) => screen.getByText(label).nextElementSibling.textContent;
const wordsIn = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const rowsOf = (name) =>
  within(screen.getByRole('table', { name }))
    .getAllByRole('row')
    .map((row) => [...row.children].map(wordsIn));

it('invites a new player to a first game', async () => {
  await showStats();
  expect(figure('Games played')).toBe('0');
  expect(screen.getByRole('link', { name: 'Play Classic' })).toHaveAttribute('href', '#/classic');
  expect(screen.getByText(/^0 of \d+ earned$/)).toBeInTheDocument();
  expect(document.body).not.toHaveTextContent(/NaN|undefined/);
});

it('says what its figures leave out', async () => {
  await showStats();
  expect(screen.getByText(/^Expedition levels do not count for your best combo/)).toBeVisible();
  expect(screen.getByRole('region', { name: 'Combos on the board' })).toHaveTextContent(
    'Expedition levels are not counted.',
  );
});

it('does not list an unranked run as if it had counted', () => {
  const run = { classId: 'mage', depth: 4, kit: 0, room: 15, fightsWon: 9 };
  const won = (ranked) => describePastGame({ mode: 'battle', outcome: 'victory', run, ranked });
  expect(won(true)).toBe('The Mage won at depth 4');
  expect(won(false)).toBe('The Mage won at depth 4, not counted for best scores');
});

it.each(['Expedition', 'Puzzles', 'Battle', 'Achievements'])(
  'leads straight to %s',
  async (name) => {
    await showStats();
    await userEvent.click(screen.getByRole('button', { name }));
    expect(document.activeElement).toHaveRole('heading');
    expect(document.activeElement).toHaveAccessibleName(name);
  },
);

it('follows play as it happens, and tells this session’s best combo from that of all time', async () => {
  const store = await showStats({ bestChain: 12 });
  const journal = await begin(store, 'classic');
  await play(journal, 3);
  await store.flush();
  expect(figure('Moves made')).toBe('3');
  expect(figure('Best combo this session')).toBe(String(journal.game.bestChain));
  expect(figure('Best combo of all time')).toBe('12');
});

it('shows the top ten and the recent scores of the chosen mode', async () => {
  const [low, high] = [
    { score: 900, day: '2026-01-01' },
    { score: 12_340, day: '2026-02-28' },
  ];
  await showStats({ topTen: { timed: [high, low] }, recent: { timed: [low, high] } });
  await userEvent.click(screen.getByRole('radio', { name: 'Timed' }));

  expect(rowsOf('Top ten').slice(1)).toEqual([
    ['1', '12,340', 'Feb 28, 2026'],
    ['2', '900', 'Jan 1, 2026'],
  ]);
  const chart = screen.getByRole('list', { name: 'Recent scores, oldest first' });
  expect(within(chart).getAllByRole('listitem').map(wordsIn)).toEqual([
    '900 on Jan 1, 2026',
    '12,340 on Feb 28, 2026',
  ]);
  expect(screen.getByText('Highest 12,340 · average 6,620')).toBeInTheDocument();
});

it('shows as the best a score that only the top ten holds', async () => {
  await showStats({ topTen: { classic: [{ score: 780, day: '2026-01-01' }] } });
  expect(figure('Best score')).toBe('780');
});

it('lists recent games, each with a link that gives its result', async () => {
  const { store } = await openTab();
  const zen = await begin(store, 'zen');
  await play(zen, 3);
  await send(zen, { type: 'finish' });
  const run = await begin(store, 'battle', { origin: { ranked: true, setup: 'rogue' } });
  await play(run, 1);
  await send(run, { type: 'finish' });
  render(Stats, { store, today: TODAY });

  const list = await screen.findByRole('list', { name: 'Recent games' }, PATIENT);
  const rows = within(list).getAllByRole('listitem');
  expect(rows.map(wordsIn)).toEqual([
    `Battle ${run.game.score} The Rogue fell in room 1 at depth 0 Mar 14, 2026 Share`,
    `Zen ${zen.game.score} 3 moves Mar 14, 2026 Review Share`,
  ]);

  async function sharedFrom(row, name) {
    await userEvent.click(within(row).getByRole('button', { name: 'Share' }));
    await userEvent.click(await screen.findByRole('button', { name }, PATIENT));
    const [, query] = screen.getByRole('textbox', { name: /link/i }).value.split('?');
    await userEvent.click(screen.getByRole('button', { name: 'Close' }));
    return verifySharedGame(query);
  }
  expect(await sharedFrom(rows[0], 'Share this run')).toMatchObject({
    rules: run.game.rules,
    classId: 'rogue',
    depth: 0,
    room: 1,
    fightsWon: 0,
  });
  expect((await sharedFrom(rows[1], 'Send replay')).scores.at(-1)).toBe(zen.game.score);
});

it('still tells of a run that was listed before there were rooms', async () => {
  const run = { classId: 'mage', fightsWon: 4 };
  const game = { id: 'a', day: '2026-03-14', rules: 1, mode: 'battle', seed: 'a', score: 900 };
  const data = [{ ...game, moves: 30, outcome: 'defeat', ranked: true, isChallenge: false, run }];
  await plant('pastGames', { format: 1, data });
  render(Stats, { store: (await openTab()).store, today: TODAY });
  const list = await screen.findByRole('list', { name: 'Recent games' }, PATIENT);
  expect(list).toHaveTextContent('The Mage fell in fight 5');
});

it('shows the streak, and counts the Daily’s medals', async () => {
  const days = [-1, -2, -5, -6, -7].map((offset) => addDays(localDay(new Date()), offset));
  await showStats({ dailyScores: Object.fromEntries(days.map((day) => [day, 100])) });
  await userEvent.click(screen.getByRole('radio', { name: 'Daily' }));
  expect(figure('Longest streak')).toBe('3');
  expect(figure('Streak')).toBe('2');
  expect(screen.getByRole('list', { name: 'Medals won' })).toBeVisible();
});

it('charts gems, specials, combo lengths and Battle', async () => {
  await showStats({
    totals: {
      'gems:cyan': 1200,
      'made:star': 4,
      'chain:2': 5,
      'chain:7': 1,
      'chain:11': 2,
      'wins:rogue': 6,
      'combo:elemental-burst': 9,
    },
    bests: { 'depth:rogue': 4 },
  });
  expect(rowsOf('Gems by colour')).toContainEqual(['Cyan', '1,200']);
  expect(rowsOf('Special gems by kind')).toContainEqual(['Star Gem', '4']);
  expect(
    rowsOf('Moves by combo length')
      .map(([, count]) => count)
      .join(),
  ).toBe('0,5,0,0,0,0,3');
  expect(rowsOf('Ability combos finished')).toEqual([['Elemental Burst', '9']]);
  expect(figure('Rogue wins')).toBe('6');
  expect(figure('Rogue’s best depth')).toBe('4');
  expect(screen.queryByText('Mage’s best depth')).toBeNull();
});

it('lists earned achievements first with their day, and the rest with their progress', async () => {
  await showStats({ unlocked: { comboMaster: '2026-03-14' }, totals: { 'made:flame': 7 } });
  const achievements = within(screen.getByRole('region', { name: 'Achievements' }));
  expect(achievements.getAllByRole('listitem')[0]).toHaveTextContent(
    'Combo Master Make a combo of 5 on the board. Earned Mar 14, 2026',
  );
  expect(achievements.getByRole('progressbar', { name: 'Firekeeper' })).toHaveAttribute(
    'aria-valuetext',
    '7 of 25',
  );
});

it('shows the stars of each cave and region, and the solved puzzles of each set', async () => {
  const levels = { 'stars:1': 3, 'stars:10': 1, 'stars:11': 2, 'stars:101': 1, 'stars:150': 1 };
  const puzzles = { 'puzzle:number=1': 2, 'puzzle:number=13': 1 };
  await showStats({ bests: { ...levels, ...puzzles }, dailyPuzzles: { '2026-03-01': 2 } });
  const figuresIn = (table) => rowsOf(table).map(([, amount]) => amount);

  expect(screen.getByRole('region', { name: 'Expedition' })).toHaveTextContent(
    '5 of 250 levels won',
  );
  expect([figure('Stars'), figure('Three-star levels')]).toEqual(['8', '1']);
  const stars = figuresIn('Stars by cave and region');
  expect(stars.slice(0, 3)).toEqual(['4 of 30', '2 of 30', '0 of 30']);
  expect(stars.slice(5)).toEqual(['0 of 150', '2 of 150', '0 of 150', '0 of 150']);

  expect(screen.getByRole('region', { name: 'Puzzles' })).toHaveTextContent('2 of 60 solved');
  expect([figure('With no hint'), figure('Daily Puzzles')]).toEqual(['1', '1']);
  expect(figuresIn('Puzzles solved by set').slice(0, 3)).toEqual(['1 of 12', '1 of 12', '0 of 12']);
});
