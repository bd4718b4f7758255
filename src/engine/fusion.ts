/** Two specials that are swapped with each other, in a game whose laws let them fuse. */
import type { Blast } from './blasts';
import { cellsAround, cellsOfColour, countColours, type Board, type Move } from './board';
import type { Laws } from './laws';
import { COLOURS, explodes, firesOnSwap } from './tile';

/** Two that both fire on a swap already clear the whole board. */
export function canFuse(board: Board, { from, to }: Move, laws: Laws): boolean {
  if (!laws.pairsFuse || !explodes(board[from]) || !explodes(board[to])) return false;
  return !firesOnSwap(board[from]) || !firesOnSwap(board[to]);
}

export function fusedBlasts(board: Board, { from, to }: Move, { flameReach }: Laws): Blast[] {
  const pair = [board[to], board[from]];
  const flames = pair.flatMap((tile) => (tile?.kind === 'flame' ? [tile.colour] : []));
  const flameAt = (origin: number, reach: number): Blast => ({
    kind: 'flame',
    origin,
    colour: null,
    cells: cellsAround(origin, reach),
  });
  if (flames.length === 2) return [flameAt(to, flameReach + 1)];
  if (flames.length === 1) {
    return cellsOfColour(board, flames[0]).map((cell) => flameAt(cell, flameReach));
  }

  const counts = countColours(board);
  const stars = pair.flatMap((tile) => (tile?.kind === 'star' ? [tile.colour] : []));
  const commonest = COLOURS.toSorted((a, b) => counts[b] - counts[a]);
  return [...new Set([...(stars.length === 2 ? stars : []), ...commonest])]
    .slice(0, 2)
    .map((colour) => ({ kind: 'star', origin: to, colour, cells: cellsOfColour(board, colour) }));
}
