import { COLOURS, type Colour, type Tile } from './tile';

export const SIZE = 8;
export const CELL_COUNT = SIZE * SIZE;

/** A place on the board, counted in reading order: 0 is a8 and 63 is h1. */
export type Cell = number;

/** One entry for each cell. At rest, only a hole or a board that is never refilled has empty ones. */
export type Board = readonly (Tile | null)[];

/** The tile on `from` is moved to `to`. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

/** Counted from the top. */
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);
export const columnOf = (cell: Cell): number => cell % SIZE;

export function cellAt(row: number, column: number): Cell | null {
  const inside = row >= 0 && row < SIZE && column >= 0 && column < SIZE;
  return inside ? row * SIZE + column : null;
}

const lines = (lineOf: (cell: Cell) => number): readonly (readonly Cell[])[] =>
  Array.from({ length: SIZE }, (_, line) => CELLS.filter((cell) => lineOf(cell) === line));

export const ROWS = lines(rowOf);
export const COLUMNS = lines(columnOf);

export function isCell(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < CELL_COUNT;
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  const distance = Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
  return distance === 1 && isCell(a) && isCell(b);
}

/** The square around a cell, cut off at the edges. A reach of 1 is 3×3. */
export function cellsAround(centre: Cell, reach = 1): Cell[] {
  const cells: Cell[] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const cell = cellAt(rowOf(centre) + down, columnOf(centre) + across);
      if (cell !== null) cells.push(cell);
    }
  }
  return cells;
}

const NEIGHBOURS = CELLS.map((cell) =>
  [cell - SIZE, cell - 1, cell + 1, cell + SIZE].filter((other) => areNeighbours(cell, other)),
);

/** In reading order. */
export const neighboursOf = (cell: Cell): readonly Cell[] => NEIGHBOURS[cell];

export function swapTiles(board: Board, { from, to }: Move): Board {
  const swapped = board.slice();
  swapped[from] = board[to];
  swapped[to] = board[from];
  return swapped;
}

export function cellOfTile(board: Board, id: number | null): Cell | null {
  const cell = board.findIndex((tile) => tile?.id === id);
  return cell < 0 ? null : cell;
}

export function cellsOfColour(board: Board, colour: Colour): Cell[] {
  return CELLS.filter((cell) => board[cell]?.colour === colour);
}

/** A count for each colour, in colour order. */
export type ColourCounts = readonly number[];

export function countColours(tiles: Board): number[] {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const tile of tiles) if (tile !== null && tile.colour !== null) counts[tile.colour]++;
  return counts;
}

/** A tie goes to the earlier colour. */
export function leadingColour(counts: ColourCounts): Colour {
  return COLOURS.reduce((best, colour) => (counts[colour] > counts[best] ? colour : best));
}

/** The cell in the same row, as far from the other side. */
export const mirrorOf = (cell: Cell): Cell => cell + SIZE - 1 - 2 * columnOf(cell);
