import { parseMove, printBoard } from '../../../../src/engine/notation';
import { playCommands } from '../../../../src/engine/play';
import { classic } from '../../../../src/modes/arcade/rules/classic';
import { boardOf, chooseSpeed, dragSwap, openGame, playMove } from '../../../e2e/support/board';
import { playMoves, readBoard, readScore, waitForState } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { expectScreenToEqualState } from '../../../e2e/support/looks';
import { LONG_CHAIN, SHORT_GAME } from '../../../support/positions';

test.use({ reducedMotion: 'no-preference' });

test(
  'a seeded game is played to "No Moves" by pointer, and a click deals a fresh one',
  { tag: '@long' },
  async ({ page }) => {
    await chooseSpeed(page, 'fast');
    await openGame(page, `#/classic?seed=${SHORT_GAME}`);
    const moves = [...(await playMoves(page, 10)), ...(await playMoves(page, 100, dragSwap))];

    const commands = moves.map((move) => ({ type: 'swap', move: parseMove(move) }));
    const expected = playCommands(classic, classic.start(SHORT_GAME), commands);
    expect([await readBoard(page), await readScore(page)]).toEqual([
      printBoard(expected.board),
      expected.score,
    ]);

    const result = page.getByRole('dialog', { name: 'No Moves' });
    await expect(result.getByRole('button', { name: 'New game' })).toBeEnabled();
    // Far from any cell's centre, or a first move there would be dropped as half of a double tap.
    await result.click({ position: { x: 47, y: 3 } });
    await waitForState(page, 'idle');
    expect(await readScore(page)).toBe(0);
    expect(await playMoves(page, 1)).toHaveLength(1);
  },
);

test('a long chain with rewards leaves 64 tiles in 64 cells', async ({ page }) => {
  await openGame(page, `#/practice?seed=${LONG_CHAIN.seed}`);
  await playMove(page, LONG_CHAIN.move);
  expect(await readScore(page)).toBe(2660);
  await expectScreenToEqualState(page);
});

test('Back and Forward move between screens, and the game is as it was', async ({ page }) => {
  await openGame(page, '#/classic');
  await playMoves(page, 1);
  const board = await readBoard(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Help' }).click();
  await expect(page).toHaveTitle('How to play · GemMatch');
  await page.goBack();
  await expect(boardOf(page)).toBeVisible();
  expect(await readBoard(page)).toBe(board);
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
});

test('a game whose script cannot load says so', async ({ page, errors }) => {
  errors.allow(/Failed to load resource/);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Try again' })).toBeVisible();
});
