/** The page mirrors and the board does not, so every input is aimed here by place, as an eye aims it. */
import type { Page } from '@playwright/test';
import { columnOf, rowOf, SIZE, swapTiles, type Move } from '../../../src/engine/board';
import { legalMoves } from '../../../src/engine/moves';
import { parseBoard, printBoard, printCell } from '../../../src/engine/notation';
import { PILE } from '../../support/positions';
import { openGame, readBoard, waitForRest } from '../support/board';
import { expect, test } from '../support/languages';
import { readDrawnBoard, waitForStillness } from '../support/looks';

const GAMES = {
  Classic: '#/classic?seed=a',
  Zen: '#/zen?seed=a',
  Timed: '#/timed?seed=a',
  'the Daily': '#/daily?date=2020-02-02',
  Practice: '#/practice?seed=a',
  'an Expedition level': '#/expedition?level=2&seed=a',
  'a puzzle': `#/puzzle?board=${PILE}`,
  'a Battle fight': '#/battle?class=mage&seed=a',
};

const gridOf = (page: Page) => page.locator('[data-state]');

/** A hole is drawn as nothing. */
const withoutHoles = (board: string): string => board.replaceAll('_', '.');

/** Where the middle of a cell must be, with a1 at the bottom left. */
async function placeOf(page: Page, cell: number): Promise<[number, number]> {
  const { x, y, width } = (await gridOf(page).boundingBox())!;
  const side = width / SIZE;
  return [x + (columnOf(cell) + 0.5) * side, y + (rowOf(cell) + 0.5) * side];
}

async function byDrag(page: Page, { from, to }: Move): Promise<void> {
  await page.mouse.move(...(await placeOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, to)), { steps: 4 });
  await page.mouse.up();
}

async function byArrows(page: Page, { from, to }: Move): Promise<void> {
  await gridOf(page).locator('[tabindex="0"]').focus();
  const keys = [
    ...['Home', 'PageUp'],
    ...Array(columnOf(from)).fill('ArrowRight'),
    ...Array(rowOf(from)).fill('ArrowDown'),
  ];
  for (const key of keys) await page.keyboard.press(key);

  const cursor = page.locator(':focus');
  await expect(cursor).toHaveAttribute('data-cell', printCell(from));
  const [{ x, width }, [middle]] = [(await cursor.boundingBox())!, await placeOf(page, from)];
  expect(x + width / 2, 'where the cursor is drawn').toBeCloseTo(middle, -1);
  await page.keyboard.press(to > from ? 'Shift+ArrowRight' : 'Shift+ArrowLeft');
}

/** The swap is soon cleared, so the page keeps the first board that differs. Returns a way to get it. */
async function watchNextBoard(page: Page) {
  const watch = await gridOf(page).evaluateHandle((grid) => {
    const seen = { board: '' };
    const tilesIn = (row) => [...row.children].map((cell) => cell.dataset.tile).join('');
    new MutationObserver(() => (seen.board ||= [...grid.children].map(tilesIn).join('/'))).observe(
      grid,
      { subtree: true, attributeFilter: ['data-tile'] },
    );
    return seen;
  });
  return async () => withoutHoles((await watch.jsonValue()).board);
}

async function expectDrawnAsItIs(page: Page): Promise<void> {
  await waitForStillness(page);
  expect(await readDrawnBoard(page)).toBe(withoutHoles(await readBoard(page)));
}

for (const [name, address] of Object.entries(GAMES)) {
  test(`right to left, ${name} is played by drag and by arrow keys`, async ({ page }) => {
    await openGame(page, `?lang=ar-XB${address}`);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');

    for (const swap of [byDrag, byArrows]) {
      const board = parseBoard(withoutHoles(await readBoard(page)), true);
      // Only a sideways swap could be mirrored.
      const move = legalMoves(board).find(({ from, to }) => rowOf(from) === rowOf(to))!;
      const nextBoard = await watchNextBoard(page);
      await swap(page, move);
      await expect.poll(nextBoard, swap.name).toBe(printBoard(swapTiles(board, move)));
      await waitForRest(page);
      await expectDrawnAsItIs(page);
    }
  });
}
