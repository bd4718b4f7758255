/** A motif is a board's outline, with a figure in two parts on it. It is drawn, or made from a pattern. */
import { CELLS, columnOf, rowOf, SIZE, type Cell } from '../../../../engine/board';
import { pick, type Dice } from '../../../../engine/random';
import { PICTURES } from './pictures';

export interface Shape {
  readonly holes: readonly Cell[];
  readonly parts: readonly (readonly Cell[])[];
}

export interface Motif {
  /** What it shows, which becomes the last word of a level's name. */
  readonly noun: string;
  readonly shape: (dice: Dice) => Shape;
}

function shapeOf(signAt: (cell: Cell) => string): Shape {
  const [holes, ...parts] = [...'_xo'].map((sign) => CELLS.filter((cell) => signAt(cell) === sign));
  return { holes, parts };
}

const DRAWN = PICTURES.split('\n\n').flatMap((band) => {
  const [nouns, ...rows] = band
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return nouns.map((noun, index): Motif => ({
    noun,
    shape: () => shapeOf((cell) => rows[rowOf(cell)][index][columnOf(cell)]),
  }));
});

/** The top left quarter of a board, which is mirrored into the other three. */
type Quarter = `${string} ${string} ${string} ${string}`;

const OUTLINES: readonly Quarter[] = [
  '_... .... .... ....',
  '__.. _... .... ....',
  '..._ .... .... _...',
  '_.._ .... .... ....',
  '__.. .... .... _...',
  '.._. .... _... ....',
  '___. _... _... ....',
  '..__ .... .... ....',
];

const PATTERNS: Readonly<Record<string, Quarter>> = {
  Ring: '.... ...o ..ox .ox.',
  Frame: '.... .... ..oo ..ox',
  Cross: '.... ...o ...x .oxx',
  Target: '.... .ooo .o.. .o.x',
  Columns: '.... .o.x .o.x .o.x',
  Stripes: '.... ..oo .... .xxx',
  Window: '.... .oox .o.x .xxx',
  Corners: '.... .oo. .ox. ...x',
};

const HALF = SIZE / 2;
const fromEdge = (line: number): number => Math.min(line, SIZE - 1 - line);
const signIn = (quarter: Quarter, cell: Cell): string =>
  quarter.split(' ')[fromEdge(rowOf(cell))][fromEdge(columnOf(cell))];

/** The top and the bottom take their outlines separately, so there are many more shapes than outlines. */
const GENERATED = Object.entries(PATTERNS).map(([noun, pattern]): Motif => ({
  noun,
  shape(dice) {
    const [top, bottom] = [pick(dice, OUTLINES), pick(dice, OUTLINES)];
    return shapeOf((cell) =>
      signIn(rowOf(cell) < HALF ? top : bottom, cell) === '_' ? '_' : signIn(pattern, cell),
    );
  },
}));

export const MOTIFS: readonly Motif[] = [...DRAWN, ...GENERATED];
