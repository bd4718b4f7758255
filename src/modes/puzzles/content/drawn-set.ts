import type { Message } from '../../../engine/message';

interface DrawnPuzzle {
  readonly name: Message;
  /** The fewest that empty the board. */
  readonly moves: number;
  /** Only the rows and columns in use, as `drawnBoard` reads them. */
  readonly drawing: string;
}

export interface DrawnSet {
  readonly name: Message;
  readonly summary: Message;
  readonly puzzles: readonly DrawnPuzzle[];
}
