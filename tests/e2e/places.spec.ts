/** What only a browser's layout shows: a place is kept while the list above it changes. */
import { solve } from '../../src/modes/puzzles/bot/solve';
import { PUZZLES } from '../../src/modes/puzzles/content/sets';
import { openGame, playMove, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

test('a puzzle is found where it was, though the list now offers to go on with it', async ({
  page,
}) => {
  const card = page.getByRole('listitem').getByRole('link', { name: /^40\./ });
  await page.goto('#/puzzles');
  await card.scrollIntoViewIfNeeded();
  await expect(card).toBeInViewport();
  const { y } = await card.boundingBox();
  await card.click();
  await waitForRest(page);
  await playMove(page, solve(PUZZLES[39].board).line[0]);
  await page.getByRole('link', { name: 'List of puzzles' }).click();
  await page.getByText('Continue', { exact: true }).waitFor();
  await expect.poll(async () => Math.abs((await card.boundingBox()).y - y)).toBeLessThan(2);
});

test('Statistics comes back at its place, though its lists arrive late', async ({ page }) => {
  const last = page.getByRole('listitem').last();
  await page.goto('#/stats');
  await page.getByText(/^Games that you finish/).waitFor();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();
  const { y } = await last.boundingBox();
  await openGame(page, '#/classic');
  await page.goBack();
  await page.getByText(/^Games that you finish/).waitFor();
  await expect.poll(async () => (await last.boundingBox()).y).toBe(y);
});
