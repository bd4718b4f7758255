/** A few cells in which each special tile goes off. The real rules say what it clears. */
import { CELLS, columnOf, rowOf, swapTiles, type Cell, type Move } from '../../engine/board';
import { planClear } from '../../engine/clear';
import type { Laws } from '../../engine/laws';
import { parseMove, parsePosition } from '../../engine/notation';
import type { Tile } from '../../engine/tile';
import type { SpecialKind } from './recipes';

/** The top left corner of a board, and the swap that is made there. */
const SCENES: Readonly<Record<SpecialKind, readonly [rows: string, move: string]>> = {
  flame: ['GYCBP/YBBfRG/PGYCO', 'd8-d7'],
  star: ['RGYRC/YRRsBG/RCGYR', 'd8-d7'],
  hypercube: ['GYRBG/PBHGY/RGYPG', 'c7-d7'],
  multiplier: ['YRBGP/BGGxRY/POYBR', 'd8-d7'],
  wildcard: ['GBCPY/YPWRG/RCYBO', 'd8-d7'],
  rainbow: ['GBRPY/PZGBR/RYCOG', 'b7-c7'],
};

interface Scene {
  readonly move: Move;
  readonly tiles: readonly { cell: Cell; tile: Tile; landsOn: Cell; isCleared: boolean }[];
}

export function sceneOf(kind: SpecialKind, laws?: Laws): Scene {
  const [rows, swap] = SCENES[kind];
  const move = parseMove(swap);
  const drawn = rows.split('/').map((row) => `${row}...`);
  const board = parsePosition([...drawn, ...Array(5).fill('........')].join('/'), true);
  const swapped = swapTiles(board, move);
  const { cells } = planClear(swapped, { type: 'swap', move }, 1, laws);
  const tiles = CELLS.flatMap((cell) => {
    const tile = board[cell];
    const landsOn = swapped.indexOf(tile);
    return tile ? [{ cell, tile, landsOn, isCleared: cells.includes(landsOn) }] : [];
  });
  return { move, tiles };
}

/** In the scene's own cells, for a `translate`. */
export const placeOf = (cell: Cell): string => `${columnOf(cell) * 100}% ${rowOf(cell) * 100}%`;
