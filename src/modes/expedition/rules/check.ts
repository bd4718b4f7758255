/** Names each level that is malformed, or whose goal cannot be met. Whether it is fair is for the bots. */
import { CELLS, type Cell } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { FEWEST_COLOURS } from '../../../engine/laws';
import { printCell } from '../../../engine/notation';
import { findRuns } from '../../../engine/runs';
import { idolsLeaving } from '../../../engine/terrain';
import { COLOUR_IDS, createTile, KIND_NAMES, type Colour } from '../../../engine/tile';
import { listed } from '../../../engine/words';
import { readColours, readDrawing, type Layout } from './drawing';
import { isOrdered } from './goals';
import { OBSTACLES, type Goal, type Level } from './level';
import { cellsWith, hasRoomFor, outOfReach } from './reach';
import { startLevel } from './start';

export const FEWEST_MOVES = 12;
export const MOST_MOVES = 30;
const LONGEST_IDEA = 72;

const OBSTACLE_NAMES = { ...KIND_NAMES, frost: 'frost', chained: 'chained gem' } as const;

/** What a check yields: a sentence for each fault. */
type Problems = Iterable<string>;

const named = (cells: readonly Cell[]): string => listed(cells.map(printCell));

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

function* checkFigures({ name, idea, goals, moves, stars: [two, three] }: Level): Problems {
  const asks = goals.map((goal) => JSON.stringify({ ...goal, count: 0 }));
  const orders = goals.flatMap((goal) => ('count' in goal ? goal.count : []));
  if (name.trim() === '') yield 'It has no name.';
  if (idea.trim() === '' || idea.length > LONGEST_IDEA) {
    yield `Its idea must have 1 to ${LONGEST_IDEA} characters.`;
  }
  if (goals.length < 1 || goals.length > 2) yield 'It must have one goal or two.';
  if (new Set(asks).size < asks.length) yield 'It has the same goal twice.';
  if (!orders.every(isCount)) yield 'An order must be for a whole number from 1.';
  if (!isCount(moves) || moves < FEWEST_MOVES || moves > MOST_MOVES) {
    yield `It must have ${FEWEST_MOVES} to ${MOST_MOVES} moves, not ${moves}.`;
  }
  if (!isCount(two) || !isCount(three) || three <= two) {
    yield 'Its stars must be two whole scores from 1, the lower first.';
  }
}

function* checkPreset({ faces, terrain }: Layout, colours: readonly Colour[]): Problems {
  const board = faces.map((face, cell) => face && createTile(cell, face));
  const strays = CELLS.filter((cell) => {
    const colour = faces[cell]?.colour ?? null;
    return colour !== null && !colours.includes(colour);
  });
  const runs = findRuns(board).flatMap(({ cells }) => cells);
  const leaving = idolsLeaving(board, terrain);
  if (colours.length < FEWEST_COLOURS) yield `It needs ${FEWEST_COLOURS} colours or more.`;
  if (strays.length > 0) yield `The colour on ${named(strays)} is not in play.`;
  if (runs.length > 0) yield `It starts with a run, on ${named(runs)}.`;
  if (leaving.length > 0) yield `An idol starts at the foot of its column, on ${named(leaving)}.`;
}

function* checkGoal(goal: Goal, layout: Layout, colours: readonly Colour[]): Problems {
  if (goal.type === 'chain') {
    if (goal.count === 1) yield 'Any move is a chain of 1.';
  } else if (goal.type === 'gems') {
    const name = COLOUR_IDS[goal.colour];
    if (!colours.includes(goal.colour)) yield `It orders ${name}, which is not in play.`;
  } else if ('kind' in goal) {
    const { type, kind, count } = goal;
    const drawn = layout.faces.filter((face) => isOrdered(kind, face)).length;
    const isSupplied = type === 'setOff' && drawn >= count;
    const what = kind === 'special' ? kind : KIND_NAMES[kind];
    if (!isSupplied && !hasRoomFor(kind, layout)) yield `Its shape has no room to make a ${what}.`;
  } else if (cellsWith(goal.type, layout).length === 0) {
    yield `It has no ${OBSTACLE_NAMES[goal.type]} to clear.`;
  }
}

function* checkReach(layout: Layout): Problems {
  for (const type of OBSTACLES) {
    const stuck = named(outOfReach(type, layout));
    if (stuck) yield `No match can reach the ${OBSTACLE_NAMES[type]} on ${stuck}.`;
  }
}

function checkLevel(level: Level, number: number): string[] {
  const problems = [...checkFigures(level)];
  try {
    const [layout, colours] = [readDrawing(level.drawing), readColours(level.colours)];
    problems.push(...checkPreset(layout, colours), ...checkReach(layout));
    for (const goal of level.goals) problems.push(...checkGoal(goal, layout, colours));
    // Dealing throws if it finds no board with a move.
    if (problems.length === 0) startLevel(level, number, '');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message);
  }
  return problems;
}

const signsOf = ({ drawing }: Level): string => drawing.trim().split(/\s+/).join();

function* checkIsNew(level: Level, earlier: readonly Level[]): Problems {
  const namesake = earlier.findIndex(({ name }) => name === level.name);
  const twin = earlier.findIndex((other) => signsOf(other) === signsOf(level));
  if (namesake >= 0) yield `It has the name of level ${namesake + 1}.`;
  if (twin >= 0) yield `It has the drawing of level ${twin + 1}.`;
}

/** One line for each problem, and none if all is well. */
export function checkLevels(levels: readonly Level[]): string[] {
  return levels.flatMap((level, index) =>
    [...checkLevel(level, index + 1), ...checkIsNew(level, levels.slice(0, index))].map(
      (problem) => `Level ${index + 1}, ${level.name}: ${problem}`,
    ),
  );
}
