import { CELL_COUNT, type Board } from './board';

/**
 * The colours that a tile can stand for, one bit each. A gem has one bit, a Hypercube or Rainbow
 * none, and a Wildcard all seven and an eighth that marks it as no real gem.
 */
export type ColourMask = number;

export const WILDCARD_MASK: ColourMask = 0xff;

/** The colour bit in which three tiles make a run, or 0. Wildcards alone make none. */
export function runColour(a: ColourMask, b: ColourMask, c: ColourMask): ColourMask {
  const shared = a & b & c;
  return shared === WILDCARD_MASK ? 0 : shared;
}

const masks = new Uint8Array(CELL_COUNT);
let maskedBoard: Board | null = null;

/**
 * A mask for each cell, valid until the next call. A step asks several questions of one board and
 * boards never change, so the last answer is kept.
 */
export function colourMasks(board: Board): Readonly<Uint8Array> {
  if (board === maskedBoard) return masks;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const tile = board[cell];
    if (tile === null) masks[cell] = 0;
    else if (tile.colour !== null) masks[cell] = 1 << tile.colour;
    else masks[cell] = tile.kind === 'wildcard' ? WILDCARD_MASK : 0;
  }
  maskedBoard = board;
  return masks;
}
