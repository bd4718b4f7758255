/**
 * Bitboards: sets of cells with one bit for each, so that one `&` asks a question of many cells.
 * JavaScript's bit operators take 32 bits, so a set is two words: the top four rows and the bottom four.
 */
import { SIZE, type Board, type Cell } from './board';
import { COLOURS, firesOnSwap, isBreakable, type Tile } from './tile';

/** Four rows, with the first cell in the lowest bit. */
export type Word = number;
const WORD_CELLS = 32;

/** Several sets. A zero lies on each side of a set's two words, and stands for what is off the board. */
export type Bitboards = Readonly<Int32Array>;

/** The index of a set's top word. Add a half, 0 or 1, for the index of either word. */
export const setNumber = (number: number): number => 3 * number + 1;
export const createBitboards = (sets: number): Int32Array => new Int32Array(setNumber(sets));

const halfOf = (cell: Cell): number => cell >> 5;
/** A shift counts modulo 32, so this is right in either half. */
export const bitOf = (cell: Cell): Word => 1 << cell;

export const has = (sets: Bitboards, set: number, cell: Cell): boolean =>
  (sets[set + halfOf(cell)] & bitOf(cell)) !== 0;

export function add(sets: Int32Array, set: number, cell: Cell): void {
  sets[set + halfOf(cell)] |= bitOf(cell);
}

export const firstCell = (word: Word, half: number): Cell =>
  half * WORD_CELLS + 31 - Math.clz32(word & -word);
export const withoutFirst = (word: Word): Word => word & (word - 1);

/** The cells that have one of a word's cells on their left, or on their right. */
export const onLeft = (word: Word): Word => (word << 1) & ~0x01010101;
export const onRight = (word: Word): Word => (word >>> 1) & 0x7f7f7f7f;

/** The same for some rows up or down, which may reach into the next word. */
export const above = (sets: Bitboards, index: number, rows: number): Word =>
  (sets[index] << (rows * SIZE)) | (sets[index - 1] >>> (WORD_CELLS - rows * SIZE));
export const below = (sets: Bitboards, index: number, rows: number): Word =>
  (sets[index] >>> (rows * SIZE)) | (sets[index + 1] << (WORD_CELLS - rows * SIZE));

export const WILDCARDS = setNumber(0);
/** The tiles that can be swapped, and those of them that need no run. */
export const LOOSE = setNumber(1);
export const FIRING = setNumber(2);
export const gemsOf = (colour: number): number => setNumber(3 + colour);
/** A colour's gems and the Wildcards. */
export const fitting = (colour: number): number => setNumber(3 + COLOURS.length + colour);

const tiles = createBitboards(3 + 2 * COLOURS.length);

function addColourless(tile: Tile | null, cell: Cell): void {
  if (tile === null || isBreakable(tile)) tiles[LOOSE + halfOf(cell)] &= ~bitOf(cell);
  else if (tile.kind === 'wildcard') add(tiles, WILDCARDS, cell);
  else if (firesOnSwap(tile)) add(tiles, FIRING, cell);
}

function readHalf(board: Board, half: number): void {
  tiles[LOOSE + half] = ~0;
  tiles[WILDCARDS + half] = tiles[FIRING + half] = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) tiles[gemsOf(colour) + half] = 0;
  for (let cell = half * WORD_CELLS; cell < (half + 1) * WORD_CELLS; cell++) {
    const tile = board[cell];
    if (tile === null || tile.colour === null) addColourless(tile, cell);
    else tiles[gemsOf(tile.colour) + half] |= bitOf(cell);
  }
  for (let colour = 0; colour < COLOURS.length; colour++) {
    tiles[fitting(colour) + half] = tiles[gemsOf(colour) + half] | tiles[WILDCARDS + half];
  }
}

let lastBoard: Board | null = null;

/**
 * A board's tiles, in the sets above. It is valid until the next call. A step asks several questions
 * of one board and boards never change, so the last answer is kept.
 */
export function bitboardsOf(board: Board): Bitboards {
  if (board === lastBoard) return tiles;
  readHalf(board, 0);
  readHalf(board, 1);
  lastBoard = board;
  return tiles;
}
