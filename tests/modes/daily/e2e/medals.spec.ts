import { playField } from '../../../../src/modes/daily/bot/pacesetter';
import { medalScores, topPercent } from '../../../../src/modes/daily/medals';
import { chooseSpeed, openGame, playMoves, readScore } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults, overflowOf, SIZES } from '../../../e2e/support/looks';

const DAY = '2026-12-25';

test(
  'the Daily gets its medals from a worker, and its ending fits every size',
  { tag: '@long' },
  async ({ page }) => {
    const field = playField(DAY);
    await page.clock.setFixedTime(new Date(`${DAY}T12:00`));
    await chooseSpeed(page, 'instant');
    await openGame(page, '#/daily');
    await expect(page.getByRole('progressbar', { name: 'Medals' })).toHaveAttribute(
      'aria-valuetext',
      `${medalScores(field).bronze.toLocaleString('en')} points to Bronze`,
    );

    await playMoves(page, 30);
    const ending = page.getByRole('dialog', { name: 'Daily Complete' });
    const score = await readScore(page);
    const short = medalScores(field).bronze - score;
    await expect(ending).toContainText(
      short > 0
        ? `${short.toLocaleString('en')} points short of Bronze`
        : `Top ${topPercent(field, score)}% of computer players`,
    );
    await expect(ending.getByRole('button', { name: /^Coach \d+ best/ })).toBeEnabled();
    expect(await accessFaults(page)).toEqual([]);

    for (const size of SIZES) {
      await page.setViewportSize(size);
      const where = `${size.width}×${size.height}`;
      expect(await overflowOf(page), where).toEqual({ across: 0, down: 0 });
      expect(await ending.evaluate((card) => card.scrollHeight - card.clientHeight), where).toBe(0);
    }

    await ending.getByRole('link', { name: 'Daily Puzzle' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Daily Puzzle');
  },
);
