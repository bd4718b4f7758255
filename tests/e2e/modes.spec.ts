import { printBoard } from '../../src/engine/notation';
import { daily } from '../../src/modes/daily/rules/mode';
import { boardOf, chooseSpeed, openGame, playMoves, readBoard, readScore } from './support/board';
import { waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

const dealOf = (day) => printBoard(daily.start(day).board);

test('Zen undoes a move made before a reload, redoes it, and finishes', async ({ page }) => {
  await openGame(page, '#/zen');
  const start = await readBoard(page);
  await playMoves(page, 1);
  const after = await readBoard(page);
  await page.reload();
  await waitForRest(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => readBoard(page)).toBe(start);
  await page.getByRole('button', { name: 'Redo' }).click();
  await expect.poll(() => readBoard(page)).toBe(after);
  await waitForRest(page);
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Finish game' }).click();
  await expect(page.getByRole('dialog', { name: 'Well Played' })).toBeVisible();
});

test('Timed hides its board in a pause, keeps the pause and its clock through a reload, and runs out', async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, '#/timed?seed=clock');
  await playMoves(page, 1);
  await page.clock.fastForward(60_000);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.locator('[data-tile-id]').first()).toBeHidden();
  await page.clock.fastForward(600_000);
  await page.reload();
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(boardOf(page)).toHaveAttribute('data-state', 'idle');
  await expect(page.getByRole('timer', { name: 'Time' })).toHaveText(/0:\d\d|1:0\d/);

  await page.clock.fastForward(70_000);
  await expect(page.getByRole('dialog', { name: 'Time’s Up' })).toContainText('1 move');
  expect(await readScore(page)).toBeGreaterThan(0);
});

test.describe('the Daily, in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test(
    'begun at 23:59 and finished at 00:01, credits the old day and opens the new',
    { tag: '@long' },
    async ({ page }) => {
      await page.clock.setFixedTime('2027-03-13T23:59:00-05:00');
      await chooseSpeed(page, 'instant');
      await openGame(page, '#/daily');
      expect(await readBoard(page)).toBe(dealOf('2027-03-13'));
      await playMoves(page, 29);
      await page.clock.setFixedTime('2027-03-14T00:01:00-05:00');
      // The page has a timer set for midnight, which would otherwise take a real minute.
      await page.clock.fastForward(120_000);
      await playMoves(page, 1);
      await expect(page.getByRole('dialog', { name: 'Daily Complete' })).toContainText(
        /% of computer players|short of Bronze/,
      );
      const score = await readScore(page);

      await page.getByRole('link', { name: 'Play today’s Daily' }).click();
      await expect.poll(() => readBoard(page)).toBe(dealOf('2027-03-14'));
      await page.goto('#/today');
      await expect(
        page.getByRole('button', { name: /^Mar 13: played on the day/ }),
      ).toHaveAccessibleName(new RegExp(`${score.toLocaleString('en')} points`));
    },
  );

  for (const [change, day, moments] of [
    [
      'forward',
      '2027-03-14',
      ['00:00:00-05:00', '01:59:00-05:00', '03:00:00-04:00', '23:59:00-04:00'],
    ],
    [
      'back',
      '2027-11-07',
      ['00:00:00-04:00', '01:30:00-04:00', '01:30:00-05:00', '23:59:00-05:00'],
    ],
  ]) {
    test(
      `is one game all through the day that the clocks go ${change}`,
      { tag: '@long' },
      async ({ page }) => {
        await page.clock.setFixedTime(`${day}T${moments[0]}`);
        await openGame(page, '#/daily');
        expect(await readBoard(page)).toBe(dealOf(day));
        await playMoves(page, 1);
        const board = await readBoard(page);
        for (const moment of moments.slice(1)) {
          await page.clock.setFixedTime(`${day}T${moment}`);
          await page.reload();
          await waitForRest(page);
          expect(await readBoard(page), moment).toBe(board);
        }
      },
    );
  }
});
