import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import DailySummary from '../../../src/ui/daily/DailySummary.svelte';
import { weeksOf } from '../../../src/ui/daily/month';
import { playedGame } from '../../share/games';
import { readOnlyVault } from '../replay/fake-vault';

vi.mock('../../../src/bot/par', () => ({ dailyPar: async () => 5000 }));

const day = '2027-01-02';
const { record, game } = await playedGame('daily', day);
const EARLIER = { '2026-12-31': 1500, '2027-01-01': 2500 };
const button = (name: string) => screen.getByRole('button', { name });

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 2, 12) }));
afterEach(() => vi.useRealTimers());

async function sharedText(score: number) {
  const user = userEvent.setup();
  render(DailySummary, { day, record, vault: readOnlyVault({ ...EARLIER, [day]: score }) });
  await screen.findByText('5,000');
  await user.click(button('Share result'));
  return (await navigator.clipboard.readText()).split('\n');
}

test('before the attempt there is a par and a living streak, and nothing to share', async () => {
  render(DailySummary, { day, vault: readOnlyVault(EARLIER) });
  expect(await screen.findByText('5,000')).toBeVisible();
  expect(screen.getByText('2 days')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Share result' })).toBeNull();
});

test('the calendar goes back as far as the first Daily played', async () => {
  render(DailySummary, { day, vault: readOnlyVault(EARLIER) });
  expect(screen.getByRole('cell', { name: '1: 2,500 points' })).toBeVisible();
  await userEvent.click(button('Earlier month'));
  await userEvent.click(button('Earlier month'));
  expect(screen.getByRole('table', { name: 'December 2026' })).toBeVisible();
  expect(screen.getByRole('cell', { name: '31: 1,500 points' })).toBeVisible();
});

test('the shared result tells how it went, and holds no move', async () => {
  expect(await sharedText(game.score)).toEqual([
    'GemMatch Daily 2027-01-02',
    `${game.score.toLocaleString('en')} points, ${Math.floor(game.score / 50)}% of par`,
    expect.stringMatching(/^[▁-█]{6}$/),
    '3 days in a row',
    `${location.origin}/#/daily`,
  ]);
});

test('after a second attempt it is still the first that is shared', async () => {
  expect((await sharedText(1000)).slice(1, 3)).toEqual([
    '1,000 points, 20% of par',
    '3 days in a row',
  ]);
});

test('a month is laid out from Monday, with its leap day', () => {
  const weeks = weeksOf('2028-02-01');
  expect(weeks[0].slice(0, 2)).toEqual([null, '2028-02-01']);
  expect(weeks.flat().filter(Boolean)).toHaveLength(29);
});
