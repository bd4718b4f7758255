import { areNeighbours, CELLS, columnOf, rowOf, SIZE, type Board, type Cell } from './board';
import type { Move } from './board';
import { ACROSS, colourMasks, DOWN, PLACES, runColour, type MaskGrid } from './colour-masks';
import { canFuse } from './fusion';
import { USUAL_LAWS, type Laws } from './laws';
import { firesOnSwap, isBreakable, type Tile } from './tile';

/** Every pair of neighbours once, in reading order. Shared links number moves by this list. */
export const SWAPS: readonly Move[] = CELLS.flatMap((from) => [
  ...(columnOf(from) < SIZE - 1 ? [{ from, to: from + 1 }] : []),
  ...(rowOf(from) < SIZE - 1 ? [{ from, to: from + SIZE }] : []),
]);

const swapKey = ({ from, to }: Move): number => from + to + (Math.abs(from - to) === 1 ? 0 : 128);
const SWAP_INDEX = new Map(SWAPS.map((move, index) => [swapKey(move), index]));

/** The place in SWAPS of a swap of neighbours, whichever tile was moved. */
export function swapIndex(move: Move): number | undefined {
  return areNeighbours(move.from, move.to) ? SWAP_INDEX.get(swapKey(move)) : undefined;
}

/**
 * Whether a tile that takes one step makes a run where it lands: with the two ahead of it, or with
 * two beside it. Behind it is its partner, and if that matched, a run was there already.
 */
function linesUp(masks: MaskGrid, start: number, step: number, aside: number): boolean {
  const mask = masks[start];
  const end = start + step;
  const left = masks[end - aside];
  const right = masks[end + aside];
  const colours =
    runColour(mask, masks[end + step], masks[end + 2 * step]) |
    runColour(mask, left, masks[end - 2 * aside]) |
    runColour(mask, left, right) |
    runColour(mask, right, masks[end + 2 * aside]);
  return colours !== 0;
}

const isLoose = (tile: Tile | null): boolean => tile !== null && !isBreakable(tile);

function allows(
  board: Board,
  masks: MaskGrid,
  move: Move,
  locked: readonly Cell[],
  laws: Laws,
): boolean {
  const { from, to } = move;
  const start = PLACES[from];
  const end = PLACES[to];
  const aside = to === from + 1 ? DOWN : ACROSS;
  const hasColourless = masks[start] === 0 || masks[end] === 0;
  if (hasColourless && !(isLoose(board[from]) && isLoose(board[to]))) return false;
  const works =
    (hasColourless && (firesOnSwap(board[from]) || firesOnSwap(board[to]))) ||
    linesUp(masks, start, end - start, aside) ||
    linesUp(masks, end, start - end, aside);
  return (
    (works || canFuse(board, move, laws)) &&
    (locked.length === 0 || !(locked.includes(from) || locked.includes(to)))
  );
}

export const NO_LOCKS: readonly Cell[] = [];

/** The three questions below are asked of a board at rest. */
export function isLegalMove(
  board: Board,
  move: Move,
  locked = NO_LOCKS,
  laws = USUAL_LAWS,
): boolean {
  const index = swapIndex(move);
  return index !== undefined && allows(board, colourMasks(board), SWAPS[index], locked, laws);
}

export function hasLegalMove(board: Board, locked = NO_LOCKS, laws = USUAL_LAWS): boolean {
  const masks = colourMasks(board);
  return SWAPS.some((move) => allows(board, masks, move, locked, laws));
}

export function legalMoves(board: Board, locked = NO_LOCKS, laws = USUAL_LAWS): Move[] {
  const masks = colourMasks(board);
  return SWAPS.filter((move) => allows(board, masks, move, locked, laws));
}
