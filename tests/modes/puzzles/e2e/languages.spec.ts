import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { PUZZLES } from '../../../../src/modes/puzzles/content/sets';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { wrap } from '../../../../src/platform/storage/format';
import { chooseSpeed, openGame, playMove, readBoard } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/languages';
import { putRecord } from '../../../e2e/support/records';
import { PILE } from '../../../support/positions';

/** After d2-d1 nothing is left to match, and gems stand where the result would be. */
const TOWER = `${'......../'.repeat(2)}...CC.../...CO.../..COP.../..POC.../..PCOP../..OOPP..`;

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openPuzzle(page, query, title) {
  await openGame(page, `#/puzzle?${query}`);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
}

async function solveShown(page) {
  for (const move of solve(await readBoard(page)).line) await playMove(page, move);
}

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-01-05T12:00'));
  await chooseSpeed(page, 'instant');
});

test(
  'a numbered puzzle, its hints and the list are whole',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const bests = { 'puzzle:number=1': 2, 'puzzle:number=2': 1 };
    const dailyPuzzles = { '2026-01-03': 1, '2026-01-05': 2 };
    await putRecord(page, 'profile', wrap({ ...EMPTY_PROFILE, bests, dailyPuzzles }));
    await page.reload();

    await openPuzzle(page, 'number=24', 'Jack-in-the-Box');
    await expectWhole('puzzle');
    await playMove(page, solve(PUZZLES[23].board).line[0]);
    await button(page, 'Hint').click();
    await expect(button(page, 'Show the move')).toBeVisible();
    await expectWhole('puzzle-hint');
    await button(page, 'Show the move').click();
    await expectWhole('puzzle-hint-move');

    await page.getByRole('link', { name: 'List of puzzles' }).click();
    await expect(page.getByText('Continue', { exact: true })).toBeVisible();
    await expectWhole('puzzle-list');
  },
);

test('each way that a puzzle ends is whole', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openPuzzle(page, `board=${TOWER}`, 'Custom puzzle');
  await playMove(page, 'd2-d1');
  await expectWhole('puzzle-lost-tall');

  await openPuzzle(page, 'date=2026-01-05', 'Daily Puzzle');
  await button(page, 'Hint').click();
  await expect(button(page, 'Show the move')).toBeVisible();
  await solveShown(page);
  await expect(button(page, 'Try for the crown')).toBeEnabled();
  await expectWhole('puzzle-solved');
  await button(page, 'Share').click();
  await button(page, 'Share result').click();
  await expectWhole('puzzle-share');
  await page.keyboard.press('Escape');

  await openPuzzle(page, `board=${PILE}`, 'Custom puzzle');
  for (const move of ['c1-d1', 'd1-e1']) await playMove(page, move);
  await page.keyboard.press('h');
  await expect(button(page, 'Go back 2 moves')).toBeVisible();
  await expectWhole('puzzle-lost');
  await button(page, 'Go back 2 moves').click();
  await expect.poll(() => readBoard(page)).toBe(PILE);
  await solveShown(page);
  await expect(button(page, 'Share')).toBeEnabled();
  await expectWhole('puzzle-solved-custom');
});
