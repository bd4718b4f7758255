import { cellAt, columnOf, rowOf, type Cell, type Move } from '../../engine/board';

/** A tile being carried towards a neighbour. `share` is how much of the way it has gone. */
export interface Drag extends Move {
  readonly share: number;
}

/** How far, in cells, a drag goes before it becomes a swap. */
export const SWAP_DISTANCE = 0.45;

/**
 * Where a pointer is taking the tile on `from`, given how far it has moved in cells. However far
 * it goes, the answer is a neighbour or nothing.
 */
export function dragOf(from: Cell, across: number, down: number): Drag | null {
  const sideways = Math.abs(across) >= Math.abs(down);
  const to = sideways
    ? cellAt(rowOf(from), columnOf(from) + Math.sign(across))
    : cellAt(rowOf(from) + Math.sign(down), columnOf(from));
  if (to === null || to === from) return null;
  return { from, to, share: Math.min(1, Math.abs(sideways ? across : down)) };
}

const ARROWS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const isArrow = (key: string): boolean => key in ARROWS;

/** The cell that a key leads to: the same one at an edge, and null for a key that leads nowhere. */
export function cellAfterKey(cell: Cell, key: string): Cell | null {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  if (isArrow(key)) return cellAt(row + ARROWS[key][0], column + ARROWS[key][1]) ?? cell;
  if (key === 'Home' || key === 'End') return cellAt(row, key === 'Home' ? 0 : 7);
  if (key === 'PageUp' || key === 'PageDown') return cellAt(key === 'PageUp' ? 0 : 7, column);
  return null;
}

/** Takes the place of swapping, on a board that is being painted. */
export interface Stroke {
  begin(): void;
  paint(cells: readonly Cell[]): void;
  end(): void;
}
