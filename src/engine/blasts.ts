import { CELLS, cellsAround, cellsOfColour, columnOf, COLUMNS, countColours } from './board';
import { leadingColour, rowOf, ROWS, type Board, type Cell, type Move } from './board';
import type { Laws } from './laws';
import { firesOnSwap, type Colour, type Tile } from './tile';

export type BlastKind = 'flame' | 'star' | 'hypercube' | 'rainbow';

/** One special going off. */
export interface Blast {
  readonly kind: BlastKind;
  readonly origin: Cell;
  /** The colour that it sweeps from the board, if any. */
  readonly colour: Colour | null;
  readonly cells: readonly Cell[];
}

const commonestColour = (board: Board): Colour => leadingColour(countColours(board));

function blastOf(
  board: Board,
  origin: Cell,
  tile: Tile,
  partner: Tile | null,
  laws: Laws,
): Blast | null {
  switch (tile.kind) {
    case 'flame':
      return { kind: 'flame', origin, colour: null, cells: cellsAround(origin, laws.flameReach) };
    case 'star':
      return {
        kind: 'star',
        origin,
        colour: tile.colour,
        cells: cellsOfColour(board, tile.colour),
      };
    case 'hypercube':
    case 'rainbow': {
      const { kind } = tile;
      if (firesOnSwap(partner)) return { kind, origin, colour: null, cells: CELLS };
      const colour = partner?.colour ?? commonestColour(board);
      const cells = cellsOfColour(board, colour);
      if (kind === 'rainbow') cells.push(...ROWS[rowOf(origin)], ...COLUMNS[columnOf(origin)]);
      return { kind, origin, colour, cells };
    }
    default:
      return null;
  }
}

function partnerOf(board: Board, cell: Cell, swap: Move | null): Tile | null {
  if (cell === swap?.from) return board[swap.to];
  return cell === swap?.to ? board[swap.from] : null;
}

/** Adds to `cells` those of `more` that are new, and hold a tile. */
function reach(board: Board, cells: Cell[], more: readonly Cell[]): void {
  for (const cell of more) if (board[cell] !== null && !cells.includes(cell)) cells.push(cell);
}

/**
 * Spreads a clear from the cells first struck: each special reached goes off once and may reach
 * others. The board stays as the step began throughout, which is what "commonest" counts.
 * If the swapped pair has `fused`, those blasts take the place of its own, and of any where they start.
 */
export function spreadBlasts(
  board: Board,
  struck: readonly Cell[],
  swap: Move | null,
  laws: Laws,
  fused: readonly Blast[] | null,
): { cells: Cell[]; blasts: Blast[] } {
  const cells: Cell[] = [];
  const blasts: Blast[] = fused ? [...fused] : [];
  reach(board, cells, struck);
  for (const blast of blasts) reach(board, cells, blast.cells);
  // The list grows while it is walked, so it is also the queue.
  for (const cell of cells) {
    const tile = board[cell];
    if (tile === null || tile.kind === 'plain') continue;
    const partner = partnerOf(board, cell, swap);
    const hasGoneOff = fused && (partner || fused.some(({ origin }) => origin === cell));
    const blast = !hasGoneOff && blastOf(board, cell, tile, partner, laws);
    if (!blast) continue;
    blasts.push(blast);
    reach(board, cells, blast.cells);
  }
  return { cells, blasts };
}
