/** Reads a board written in the notation, forgivingly, and names the row of any mistake. */
import { rowOf, SIZE, type Board } from './board';
import { InputError, quote } from './input-error';
import { printCell, printTile } from './notation';
import { findRuns } from './runs';
import { COLOUR_NAMES, COLOURLESS_KINDS, COLOURS, createTile, GEM_KINDS, type Face } from './tile';
import { counted } from './words';

export const FACES: readonly Face[] = [
  ...GEM_KINDS.flatMap((kind) => COLOURS.map((colour) => ({ kind, colour }))),
  ...COLOURLESS_KINDS.map((kind) => ({ kind, colour: null })),
];

const FACE_BY_TEXT = new Map(FACES.map((face) => [printTile(face).toLowerCase(), face]));

const rowName = (row: number): string => `Row ${row + 1} from the top (rank ${SIZE - row})`;

function parseRow(text: string, row: number): Face[] {
  const tokens = text.match(/[^\s,][fsx]?/giu) ?? [];
  const faces = tokens.map((token) => {
    const face = FACE_BY_TEXT.get(token.toLowerCase());
    if (face) return face;
    throw new InputError(
      `${rowName(row)} has ${quote(token)}, which is not a tile. ` +
        'Use R O Y G C B P, each with an optional f, s or x, or H, W or Z.',
    );
  });
  if (faces.length === SIZE) return faces;
  throw new InputError(`${rowName(row)} has ${counted(faces.length, 'tile')}, but needs ${SIZE}.`);
}

/** Reads a full board that may hold runs, as one does in mid-cascade. */
export function parsePosition(text: string): Board {
  const rows = text.split(/[/\n\r\v\f\u0085\u2028\u2029]/).filter((row) => /[^\s,]/.test(row));
  const faces = rows.slice(0, SIZE).flatMap(parseRow);
  if (rows.length !== SIZE) {
    const cause =
      rows.length < SIZE ? `row ${rows.length + 1} is missing` : 'row 9 is one too many';
    throw new InputError(`A board has ${SIZE} rows and this one has ${rows.length}: ${cause}.`);
  }
  return faces.map((face, cell) => createTile(cell, face));
}

/** Reads a board at rest. */
export function parseBoard(text: string): Board {
  const board = parsePosition(text);
  const [run] = findRuns(board);
  if (!run) return board;
  const [first, last] = [run.cells[0], run.cells[run.cells.length - 1]];
  throw new InputError(
    `${rowName(rowOf(first))} already holds a run: ${COLOUR_NAMES[run.colour]} from ` +
      `${printCell(first)} to ${printCell(last)}. A board must start at rest.`,
  );
}
