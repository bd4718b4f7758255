import { expect, type Page } from '@playwright/test';
import { CELLS, ROWS } from '../../../../src/engine/board';
import { printTile } from '../../../../src/engine/notation';
import { isHole } from '../../../../src/engine/terrain';
import { clickSwap, readBoard, readScore, waitForRest } from '../../../e2e/support/board';

function notationOf({ board, terrain }): string {
  const signs = CELLS.map((cell) => (isHole(terrain, cell) ? '_' : printTile(board[cell])));
  return ROWS.map((row) => row.map((cell) => signs[cell]).join('')).join('/');
}

/** After each move, the page must hold the game that the rules give. */
export async function playOut(page: Page, steps, swap = clickSwap): Promise<void> {
  for (const { move, game } of steps) {
    await swap(page, move);
    const shown = async () => [await readScore(page), await readBoard(page)];
    await expect.poll(shown, { intervals: [20] }).toEqual([game.score, notationOf(game)]);
    await waitForRest(page);
  }
}
