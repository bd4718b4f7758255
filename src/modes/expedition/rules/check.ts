/** Finds what is malformed in a level, or keeps its goal from being met. Whether it is fair is for the bots. */
import { CELLS } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { FEWEST_COLOURS } from '../../../engine/laws';
import { findRuns } from '../../../engine/runs';
import { idolsLeaving } from '../../../engine/terrain';
import { createTile, type Colour } from '../../../engine/tile';
import { readColours, readDrawing, type Layout } from './drawing';
import { kindOf } from './goal-kinds';
import { isOrdered } from './goals';
import { MOST_GOALS, OBSTACLES, type Goal, type Level, type LevelPlan } from './level';
import type { DrawingProblem, LevelProblem } from './problems';
import { cellsWith, hasRoomFor, outOfReach } from './reach';
import { isEasilyDealt } from './start';

/** The moves that any level may have, and those that a level of the Expedition may. */
export const ANY_MOVES: MoveRange = { fewest: 3, most: 50 };
export const EXPEDITION_MOVES: MoveRange = { fewest: 12, most: 30 };
const LONGEST_IDEA = 72;

export interface MoveRange {
  readonly fewest: number;
  readonly most: number;
}

type Problems = Iterable<LevelProblem>;

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

function* checkFigures(level: LevelPlan, range: MoveRange): Problems {
  const { goals, moves } = level;
  const [two, three] = level.stars;
  const asks = goals.map(kindOf);
  const orders = goals.flatMap((goal) => ('count' in goal ? goal.count : []));
  if (goals.length < 1 || goals.length > MOST_GOALS) yield { type: 'goalCount' };
  if (new Set(asks).size < asks.length) yield { type: 'repeatedGoal' };
  if (!orders.every(isCount)) yield { type: 'goalAmount' };
  if (!isCount(moves) || moves < range.fewest || moves > range.most) {
    yield { type: 'moveLimit', moves, ...range };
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

/** Empty if all is well with it. */
export function checkLevel(level: LevelPlan, range = ANY_MOVES): LevelProblem[] {
  const problems = [...checkFigures(level, range)];
  try {
    const [layout, colours] = [readDrawing(level.drawing), readColours(level.colours)];
    problems.push(...checkPreset(layout, colours), ...checkReach(layout));
    for (const goal of level.goals) problems.push(...checkGoal(goal, layout, colours));
    if (problems.length === 0 && !isEasilyDealt(level)) problems.push({ type: 'noPlayableStart' });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.problem as DrawingProblem);
  }
  return problems;
}

type Worded = Level<string>;

const signsOf = ({ drawing }: Worded): string => drawing.trim().split(/\s+/).join();

function* checkWords({ name, idea }: Worded): Problems {
  if (name.trim() === '') yield { type: 'unnamedLevel' };
  if (idea.trim() === '' || idea.length > LONGEST_IDEA) {
    yield { type: 'ideaLength', most: LONGEST_IDEA };
  }
}

function* checkIsNew(level: Worded, earlier: readonly Worded[]): Problems {
  const signs = signsOf(level);
  const namesake = earlier.findIndex(({ name }) => name === level.name);
  const twin = earlier.findIndex((other) => signsOf(other) === signs);
  if (namesake >= 0) yield { type: 'repeatedName', level: namesake + 1 };
  if (twin >= 0) yield { type: 'repeatedDrawing', level: twin + 1 };
}

/** For the Expedition's own list, which asks more. It gives the problems of each level in turn. */
export function checkLevels(levels: readonly Worded[]): LevelProblem[][] {
  return levels.map((level, index) => [
    ...checkWords(level),
    ...checkLevel(level, EXPEDITION_MOVES),
    ...checkIsNew(level, levels.slice(0, index)),
  ]);
}
