import { COLUMNS, ROWS, SIZE, type Board, type Cell } from './board';
import { ACROSS, colourMasks, DOWN, PLACES, runColour, WILDCARD_MASK } from './colour-masks';
import type { ColourMask, MaskGrid } from './colour-masks';
import { COLOURS, type Colour } from './tile';

export const SHORTEST_RUN = 3;

/** A longest unbroken line of three or more of one colour, its cells in reading order. */
export interface GemRun {
  readonly colour: Colour;
  readonly cells: readonly Cell[];
}

/** Runs of one colour that share a cell. */
export interface Match {
  readonly colour: Colour;
  readonly runs: readonly GemRun[];
}

interface Line {
  readonly cells: readonly Cell[];
  /** Its first place in a mask grid, and the step to the next. */
  readonly start: number;
  readonly step: number;
}

const LINES: readonly Line[] = [
  ...ROWS.map((cells) => ({ cells, start: PLACES[cells[0]], step: ACROSS })),
  ...COLUMNS.map((cells) => ({ cells, start: PLACES[cells[0]], step: DOWN })),
];

/** The bits of all colours that have a run in the line. Most lines have none, so this comes first. */
function runColoursIn(masks: MaskGrid, { start, step }: Line): ColourMask {
  let colours = 0;
  let beforeLast = masks[start];
  let last = masks[start + step];
  for (let index = 2; index < SIZE; index++) {
    const mask = masks[start + index * step];
    colours |= runColour(beforeLast, last, mask);
    beforeLast = last;
    last = mask;
  }
  return colours;
}

export function hasRun(board: Board): boolean {
  const masks = colourMasks(board);
  return LINES.some((line) => runColoursIn(masks, line) !== 0);
}

function addRuns(runs: GemRun[], masks: MaskGrid, line: Line, colour: Colour): void {
  let first = 0;
  let hasGem = false;
  // The place after the last is in the margin, which ends a run at the edge like any other.
  for (let index = 0; index <= SIZE; index++) {
    const mask = masks[line.start + index * line.step];
    if ((mask & (1 << colour)) !== 0) {
      hasGem ||= mask !== WILDCARD_MASK;
      continue;
    }
    if (hasGem && index - first >= SHORTEST_RUN) {
      runs.push({ colour, cells: line.cells.slice(first, index) });
    }
    first = index + 1;
    hasGem = false;
  }
}

export function findRuns(board: Board): GemRun[] {
  const masks = colourMasks(board);
  const runs: GemRun[] = [];
  for (const line of LINES) {
    const colours = runColoursIn(masks, line);
    if (colours === 0) continue;
    for (const colour of COLOURS) {
      if ((colours & (1 << colour)) !== 0) addRuns(runs, masks, line, colour);
    }
  }
  return runs;
}

const crosses = (a: GemRun, b: GemRun): boolean =>
  a.colour === b.colour && a.cells.some((cell) => b.cells.includes(cell));

/** All matches on the board, in colour order. */
export function findMatches(board: Board): Match[] {
  let matches: Match[] = [];
  for (const run of findRuns(board)) {
    const apart: Match[] = [];
    const runs: GemRun[] = [];
    for (const match of matches) {
      if (match.runs.some((other) => crosses(run, other))) runs.push(...match.runs);
      else apart.push(match);
    }
    runs.push(run);
    apart.push({ colour: run.colour, runs });
    matches = apart;
  }
  return matches.length > 1 ? matches.sort((a, b) => a.colour - b.colour) : matches;
}
