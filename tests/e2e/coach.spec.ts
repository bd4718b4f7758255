import { reviewGame } from '../../src/coach/review';
import { describeTally } from '../../src/coach/ui/grade-words';
import { describeReasons } from '../../src/coach/ui/reason-words';
import { parseMove, printCell, printMove } from '../../src/engine/notation';
import { zen } from '../../src/modes/arcade/rules/zen';
import { openGame, playMoves } from './support/board';
import { expect, test } from './support/fixtures';

test('the coach reviews a game in its worker, and a decision can be retried', async ({ page }) => {
  await openGame(page, '#/zen?seed=coached');
  const commands = (await playMoves(page, 4)).map(
    (move) => ({ type: 'swap', move: parseMove(move) }) as const,
  );
  const { tally, lessons } = reviewGame(zen, { mode: 'zen', seed: 'coached', commands });
  const best = lessons[0].ratings[0].move;
  await page.getByRole('button', { name: 'Finish' }).click();
  const starting = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Finish game' }).click();
  await starting;

  const teaser = page.getByRole('button', { name: /^Coach/ });
  await expect(teaser).toContainText(describeTally(tally));
  await teaser.click();
  const coach = page.getByRole('dialog', { name: 'Coach' });
  await expect(coach.getByRole('img', { name: 'Score over time' })).toBeVisible();
  await expect(coach.getByRole('list', { name: 'Your moves by grade' })).toBeVisible();
  expect(page.workers()).toHaveLength(1);

  await coach.getByRole('button', { name: 'Retry' }).first().click();
  await expect(coach.getByRole('status')).not.toContainText(printMove(best));
  for (const cell of [best.from, best.to]) {
    await coach.getByRole('gridcell', { name: printCell(cell) }).click();
  }
  await expect(coach.getByRole('status')).toContainText('That is the best swap.');
  await expect(coach.getByRole('status')).toContainText(describeReasons(lessons[0].reasons));

  await page.keyboard.press('Escape');
  await expect(teaser).toBeFocused();
});
