/** Cells, moves, tiles and boards as text: printed one way, and read forgivingly. */
import { columnOf, rowOf, ROWS, SIZE, type Board, type Cell, type Move } from './board';
import { InputError, quote } from './input-error';
import { findRuns } from './runs';
import { COLOUR_IDS, COLOURLESS_KINDS, COLOURS, createTile, GEM_KINDS, type Face } from './tile';
import type { TileKind } from './tile';
import { counted } from './words';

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

export const FACES: readonly Face[] = [
  ...GEM_KINDS.flatMap((kind) => COLOURS.map((colour) => ({ kind, colour }))),
  ...COLOURLESS_KINDS.map((kind) => ({ kind, colour: null })),
];

const FACE_BY_TEXT = new Map(FACES.map((face) => [printTile(face).toLowerCase(), face]));

export const rowName = (row: number): string => `Row ${row + 1} from the top (rank ${SIZE - row})`;

function parseRow(text: string, row: number, mayHaveGaps: boolean): (Face | null)[] {
  const tokens = text.match(/[^\s,][fsx]?/giu) ?? [];
  const faces = tokens.map((token) => {
    const face = FACE_BY_TEXT.get(token.toLowerCase());
    if (face) return face;
    if (mayHaveGaps && token === '.') return null;
    throw new InputError(
      `${rowName(row)} has ${quote(token)}, which is not a tile. ` +
        'Use R O Y G C B P, each with an optional f, s or x, or H, W or Z.' +
        (mayHaveGaps ? ' A dot is an empty cell.' : ''),
    );
  });
  if (faces.length === SIZE) return faces;
  throw new InputError(`${rowName(row)} has ${counted(faces.length, 'tile')}, but needs ${SIZE}.`);
}

/** Reads a board, which may hold runs as in mid-cascade. An error names the row at fault. */
export function parsePosition(text: string, mayHaveGaps = false): Board {
  const rows = text.split(/[/\n\r\v\f\u0085\u2028\u2029]/).filter((row) => /[^\s,]/.test(row));
  const faces = rows.slice(0, SIZE).flatMap((row, index) => parseRow(row, index, mayHaveGaps));
  if (rows.length !== SIZE) {
    const cause =
      rows.length < SIZE ? `row ${rows.length + 1} is missing` : 'row 9 is one too many';
    throw new InputError(`A board has ${SIZE} rows and this one has ${rows.length}: ${cause}.`);
  }
  return faces.map((face, cell) => face && createTile(cell, face));
}

/** Reads a board at rest. */
export function parseBoard(text: string, mayHaveGaps = false): Board {
  const board = parsePosition(text, mayHaveGaps);
  const [run] = findRuns(board);
  if (!run) return board;
  const [first, last] = [run.cells[0], run.cells[run.cells.length - 1]];
  throw new InputError(
    `${rowName(rowOf(first))} already holds a run: ${COLOUR_IDS[run.colour]} from ` +
      `${printCell(first)} to ${printCell(last)}. A board must start at rest.`,
  );
}

/** The seed of an unsaved game and of `gemmatch trace` when none is given. */
export const FIXED_SEED = '';
