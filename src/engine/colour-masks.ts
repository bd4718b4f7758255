import { CELL_COUNT, CELLS, columnOf, rowOf, SIZE, type Board } from './board';

/**
 * The colours that a tile can stand for, one bit each. A gem has one bit, a Wildcard all seven
 * and an eighth that marks it as no real gem, and anything else none.
 */
export type ColourMask = number;

export const WILDCARD_MASK: ColourMask = 0xff;

/** The colour bit in which three tiles make a run, or 0. Wildcards alone make none. */
export function runColour(a: ColourMask, b: ColourMask, c: ColourMask): ColourMask {
  const shared = a & b & c;
  return shared === WILDCARD_MASK ? 0 : shared;
}

/**
 * A board's masks inside a margin of zeros, so that looking two cells away needs no test for the
 * edge. An index into it is a place.
 */
export type MaskGrid = Readonly<Uint8Array>;

const MARGIN = 2;
/** The steps from a place to its neighbours. One row's right margin is the next one's left. */
export const ACROSS = 1;
export const DOWN = SIZE + MARGIN;

/** The place of each cell. */
export const PLACES = CELLS.map((cell) => (rowOf(cell) + MARGIN) * DOWN + columnOf(cell));

const masks = new Uint8Array((SIZE + 2 * MARGIN) * DOWN);
let maskedBoard: Board | null = null;

/**
 * Valid until the next call. A step asks several questions of one board and boards never change,
 * so the last answer is kept.
 */
export function colourMasks(board: Board): MaskGrid {
  if (board === maskedBoard) return masks;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const tile = board[cell];
    let mask = 0;
    if (tile !== null && tile.colour !== null) mask = 1 << tile.colour;
    else if (tile?.kind === 'wildcard') mask = WILDCARD_MASK;
    masks[PLACES[cell]] = mask;
  }
  maskedBoard = board;
  return masks;
}
