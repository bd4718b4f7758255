import { CELLS, columnOf, rowOf, SIZE } from '../../../../src/engine/board';
import { hasLegalMove } from '../../../../src/engine/moves';
import { parsePosition, printBoard } from '../../../../src/engine/notation';
import { pick, type Dice } from '../../../../src/engine/random';
import { hasRun } from '../../../../src/engine/runs';

const TILES = `${'R G '.repeat(9)}B B B W W Rf Gs Gx H Z`.split(' ');

/** A few columns of any tiles, at rest and with a move to make. */
export function smallBoard(dice: Dice): string {
  const heights = Array.from({ length: 3 + dice.below(3) }, () => 1 + dice.below(4));
  const cells = CELLS.map((cell) => {
    const tile = SIZE - rowOf(cell) <= heights[columnOf(cell)] ? pick(dice, TILES) : '.';
    return columnOf(cell) === SIZE - 1 ? `${tile}/` : tile;
  });
  const board = parsePosition(cells.join(''), true);
  return hasRun(board) || !hasLegalMove(board) ? smallBoard(dice) : printBoard(board);
}
