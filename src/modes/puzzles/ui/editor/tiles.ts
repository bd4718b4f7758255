import type { Board } from '../../../../engine/board';
import { parsePosition, printBoard } from '../../../../engine/notation';
import { printLinked, readLinked } from '../../linked-name';

/** A draft's tiles, which may still float or match. */
export const tilesIn = (setup: string): Board => parsePosition(readLinked(setup).board, true);

export const withTiles = (setup: string, tiles: Board): string =>
  printLinked({ ...readLinked(setup), board: printBoard(tiles) });
