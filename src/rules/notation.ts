import { columnOf, rowOf, ROWS, SIZE, type Board, type Cell, type Move } from './board';
import { InputError, quote } from './input-error';
import type { Face, TileKind } from './tile';

export const LONGEST_SEED = 200;

const FILES = 'abcdefgh';
const COLOUR_LETTERS = 'ROYGCBP';
const KIND_LETTERS: Readonly<Record<TileKind, string>> = {
  plain: '',
  flame: 'f',
  star: 's',
  multiplier: 'x',
  hypercube: 'H',
  wildcard: 'W',
  rainbow: 'Z',
};

export function printCell(cell: Cell): string {
  return `${FILES[columnOf(cell)]}${SIZE - rowOf(cell)}`;
}

export function printMove({ from, to }: Move): string {
  return `${printCell(from)}-${printCell(to)}`;
}

/** An empty cell, seen only in the middle of a step, is a dot. */
export function printTile(face: Face | null): string {
  if (face === null) return '.';
  return (face.colour === null ? '' : COLOUR_LETTERS[face.colour]) + KIND_LETTERS[face.kind];
}

export function printBoard(board: Board): string {
  return ROWS.map((row) => row.map((cell) => printTile(board[cell])).join('')).join('/');
}

export function parseCell(text: string): Cell {
  const [, file, rank] = /^([a-h])([1-8])$/.exec(text.trim().toLowerCase()) ?? [];
  if (!file) throw new InputError(`${quote(text)} is not a cell. Cells run from a1 to h8.`);
  return (SIZE - Number(rank)) * SIZE + FILES.indexOf(file);
}

/** Reads any two cells. Whether they may swap is a matter for the rules. */
export function parseMove(text: string): Move {
  const [, from, to] = /^([a-z]\d+)[\s,\p{Dash}]*([a-z]\d+)$/iu.exec(text.trim()) ?? [];
  if (!from) throw new InputError(`${quote(text)} is not a move. Write two cells, such as c3-d3.`);
  return { from: parseCell(from), to: parseCell(to) };
}

export function parseSeed(text: string): string {
  const length = [...text].length;
  if (length <= LONGEST_SEED) return text;
  throw new InputError(`A seed has at most ${LONGEST_SEED} characters. This one has ${length}.`);
}
