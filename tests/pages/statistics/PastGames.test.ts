import { render, screen, within } from '@testing-library/svelte';
import { beforeEach, expect, it } from 'vitest';
import PastGames from '../../../src/pages/statistics/PastGames.svelte';
import { freshBrowser, openTab, plant } from '../../platform/storage/tabs';

beforeEach(freshBrowser);

it('names a Daily by the date of its board, whenever it was played', async () => {
  const today = '2026-03-14';
  const game = { day: today, rules: 1, score: 900, moves: 30, outcome: 'movesSpent', ranked: true };
  const data = [
    { ...game, id: 'a', mode: 'daily', seed: '2026-01-05', isChallenge: false },
    { ...game, id: 'b', mode: 'daily', seed: '2026-02-06', isChallenge: true },
    { ...game, id: 'c', mode: 'daily', seed: today, isChallenge: false },
    { ...game, id: 'd', mode: 'zen', seed: '2026-01-05', isChallenge: false },
  ];
  await plant('pastGames', { format: 1, data });
  render(PastGames, { store: (await openTab()).store, today });

  const list = await screen.findByRole('list', { name: 'Recent games' }, { timeout: 60_000 });
  const dates = within(list).getAllByText(/2026$/);
  expect(dates.map(({ textContent }) => textContent)).toEqual([
    'Mar 14, 2026',
    'Mar 14, 2026',
    'Board of Feb 6, 2026',
    'Board of Jan 5, 2026',
  ]);
});
