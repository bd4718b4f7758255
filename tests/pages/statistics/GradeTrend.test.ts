import { render, screen, within } from '@testing-library/svelte';
import { beforeEach, expect, it } from 'vitest';
import GradeTrend from '../../../src/pages/statistics/GradeTrend.svelte';
import { keptReview, reviewsOf } from '../../coach/kept';
import { begin, freshBrowser, openTab, play, send, TODAY } from '../../platform/storage/tabs';

beforeEach(freshBrowser);

/** Games of ten graded moves, of which so many were best. */
async function showTrend(...bests) {
  const { store } = await openTab();
  for (const best of bests) {
    const journal = await begin(store, 'zen', { seed: `best ${best}` });
    await play(journal, 1);
    await send(journal, { type: 'finish' });
    const { seed, score } = journal.game;
    const tally = { best, good: 0, slip: 9 - best, blunder: 1, forced: 3 };
    store.addToProfile({ reviews: reviewsOf(keptReview({ day: TODAY, seed, score, tally })) });
  }
  render(GradeTrend, { store, today: TODAY, reviews: store.getSnapshot().profile.reviews });
  return screen.findByRole('region', { name: 'The coach’s grades' }, { timeout: 60_000 });
}

it('lists the games in the order that they were played, and compares the latest', async () => {
  const trend = await showTrend(4, 2, 8, 6);
  expect(
    within(trend)
      .getAllByRole('listitem')
      .map(({ textContent }) => textContent.trim()),
  ).toEqual(
    [4, 2, 8, 6].map((best) =>
      expect.stringContaining(`Zen on Mar 14, 2026: ${best} best, 0 good`),
    ),
  );
  expect(trend).toHaveTextContent(
    'In your last 2 games, about 7 in 10 moves were best or good. In the 2 before, it was 3 in 10.',
  );
});

it('claims no trend from one game', async () => {
  expect(await showTrend(6)).toHaveTextContent('About 6 in 10 of your moves were best or good.');
});
