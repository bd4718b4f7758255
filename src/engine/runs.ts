import { above, below, bitboardsOf, firstCell, fitting, gemsOf, has } from './bitboards';
import { onLeft, onRight, withoutFirst, type Bitboards } from './bitboards';
import { columnOf, COLUMNS, rowOf, ROWS, SIZE, type Board, type Cell } from './board';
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

/** Adds the run that starts at that place in a line, unless it is all Wildcards. */
function addRun(
  runs: GemRun[],
  tiles: Bitboards,
  colour: Colour,
  line: readonly Cell[],
  first: number,
): void {
  let end = first;
  let hasGem = false;
  for (; end < SIZE && has(tiles, fitting(colour), line[end]); end++) {
    hasGem ||= has(tiles, gemsOf(colour), line[end]);
  }
  if (hasGem) runs.push({ colour, cells: line.slice(first, end) });
}

const lineOf = ({ cells: [first, second] }: GemRun): number =>
  second === first + 1 ? rowOf(first) : SIZE + columnOf(first);

function searchRuns(tiles: Bitboards): GemRun[] {
  const runs: GemRun[] = [];
  for (const colour of COLOURS) {
    for (let half = 0; half < 2; half++) {
      const index = fitting(colour) + half;
      const fits = tiles[index];
      // A run starts where two more follow, and none comes before.
      let across = fits & onRight(fits & onRight(fits)) & ~onLeft(fits);
      let down = fits & below(tiles, index, 1) & below(tiles, index, 2) & ~above(tiles, index, 1);
      for (; across !== 0; across = withoutFirst(across)) {
        const cell = firstCell(across, half);
        addRun(runs, tiles, colour, ROWS[rowOf(cell)], columnOf(cell));
      }
      for (; down !== 0; down = withoutFirst(down)) {
        const cell = firstCell(down, half);
        addRun(runs, tiles, colour, COLUMNS[columnOf(cell)], rowOf(cell));
      }
    }
  }
  return runs.length > 1 ? runs.sort((a, b) => lineOf(a) - lineOf(b)) : runs;
}

let lastBoard: Board | null = null;
let lastRuns: readonly GemRun[] = [];

/** Rows before columns. A cascade asks whether there is a run and then which, so the answer is kept. */
export function findRuns(board: Board): readonly GemRun[] {
  if (board !== lastBoard) lastRuns = searchRuns(bitboardsOf(board));
  lastBoard = board;
  return lastRuns;
}

export const hasRun = (board: Board): boolean => findRuns(board).length > 0;

const crosses = (a: GemRun, b: GemRun): boolean =>
  a.colour === b.colour && a.cells.some((cell) => b.cells.includes(cell));

/** All matches on the board, in colour order. */
export function findMatches(board: Board): Match[] {
  const found = findRuns(board);
  if (found.length === 1) return [{ colour: found[0].colour, runs: found }];
  let matches: Match[] = [];
  for (const run of found) {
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

/** Each run in turn, so a cell where two cross comes twice. A lone run, the usual case, is not copied. */
export function cellsMatched(matches: readonly Match[]): readonly Cell[] {
  if (matches.length === 1 && matches[0].runs.length === 1) return matches[0].runs[0].cells;
  const cells: Cell[] = [];
  for (const { runs } of matches) for (const run of runs) cells.push(...run.cells);
  return cells;
}
