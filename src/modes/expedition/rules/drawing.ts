/**
 * Reads a level's drawing. Its cells have spaces between them, and each is one of these:
 *
 *     .  a gem that is dealt     _  a hole      K  rock      I  idol      M  moss
 *     R, Gf, H and so on: that very tile
 *
 * A `1` or `2` after it lays frost beneath, and then an `@` chains it. Before either, the dot may go.
 */
import { CELLS, ROWS, SIZE, type Cell } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { FACES, printTile } from '../../../engine/notation';
import type { Terrain } from '../../../engine/terrain';
import { COLOURS, OBSTACLE_KINDS, type Colour, type Face } from '../../../engine/tile';

export interface Layout {
  /** Null in a hole, and where a gem is to be dealt. */
  readonly faces: readonly (Face | null)[];
  readonly terrain: Terrain;
}

export interface DrawnCell {
  readonly face: Face | null;
  readonly isHole: boolean;
  readonly frost: number;
  readonly isChained: boolean;
}

const OBSTACLE_FACES = OBSTACLE_KINDS.map((kind) => ({ kind, colour: null }));
const DRAWN_FACES = new Map([...FACES, ...OBSTACLE_FACES].map((face) => [printTile(face), face]));

function readCell(sign: string, cell: Cell): DrawnCell {
  if (sign === '_') return { face: null, isHole: true, frost: 0, isChained: false };
  const [whole, tile, frost, chain] = /^(?:\.|([A-Z][a-z]?))?([12])?(@)?$/.exec(sign) ?? [];
  const face = tile ? DRAWN_FACES.get(tile) : null;
  if (!whole || face === undefined) {
    throw new InputError({ type: 'unknownSign', cell, text: sign });
  }
  if (chain && face && face.kind !== 'plain') {
    throw new InputError({ type: 'cannotBeChained', cell, text: sign });
  }
  return { face, isHole: false, frost: Number(frost ?? 0), isChained: !!chain };
}

function readRow(text: string, row: number): DrawnCell[] {
  const signs = text.trim().split(/\s+/);
  if (signs.length === SIZE) return signs.map((sign, column) => readCell(sign, ROWS[row][column]));
  throw new InputError({ type: 'drawingWidth', row, count: signs.length });
}

export function readCells(drawing: string): DrawnCell[] {
  const rows = drawing.trim().split('\n');
  if (rows.length !== SIZE) throw new InputError({ type: 'drawingHeight', count: rows.length });
  return rows.flatMap(readRow);
}

/** The shortest way to write it. */
export function signOf({ face, isHole, frost, isChained }: DrawnCell): string {
  if (isHole) return '_';
  return `${face ? printTile(face) : ''}${frost || ''}${isChained ? '@' : ''}` || '.';
}

/** From the signs of the 64 cells, in reading order. */
export const drawingOf = (signs: readonly string[]): string =>
  ROWS.map((row) => row.map((cell) => signs[cell]).join(' ')).join('\n');

export function readDrawing(drawing: string): Layout {
  const cells = readCells(drawing);
  const where = (flag: 'isHole' | 'isChained'): Cell[] => CELLS.filter((cell) => cells[cell][flag]);
  return {
    faces: cells.map(({ face }) => face),
    terrain: {
      holes: where('isHole'),
      chains: where('isChained'),
      frost: cells.map(({ frost }) => frost),
      marked: null,
    },
  };
}

export const printColours = (colours: readonly Colour[]): string =>
  COLOURS.filter((colour) => colours.includes(colour))
    .map((colour) => printTile({ kind: 'plain', colour }))
    .join('');

export function readColours(letters: string): Colour[] {
  const colours = COLOURS.filter((colour) =>
    letters.includes(printTile({ kind: 'plain', colour })),
  );
  if (colours.length === letters.length) return colours;
  throw new InputError({ type: 'notColourLetters', text: letters });
}
