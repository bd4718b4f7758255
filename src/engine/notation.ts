/** Cells, moves, tiles and boards as text: printed one way, and read forgivingly. */
import { columnOf, rowOf, ROWS, SIZE, type Board, type Cell, type Move } from './board';
import { inAscii } from './in-ascii';
import { InputError } from './input-error';
import { findRuns } from './runs';
import { COLOURLESS_KINDS, COLOURS, createTile, GEM_KINDS, type Face } from './tile';
import type { TileKind } from './tile';

/** A `row` is counted from 0 at the top. */
export type NotationProblem =
  | { readonly type: 'notACell' | 'notAMove'; readonly text: string }
  | { readonly type: 'seedTooLong'; readonly length: number; readonly most: number }
  | { readonly type: 'notATile' | 'notATileOrGap'; readonly row: number; readonly text: string }
  | { readonly type: 'wrongRowLength'; readonly row: number; readonly count: number }
  | { readonly type: 'wrongRowCount'; readonly count: number }
  | { readonly type: 'startsWithRun'; readonly cells: readonly Cell[] }
  | { readonly type: 'unsupportedTile'; readonly cell: Cell };

declare module './problem' {
  interface ProblemKinds {
    notation: NotationProblem;
  }
}

const LONGEST_SEED = 200;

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
  rock: 'K',
  idol: 'I',
  moss: 'M',
};

export function printCell(cell: Cell): string {
  return `${FILES[columnOf(cell)]}${SIZE - rowOf(cell)}`;
}

export function printMove({ from, to }: Move): string {
  return `${printCell(from)}-${printCell(to)}`;
}

/** An empty cell is a dot. */
export function printTile(face: Face | null): string {
  if (face === null) return '.';
  return (face.colour === null ? '' : COLOUR_LETTERS[face.colour]) + KIND_LETTERS[face.kind];
}

export function printBoard(board: Board): string {
  return ROWS.map((row) => row.map((cell) => printTile(board[cell])).join('')).join('/');
}

export function parseCell(text: string): Cell {
  const [, file, rank] = /^([a-h])([1-8])$/.exec(text.trim().toLowerCase()) ?? [];
  if (!file) throw new InputError({ type: 'notACell', text });
  return (SIZE - Number(rank)) * SIZE + FILES.indexOf(file);
}

/** Reads any two cells. Whether they may swap is a matter for the rules. */
export function parseMove(text: string): Move {
  const [, from, to] = /^([a-z]\d+)[\s,\p{Dash}]*([a-z]\d+)$/iu.exec(inAscii(text).trim()) ?? [];
  if (!from) throw new InputError({ type: 'notAMove', text });
  return { from: parseCell(from), to: parseCell(to) };
}

export function parseSeed(text: string): string {
  const length = [...text].length;
  if (length <= LONGEST_SEED) return text;
  throw new InputError({ type: 'seedTooLong', length, most: LONGEST_SEED });
}

export const FACES: readonly Face[] = [
  ...GEM_KINDS.flatMap((kind) => COLOURS.map((colour) => ({ kind, colour }))),
  ...COLOURLESS_KINDS.map((kind) => ({ kind, colour: null })),
];

const FACE_BY_TEXT = new Map(FACES.map((face) => [printTile(face).toLowerCase(), face]));

function parseRow(text: string, row: number, mayHaveGaps: boolean): (Face | null)[] {
  const tokens = text.match(/[^\s,][fsx]?/giu) ?? [];
  const faces = tokens.map((token) => {
    const face = FACE_BY_TEXT.get(token.toLowerCase());
    if (face) return face;
    if (mayHaveGaps && token === '.') return null;
    throw new InputError({ type: mayHaveGaps ? 'notATileOrGap' : 'notATile', row, text: token });
  });
  if (faces.length === SIZE) return faces;
  throw new InputError({ type: 'wrongRowLength', row, count: faces.length });
}

/** Reads a board, which may hold runs as in mid-cascade. An error names the row at fault. */
export function parsePosition(text: string, mayHaveGaps = false): Board {
  const rows = text.split(/[/\n\r\v\f\u0085\u2028\u2029]/).filter((row) => /[^\s,]/.test(row));
  const faces = rows.slice(0, SIZE).flatMap((row, index) => parseRow(row, index, mayHaveGaps));
  if (rows.length !== SIZE) throw new InputError({ type: 'wrongRowCount', count: rows.length });
  return faces.map((face, cell) => face && createTile(cell, face));
}

/** Reads a board at rest. */
export function parseBoard(text: string, mayHaveGaps = false): Board {
  const board = parsePosition(text, mayHaveGaps);
  const [run] = findRuns(board);
  if (!run) return board;
  throw new InputError({ type: 'startsWithRun', cells: run.cells });
}

/** The seed of an unsaved game and of `gemmatch trace` when none is given. */
export const FIXED_SEED = '';
