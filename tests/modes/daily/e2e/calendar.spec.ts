import { printBoard } from '../../../../src/engine/notation';
import { daily } from '../../../../src/modes/daily/rules/mode';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { wrap } from '../../../../src/platform/storage/format';
import { openGame, readBoard } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults } from '../../../e2e/support/looks';
import { putRecord } from '../../../e2e/support/records';

const dealOf = (day: string): string => printBoard(daily.start(day).board);

test.use({ viewport: { width: 360, height: 640 } });

test('the calendar shows a stored score’s medal, and opens a past day', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  await openGame(page, '#/daily');
  await putRecord(page, 'profile', wrap({ ...EMPTY_PROFILE, dailyScores: { '2026-12-25': 2960 } }));
  await page.reload();
  await page.goto('#/today');
  await page.getByRole('button', { name: 'Month', exact: true }).click();
  await expect(page.getByRole('button', { name: /^Dec 25.*Silver medal/ })).toBeVisible();
  expect(await accessFaults(page)).toEqual([]);

  await page.getByRole('button', { name: /^Dec 24/ }).click();
  const game = page.getByRole('dialog').getByRole('region', { name: 'Daily', exact: true });
  await game.getByRole('link', { name: 'Play' }).click();
  await expect.poll(() => readBoard(page)).toBe(dealOf('2026-12-24'));
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goBack();
  await expect(page.getByRole('table', { name: 'December 2026' })).toBeVisible();
});
