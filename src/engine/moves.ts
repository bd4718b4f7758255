import { above, add, below, bitboardsOf, createBitboards, FIRING } from './bitboards';
import { bitOf, firstCell, fitting, gemsOf, has, onLeft, onRight, setNumber } from './bitboards';
import { LOOSE, WILDCARDS, withoutFirst, type Bitboards } from './bitboards';
import { areNeighbours, CELL_COUNT, CELLS, columnOf, neighboursOf, rowOf, SIZE } from './board';
import type { Board, Cell, Move } from './board';
import { canFuse } from './fusion';
import { USUAL_LAWS, type Laws } from './laws';
import { COLOURS, explodes } from './tile';

/** Every pair of neighbours once, in reading order. Shared links number moves by this list. */
export const SWAPS: readonly Move[] = CELLS.flatMap((from) => [
  ...(columnOf(from) < SIZE - 1 ? [{ from, to: from + 1 }] : []),
  ...(rowOf(from) < SIZE - 1 ? [{ from, to: from + SIZE }] : []),
]);

const indexesOf = (step: number): number[] =>
  CELLS.map((cell) => SWAPS.findIndex(({ from, to }) => from === cell && to === cell + step));
const [ACROSS_FROM, DOWN_FROM] = [indexesOf(1), indexesOf(SIZE)];

const isAcross = ({ from, to }: Move): boolean => Math.abs(from - to) === 1;

/** The place in SWAPS of a swap of neighbours, whichever tile was moved. */
export function swapIndex(move: Move): number | undefined {
  if (!areNeighbours(move.from, move.to)) return undefined;
  return (isAcross(move) ? ACROSS_FROM : DOWN_FROM)[Math.min(move.from, move.to)];
}

/** The cells where the tile from that side would land in a run. */
const FROM_LEFT = setNumber(0);
const FROM_RIGHT = setNumber(1);
const FROM_ABOVE = setNumber(2);
const FROM_BELOW = setNumber(3);
/** The cells that may swap with the one on their right, and with the one below them. */
const ACROSS = setNumber(4);
const DOWN = setNumber(5);
const found = createBitboards(6);

const setOf = (move: Move): number => (isAcross(move) ? ACROSS : DOWN);

/**
 * Marks where one of `movers` that takes a step makes a run with one tile of `first` and one of
 * `second`: ahead of it, or beside it. Behind it is its partner, and if that fitted, a run was there already.
 */
function markLandings(tiles: Bitboards, movers: number, first: number, second: number): void {
  for (let half = 0; half < 2; half++) {
    const left = onLeft(tiles[first + half]);
    const right = onRight(tiles[first + half]);
    const up = above(tiles, first + half, 1);
    const down = below(tiles, first + half, 1);
    const twoLeft = left & onLeft(onLeft(tiles[second + half]));
    const twoRight = right & onRight(onRight(tiles[second + half]));
    const twoUp = up & above(tiles, second + half, 2);
    const twoDown = down & below(tiles, second + half, 2);
    const inRow = twoLeft | twoRight | (left & onRight(tiles[second + half]));
    const inColumn = twoUp | twoDown | (up & below(tiles, second + half, 1));

    found[FROM_LEFT + half] |= onLeft(tiles[movers + half]) & (twoRight | inColumn);
    found[FROM_RIGHT + half] |= onRight(tiles[movers + half]) & (twoLeft | inColumn);
    found[FROM_ABOVE + half] |= above(tiles, movers + half, 1) & (twoDown | inRow);
    found[FROM_BELOW + half] |= below(tiles, movers + half, 1) & (twoUp | inRow);
  }
}

function markSwaps(tiles: Bitboards, half: number): void {
  const firing = tiles[FIRING + half];
  const loose = tiles[LOOSE + half];
  const runsAcross = onRight(found[FROM_LEFT + half]) | found[FROM_RIGHT + half];
  const runsDown = below(found, FROM_ABOVE + half, 1) | found[FROM_BELOW + half];
  const firesAcross = firing | onRight(firing);
  const firesDown = firing | below(tiles, FIRING + half, 1);
  found[ACROSS + half] = (runsAcross | firesAcross) & loose & onRight(loose);
  found[DOWN + half] = (runsDown | firesDown) & loose & below(tiles, LOOSE + half, 1);
}

function markFusions(board: Board, laws: Laws): void {
  for (let from = 0; from < CELL_COUNT; from++) {
    if (!explodes(board[from])) continue;
    for (const to of neighboursOf(from)) {
      if (to > from && canFuse(board, { from, to }, laws)) add(found, setOf({ from, to }), from);
    }
  }
}

let lastBoard: Board | null = null;
let lastLaws: Laws | null = null;

/** Valid until the next call. A turn asks all three questions below of one board. */
function searchSwaps(board: Board, laws: Laws): Bitboards {
  if (board === lastBoard && laws === lastLaws) return found;
  const tiles = bitboardsOf(board);
  const hasWildcard = (tiles[WILDCARDS] | tiles[WILDCARDS + 1]) !== 0;
  found.fill(0);
  for (const colour of COLOURS) {
    markLandings(tiles, gemsOf(colour), fitting(colour), fitting(colour));
    if (!hasWildcard) continue;
    // Wildcards alone make no run, so one of the other two must be a gem.
    markLandings(tiles, WILDCARDS, gemsOf(colour), fitting(colour));
    markLandings(tiles, WILDCARDS, fitting(colour), gemsOf(colour));
  }
  markSwaps(tiles, 0);
  markSwaps(tiles, 1);
  if (laws.pairsFuse) markFusions(board, laws);
  lastBoard = board;
  lastLaws = laws;
  return found;
}

const isFree = ({ from, to }: Move, locked: readonly Cell[]): boolean =>
  locked.length === 0 || !(locked.includes(from) || locked.includes(to));

export const NO_LOCKS: readonly Cell[] = [];

/** The three questions below are asked of a board at rest. */
export function isLegalMove(
  board: Board,
  move: Move,
  locked = NO_LOCKS,
  laws = USUAL_LAWS,
): boolean {
  if (!areNeighbours(move.from, move.to) || !isFree(move, locked)) return false;
  return has(searchSwaps(board, laws), setOf(move), Math.min(move.from, move.to));
}

export function hasLegalMove(board: Board, locked = NO_LOCKS, laws = USUAL_LAWS): boolean {
  if (locked.length > 0) return legalMoves(board, locked, laws).length > 0;
  const swaps = searchSwaps(board, laws);
  return (swaps[ACROSS] | swaps[ACROSS + 1] | swaps[DOWN] | swaps[DOWN + 1]) !== 0;
}

/** In the order of SWAPS. */
export function legalMoves(board: Board, locked = NO_LOCKS, laws = USUAL_LAWS): Move[] {
  const swaps = searchSwaps(board, laws);
  const moves: Move[] = [];
  for (let half = 0; half < 2; half++) {
    const across = swaps[ACROSS + half];
    const down = swaps[DOWN + half];
    for (let rest = across | down; rest !== 0; rest = withoutFirst(rest)) {
      const cell = firstCell(rest, half);
      if (across & bitOf(cell)) moves.push(SWAPS[ACROSS_FROM[cell]]);
      if (down & bitOf(cell)) moves.push(SWAPS[DOWN_FROM[cell]]);
    }
  }
  return locked.length === 0 ? moves : moves.filter((move) => isFree(move, locked));
}
