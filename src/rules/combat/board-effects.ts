/** What abilities do to the board. The turn then clears whatever they blasted or lined up. */
import { CELLS, cellsOfColour, columnOf, COLUMNS, rowOf, ROWS, SIZE } from '../board';
import type { Board, Cell } from '../board';
import { createTile, type Face, type Tile } from '../tile';
import { STRIKE_COLOUR, type BoardEffect } from './definitions';
import type { Scene } from './scene';

const fromMiddle = (line: number): number => Math.abs(2 * line - (SIZE - 1));
const offCentre = (cell: Cell): number => fromMiddle(rowOf(cell)) + fromMiddle(columnOf(cell));
const CENTRE_OUTWARDS = CELLS.toSorted((a, b) => offCentre(a) - offCentre(b));

/** The line with the most purple gems. A tie goes to the later, and so to the lower row. */
function richestLine(board: Board, lines: readonly (readonly Cell[])[]): readonly Cell[] {
  const purples = (line: readonly Cell[]): number =>
    line.filter((cell) => board[cell]?.colour === STRIKE_COLOUR).length;
  return lines.reduce((best, line) => (purples(line) >= purples(best) ? line : best));
}

function cellsOf(board: Board, effect: BoardEffect): readonly Cell[] {
  switch (effect.type) {
    case 'convert':
      return cellsOfColour(board, effect.from);
    case 'blast':
      return richestLine(board, effect.line === 'row' ? ROWS : COLUMNS);
    case 'plant':
      return CENTRE_OUTWARDS.filter((cell) => board[cell]?.kind === 'plain').slice(0, effect.count);
  }
}

function faceAfter(tile: Tile, effect: BoardEffect): Face {
  if (tile.colour === null || effect.type === 'blast') return tile;
  return effect.type === 'convert'
    ? { kind: tile.kind, colour: effect.to }
    : { kind: effect.kind, colour: tile.colour };
}

export function changeBoard(scene: Scene, effect: BoardEffect): void {
  const cells = cellsOf(scene.board, effect);
  scene.events.push({ type: 'boardChanged', change: effect.type, cells });
  if (effect.type === 'blast') {
    const earlier = scene.trigger?.type === 'blast' ? scene.trigger.cells : [];
    scene.trigger = { type: 'blast', cells: [...earlier, ...cells] };
    return;
  }
  // A changed tile keeps its id, and with it any fuse.
  scene.board = scene.board.map((tile, cell) =>
    tile && cells.includes(cell) ? createTile(tile.id, faceAfter(tile, effect)) : tile,
  );
}
