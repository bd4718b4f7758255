import { areNeighbours, cellAt, CELLS, columnOf, rowOf, SIZE } from './board';
import type { Board, Cell, Move } from './board';
import { colourMasks, runColour } from './colour-masks';
import { firesOnSwap } from './tile';

/** Every pair of neighbours once, in reading order. Shared links number moves by this list. */
export const SWAPS: readonly Move[] = CELLS.flatMap((from) => [
  ...(columnOf(from) < SIZE - 1 ? [{ from, to: from + 1 }] : []),
  ...(rowOf(from) < SIZE - 1 ? [{ from, to: from + SIZE }] : []),
]);

/**
 * The pairs of cells that a tile would line up with on landing, laid end to end. A pair that
 * holds the cell it left is no use: the tile there would have to match it, and then a run was
 * there already.
 */
function partnersOnLanding(from: Cell, to: Cell): Cell[] {
  const along = (down: number, across: number): (Cell | null)[][] =>
    [
      [-2, -1],
      [-1, 1],
      [1, 2],
    ].map((pair) =>
      pair.map((step) => cellAt(rowOf(to) + step * down, columnOf(to) + step * across)),
    );
  return [...along(0, 1), ...along(1, 0)]
    .filter((pair): pair is Cell[] => !pair.includes(null) && !pair.includes(from))
    .flat();
}

/** Worked out once for each swap, so that testing one needs no scan of the board. */
interface SwapProbe extends Move {
  readonly move: Move;
  readonly atTo: readonly Cell[];
  readonly atFrom: readonly Cell[];
}

const PROBES: readonly SwapProbe[] = SWAPS.map((move) => ({
  from: move.from,
  to: move.to,
  move,
  atTo: partnersOnLanding(move.from, move.to),
  atFrom: partnersOnLanding(move.to, move.from),
}));

const swapKey = ({ from, to }: Move): number => from + to + (Math.abs(from - to) === 1 ? 0 : 128);
const SWAP_INDEX = new Map(SWAPS.map((move, index) => [swapKey(move), index]));

/** The place in SWAPS of a swap of neighbours, whichever tile was moved. */
export function swapIndex(move: Move): number | undefined {
  return areNeighbours(move.from, move.to) ? SWAP_INDEX.get(swapKey(move)) : undefined;
}

function linesUp(masks: Readonly<Uint8Array>, mask: number, partners: readonly Cell[]): boolean {
  for (let index = 0; index < partners.length; index += 2) {
    if (runColour(mask, masks[partners[index]], masks[partners[index + 1]]) !== 0) return true;
  }
  return false;
}

function allows(
  board: Board,
  masks: Readonly<Uint8Array>,
  { from, to, atTo, atFrom }: SwapProbe,
  locked: readonly Cell[],
): boolean {
  const works =
    masks[from] === 0 || masks[to] === 0
      ? firesOnSwap(board[from]) || firesOnSwap(board[to])
      : linesUp(masks, masks[from], atTo) || linesUp(masks, masks[to], atFrom);
  return works && !locked.includes(from) && !locked.includes(to);
}

export const NO_LOCKS: readonly Cell[] = [];

/** The three questions below are asked of a board at rest. */
export function isLegalMove(board: Board, move: Move, locked = NO_LOCKS): boolean {
  const index = swapIndex(move);
  return index !== undefined && allows(board, colourMasks(board), PROBES[index], locked);
}

export function hasLegalMove(board: Board, locked = NO_LOCKS): boolean {
  const masks = colourMasks(board);
  for (const probe of PROBES) if (allows(board, masks, probe, locked)) return true;
  return false;
}

export function legalMoves(board: Board, locked = NO_LOCKS): Move[] {
  const masks = colourMasks(board);
  const moves: Move[] = [];
  for (const probe of PROBES) if (allows(board, masks, probe, locked)) moves.push(probe.move);
  return moves;
}
