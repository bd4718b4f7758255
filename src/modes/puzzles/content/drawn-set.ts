interface DrawnPuzzle {
  readonly name: string;
  /** The fewest that empty the board. */
  readonly moves: number;
  /** Only the rows and columns in use, as `drawnBoard` reads them. */
  readonly drawing: string;
}

export interface DrawnSet {
  readonly name: string;
  readonly summary: string;
  readonly puzzles: readonly DrawnPuzzle[];
}
