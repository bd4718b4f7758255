import { COLUMNS, ROWS, SIZE, type Board, type Cell } from './board';
import { colourMasks, runColour, WILDCARD_MASK, type ColourMask } from './colour-masks';
import { COLOURS, type Colour } from './tile';

export const SHORTEST_RUN = 3;

/** A longest unbroken line of three or more of one colour, its cells in reading order. */
export interface Run {
  readonly colour: Colour;
  readonly cells: readonly Cell[];
}

/** Runs of one colour that share a cell. */
export interface Match {
  readonly colour: Colour;
  readonly runs: readonly Run[];
}

const LINES = [...ROWS, ...COLUMNS];

/** The bits of all colours that have a run in the line. Most lines have none, so this comes first. */
function runColoursIn(masks: Readonly<Uint8Array>, line: readonly Cell[]): ColourMask {
  let colours = 0;
  let beforeLast = masks[line[0]];
  let last = masks[line[1]];
  for (let index = 2; index < SIZE; index++) {
    const mask = masks[line[index]];
    colours |= runColour(beforeLast, last, mask);
    beforeLast = last;
    last = mask;
  }
  return colours;
}

export function hasRun(board: Board): boolean {
  const masks = colourMasks(board);
  for (const line of LINES) if (runColoursIn(masks, line) !== 0) return true;
  return false;
}

export function findRuns(board: Board): Run[] {
  const masks = colourMasks(board);
  const runs: Run[] = [];
  for (const line of LINES) {
    const colours = runColoursIn(masks, line);
    if (colours === 0) continue;
    for (const colour of COLOURS) {
      const bit = 1 << colour;
      if ((colours & bit) === 0) continue;
      let start = 0;
      for (let end = 0; end <= SIZE; end++) {
        if (end < SIZE && (masks[line[end]] & bit) !== 0) continue;
        if (end - start >= SHORTEST_RUN) {
          const cells = line.slice(start, end);
          if (cells.some((cell) => masks[cell] !== WILDCARD_MASK)) runs.push({ colour, cells });
        }
        start = end + 1;
      }
    }
  }
  return runs;
}

const crosses = (a: Run, b: Run): boolean =>
  a.colour === b.colour && a.cells.some((cell) => b.cells.includes(cell));

/** All matches on the board, in colour order. */
export function findMatches(board: Board): Match[] {
  let matches: Match[] = [];
  for (const run of findRuns(board)) {
    const apart: Match[] = [];
    const runs: Run[] = [];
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
