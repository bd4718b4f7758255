/** Finds each level that is malformed, or whose goal cannot be met. Whether it is fair is for the bots. */
import { CELLS } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { FEWEST_COLOURS } from '../../../engine/laws';
import { findRuns } from '../../../engine/runs';
import { idolsLeaving } from '../../../engine/terrain';
import { createTile, type Colour } from '../../../engine/tile';
import { readColours, readDrawing, type Layout } from './drawing';
import { isOrdered } from './goals';
import { OBSTACLES, type Goal, type Level } from './level';
import type { DrawingProblem, LevelProblem } from './problems';
import { cellsWith, hasRoomFor, outOfReach } from './reach';
import { startLevel } from './start';

export const FEWEST_MOVES = 12;
export const MOST_MOVES = 30;
const LONGEST_IDEA = 72;

/** A level with its name and idea in its author's own words. */
type Draft = Level<string>;

type Problems = Iterable<LevelProblem>;

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

function* checkFigures({ name, idea, goals, moves, stars: [two, three] }: Draft): Problems {
  const asks = goals.map((goal) => JSON.stringify({ ...goal, count: 0 }));
  const orders = goals.flatMap((goal) => ('count' in goal ? goal.count : []));
  if (name.trim() === '') yield { type: 'unnamedLevel' };
  if (idea.trim() === '' || idea.length > LONGEST_IDEA) {
    yield { type: 'ideaLength', most: LONGEST_IDEA };
  }
  if (goals.length < 1 || goals.length > 2) yield { type: 'goalCount' };
  if (new Set(asks).size < asks.length) yield { type: 'repeatedGoal' };
  if (!orders.every(isCount)) yield { type: 'goalAmount' };
  if (!isCount(moves) || moves < FEWEST_MOVES || moves > MOST_MOVES) {
    yield { type: 'moveLimit', moves, fewest: FEWEST_MOVES, most: MOST_MOVES };
  }
  if (!isCount(two) || !isCount(three) || three <= two) yield { type: 'starScores' };
}

function* checkPreset({ faces, terrain }: Layout, colours: readonly Colour[]): Problems {
  const board = faces.map((face, cell) => face && createTile(cell, face));
  const strays = CELLS.filter((cell) => {
    const colour = faces[cell]?.colour ?? null;
    return colour !== null && !colours.includes(colour);
  });
  const runs = findRuns(board).flatMap(({ cells }) => cells);
  const leaving = idolsLeaving(board, terrain);
  if (colours.length < FEWEST_COLOURS) yield { type: 'tooFewColours', fewest: FEWEST_COLOURS };
  if (strays.length > 0) yield { type: 'strayColours', cells: strays };
  if (runs.length > 0) yield { type: 'drawnMatch', cells: [...new Set(runs)] };
  if (leaving.length > 0) yield { type: 'idolsAtFoot', cells: leaving };
}

function* checkGoal(goal: Goal, layout: Layout, colours: readonly Colour[]): Problems {
  if (goal.type === 'chain') {
    if (goal.count === 1) yield { type: 'comboOfOne' };
  } else if (goal.type === 'gems') {
    if (!colours.includes(goal.colour)) yield { type: 'goalColourMissing', colour: goal.colour };
  } else if ('kind' in goal) {
    const { type, kind, count } = goal;
    const drawn = layout.faces.filter((face) => isOrdered(kind, face)).length;
    const isSupplied = type === 'setOff' && drawn >= count;
    if (!isSupplied && !hasRoomFor(kind, layout)) yield { type: 'noRoomForSpecial', kind };
  } else if (cellsWith(goal.type, layout).length === 0) {
    yield { type: 'nothingToClear', obstacle: goal.type };
  }
}

function* checkReach(layout: Layout): Problems {
  for (const obstacle of OBSTACLES) {
    const cells = outOfReach(obstacle, layout);
    if (cells.length > 0) yield { type: 'outOfReach', obstacle, cells };
  }
}

function checkLevel(level: Draft, number: number): LevelProblem[] {
  const problems = [...checkFigures(level)];
  try {
    const [layout, colours] = [readDrawing(level.drawing), readColours(level.colours)];
    problems.push(...checkPreset(layout, colours), ...checkReach(layout));
    for (const goal of level.goals) problems.push(...checkGoal(goal, layout, colours));
    // Dealing throws if it finds no board with a move.
    if (problems.length === 0) startLevel(level, number, '');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.problem as DrawingProblem);
  }
  return problems;
}

const signsOf = ({ drawing }: Draft): string => drawing.trim().split(/\s+/).join();

function* checkIsNew(level: Draft, earlier: readonly Draft[]): Problems {
  const namesake = earlier.findIndex(({ name }) => name === level.name);
  const twin = earlier.findIndex((other) => signsOf(other) === signsOf(level));
  if (namesake >= 0) yield { type: 'repeatedName', level: namesake + 1 };
  if (twin >= 0) yield { type: 'repeatedDrawing', level: twin + 1 };
}

/** A list of problems for each level, which is empty if all is well with it. */
export function checkLevels(levels: readonly Draft[]): LevelProblem[][] {
  return levels.map((level, index) => [
    ...checkLevel(level, index + 1),
    ...checkIsNew(level, levels.slice(0, index)),
  ]);
}
