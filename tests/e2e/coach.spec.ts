import { parOf } from '../../src/bot/jobs';
import { reviewGame } from '../../src/bot/review';
import { zen } from '../../src/modes/zen';
import { parseMove, printCell, printMove } from '../../src/rules/notation';
import { openGame, playMoves } from './support/board';
import { expect, test } from './support/fixtures';

test('the coach reviews a game in its worker, and a decision can be retried', async ({ page }) => {
  await openGame(page, '#/zen?seed=coached');
  const commands = (await playMoves(page, 4)).map(
    (move) => ({ type: 'swap', move: parseMove(move) }) as const,
  );
  const { accuracy, lessons } = reviewGame(zen, { mode: 'zen', seed: 'coached', commands });
  const best = lessons[0].verdicts[0].move;
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Finish game' }).click();

  const starting = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Review' }).click();
  await starting;
  const coach = page.getByRole('dialog', { name: 'Coach' });
  await expect(coach.getByRole('img', { name: 'Score over time' })).toBeVisible();
  await expect(coach.getByText(`${accuracy}%`, { exact: true })).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);

  await coach.getByRole('button', { name: 'Retry' }).first().click();
  await expect(coach.getByRole('status')).not.toContainText(printMove(best));
  for (const cell of [best.from, best.to]) {
    await coach.getByRole('gridcell', { name: printCell(cell) }).click();
  }
  await expect(coach.getByRole('status')).toContainText('That is the best move.');
  await expect(coach.getByRole('status')).toContainText(lessons[0].reason);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Review' })).toBeFocused();
});

test("the Daily shows the planner's score as its par", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const par = parOf('2026-12-25').toLocaleString('en');
  await openGame(page, '#/daily');
  await expect(page.getByText(par)).toBeVisible();

  await page.getByRole('button', { name: 'Calendar' }).click();
  const summary = page.getByRole('dialog', { name: 'Daily of 2026-12-25' });
  await expect(summary.getByRole('list', { name: 'Medal scores' })).toContainText('4,440');
  await expect(summary.getByRole('table', { name: 'December 2026' })).toBeVisible();
});
