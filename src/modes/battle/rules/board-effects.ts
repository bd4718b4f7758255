/** What effects do to the board. The turn then clears whatever they blasted or lined up. */
import { CELLS, columnOf, rowOf, ROWS, SIZE, type Board, type Cell } from '../../../engine/board';
import { createTile, type Face, type Tile } from '../../../engine/tile';
import type { Draft } from './draft';
import type { BoardEffect, Effect } from './language';
import type { Cause } from './state';

const fromMiddle = (line: number): number => Math.abs(2 * line - (SIZE - 1));
const offCentre = (cell: Cell): number => fromMiddle(rowOf(cell)) + fromMiddle(columnOf(cell));
const CENTRE_OUTWARDS = CELLS.toSorted((a, b) => offCentre(a) - offCentre(b));

/** The specials that have a colour, and so can be made plain without lining anything up. */
export const dullableCells = (board: Board): Cell[] =>
  CELLS.filter((cell) => board[cell]?.colour != null && board[cell].kind !== 'plain');

/** Whether an effect can start a clear. A planted Wildcard may complete a run. */
export const mayClear = (effect: Effect): boolean =>
  effect.type === 'blast' ||
  effect.type === 'convert' ||
  (effect.type === 'plant' && effect.kind === 'wildcard');

function cellsOf(board: Board, effect: BoardEffect, aim?: readonly Cell[]): readonly Cell[] {
  switch (effect.type) {
    case 'convert':
      return aim ?? [];
    case 'blast':
      return aim ?? ROWS[SIZE - 1];
    case 'plant':
      return (aim ?? CENTRE_OUTWARDS)
        .filter((cell) => board[cell]?.kind === 'plain')
        .slice(0, effect.count);
    case 'dull':
      return dullableCells(board);
  }
}

function faceAfter(tile: Tile, effect: BoardEffect): Face {
  const { colour } = tile;
  if (colour === null || effect.type === 'blast') return tile;
  if (effect.type === 'convert') return { kind: tile.kind, colour: effect.to };
  const kind = effect.type === 'dull' ? 'plain' : effect.kind;
  return kind === 'hypercube' || kind === 'wildcard' || kind === 'rainbow'
    ? { kind, colour: null }
    : { kind, colour };
}

export function changeBoard(
  draft: Pick<Draft, 'board' | 'trigger' | 'events'>,
  effect: BoardEffect,
  cause: Cause,
  aim?: readonly Cell[],
): void {
  const cells = cellsOf(draft.board, effect, aim);
  if (cells.length === 0) return;
  draft.events.push({ type: 'boardChanged', change: effect.type, cells, cause });
  if (effect.type === 'blast') {
    const earlier = draft.trigger?.type === 'blast' ? draft.trigger.cells : [];
    draft.trigger = { type: 'blast', cells: [...earlier, ...cells] };
    return;
  }
  // A changed tile keeps its id, and with it any fuse.
  draft.board = draft.board.map((tile, cell) =>
    tile && cells.includes(cell) ? createTile(tile.id, faceAfter(tile, effect)) : tile,
  );
}
