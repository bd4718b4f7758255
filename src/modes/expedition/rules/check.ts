/** Names each level that is malformed, or whose goal cannot be met. Whether it is fair is for the bots. */
import { CELLS, type Cell } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { FEWEST_COLOURS } from '../../../engine/laws';
import { printCell } from '../../../engine/notation';
import { findRuns } from '../../../engine/runs';
import { idolsLeaving } from '../../../engine/terrain';
import { COLOUR_NAMES, createTile, KIND_NAMES, type Colour } from '../../../engine/tile';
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

/** Each pair is a fault and what to say of it. */
type Finding = readonly [isFault: boolean, problem: string];

const faults = (...findings: Finding[]): string[] =>
  findings.flatMap(([isFault, problem]) => (isFault ? problem : []));

const named = (cells: readonly Cell[]): string => listed(cells.map(printCell));

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

function checkFigures({ name, idea, goals, moves, stars: [two, three] }: Level): string[] {
  const asks = goals.map((goal) => JSON.stringify({ ...goal, count: 0 }));
  return faults(
    [name.trim() === '', 'It has no name.'],
    [
      idea.trim() === '' || idea.length > LONGEST_IDEA,
      `Its idea must have 1 to ${LONGEST_IDEA} characters.`,
    ],
    [goals.length < 1 || goals.length > 2, 'It must have one goal or two.'],
    [new Set(asks).size < asks.length, 'It has the same goal twice.'],
    [
      goals.some((goal) => 'count' in goal && !isCount(goal.count)),
      'An order must be for a whole number from 1.',
    ],
    [
      !isCount(moves) || moves < FEWEST_MOVES || moves > MOST_MOVES,
      `It must have ${FEWEST_MOVES} to ${MOST_MOVES} moves, not ${moves}.`,
    ],
    [
      !isCount(two) || !isCount(three) || three <= two,
      'Its stars must be two whole scores from 1, the lower first.',
    ],
  );
}

function checkPreset({ faces, terrain }: Layout, colours: readonly Colour[]): string[] {
  const board = faces.map((face, cell) => face && createTile(cell, face));
  const strays = CELLS.filter((cell) => {
    const colour = faces[cell]?.colour ?? null;
    return colour !== null && !colours.includes(colour);
  });
  const runs = findRuns(board).flatMap(({ cells }) => cells);
  const leaving = idolsLeaving(board, terrain);
  return faults(
    [colours.length < FEWEST_COLOURS, `It needs ${FEWEST_COLOURS} colours or more.`],
    [strays.length > 0, `The colour on ${named(strays)} is not in play.`],
    [runs.length > 0, `It starts with a run, on ${named(runs)}.`],
    [leaving.length > 0, `An idol starts at the foot of its column, on ${named(leaving)}.`],
  );
}

function checkGoal(goal: Goal, layout: Layout, colours: readonly Colour[]): string[] {
  switch (goal.type) {
    case 'chain':
      return faults([goal.count === 1, 'Any move is a chain of 1.']);
    case 'gems':
      return faults([
        !colours.includes(goal.colour),
        `It orders ${COLOUR_NAMES[goal.colour]}, which is not in play.`,
      ]);
    case 'make':
    case 'setOff': {
      const drawn = layout.faces.filter((face) => isOrdered(goal.kind, face)).length;
      const isSupplied = goal.type === 'setOff' && drawn >= goal.count;
      const what = goal.kind === 'special' ? goal.kind : KIND_NAMES[goal.kind];
      return faults([
        !isSupplied && !hasRoomFor(goal.kind, layout),
        `Its shape has no room to make a ${what}.`,
      ]);
    }
    default:
      return faults([
        cellsWith(goal.type, layout).length === 0,
        `It has no ${OBSTACLE_NAMES[goal.type]} to clear.`,
      ]);
  }
}

function checkReach(layout: Layout): string[] {
  return OBSTACLES.flatMap((type) => {
    const stuck = outOfReach(type, layout);
    return faults([
      stuck.length > 0,
      `No match can reach the ${OBSTACLE_NAMES[type]} on ${named(stuck)}.`,
    ]);
  });
}

function checkLevel(level: Level, number: number): string[] {
  const problems = checkFigures(level);
  try {
    const [layout, colours] = [readDrawing(level.drawing), readColours(level.colours)];
    problems.push(...checkPreset(layout, colours), ...checkReach(layout));
    problems.push(...level.goals.flatMap((goal) => checkGoal(goal, layout, colours)));
    // Dealing throws if it finds no board with a move.
    if (problems.length === 0) startLevel(level, number, '');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message);
  }
  return problems;
}

const signsOf = ({ drawing }: Level): string => drawing.trim().split(/\s+/).join();

function checkIsNew(level: Level, earlier: readonly Level[]): string[] {
  const namesake = earlier.findIndex(({ name }) => name === level.name);
  const twin = earlier.findIndex((other) => signsOf(other) === signsOf(level));
  return faults(
    [namesake >= 0, `It has the name of level ${namesake + 1}.`],
    [twin >= 0, `It has the drawing of level ${twin + 1}.`],
  );
}

/** One line for each problem, and none if all is well. */
export function checkLevels(levels: readonly Level[]): string[] {
  return levels.flatMap((level, index) =>
    [...checkLevel(level, index + 1), ...checkIsNew(level, levels.slice(0, index))].map(
      (problem) => `Level ${index + 1}, ${level.name}: ${problem}`,
    ),
  );
}
