/**
 * The Daily Puzzle. A date keeps its puzzle for good, so every number and draw here is frozen.
 * A try is judged only by facts about its position, never by how much work the solver did.
 */
import { CELL_COUNT, CELLS, SIZE, type Board } from '../../../engine/board';
import { weekdayOf, type Day } from '../../../engine/calendar';
import { printBoard } from '../../../engine/notation';
import { openDice, pick, seedStream, shuffled, type Dice } from '../../../engine/random';
import { COLOURS, createTile, type Colour } from '../../../engine/tile';
import { finish, type Work } from '../../../platform/worker/work';
import { drawnBoard, parsePuzzleBoard, type Puzzle } from '../rules/position';
import { chanceByLuck, isAtMostOneIn } from './chance';
import { buildBackwards, type Footprint, type Plan } from './generate';
import { solveInSteps } from './solve';

/** From Sunday. */
const MOVES_BY_WEEKDAY = [5, 3, 3, 4, 4, 4, 5];
const LUCKY_ONCE_IN = 25;
/** A look that gives nothing in so many tries makes way for another. */
const TRIES_FOR_A_LOOK = 80;

/** Last moves that turn on a special. Red, orange and yellow stand for the day's first colours. */
const ENDINGS = [
  /* eslint-disable gemmatch/no-loose-text -- notation */
  '. Y O . / R R O Rf',
  '. R . / Y O Rf / O R Y',
  'R . . . R . / R R O Rs O O',
  'R W O R O O',
  /* eslint-enable gemmatch/no-loose-text */
];

interface Look {
  readonly colours: readonly Colour[];
  readonly width: number;
  readonly isMirrored: boolean;
  readonly ending: Board | null;
}

function drawEnding(colours: readonly Colour[], dice: Dice): Board {
  return parsePuzzleBoard(drawnBoard(pick(dice, ENDINGS))).map((tile) =>
    tile && tile.colour !== null
      ? createTile(tile.id, { kind: tile.kind, colour: colours[tile.colour] })
      : tile,
  );
}

function drawLook(dice: Dice): Look {
  const colours = shuffled(dice, COLOURS).slice(0, pick(dice, [3, 3, 4]));
  const style = pick(dice, ['free', 'mirrored', 'special']);
  return {
    colours,
    width: pick(dice, [4, 5, 6, 6, 7, 8]),
    isMirrored: style === 'mirrored',
    ending: style === 'special' ? drawEnding(colours, dice) : null,
  };
}

/** Runs are all that is added, so if they come in mirrored pairs the outline is symmetrical. */
function drawFootprints({ width, isMirrored }: Look, least: number, dice: Dice): Footprint[] {
  const left = CELL_COUNT - SIZE + Math.floor((SIZE - width) / 2);
  const footprints: Footprint[] = [];
  while (footprints.length < least) {
    const isUpright = dice.below(3) === 0;
    const step = isUpright ? -SIZE : 1;
    const room = isUpright ? width - 1 : width - 3;
    const offset = dice.below(room + 1);
    for (const each of new Set(isMirrored ? [offset, room - offset] : [offset])) {
      footprints.push([0, 1, 2].map((index) => left + each + index * step));
    }
  }
  return shuffled(dice, footprints);
}

function drawPlan(look: Look, moves: number, dice: Dice): Plan {
  const planned = look.ending ? moves - 1 : moves;
  const footprints = drawFootprints(look, planned + 1 + dice.below(2), dice);
  return {
    ending: look.ending ?? CELLS.map(() => null),
    colours: look.colours,
    moves: Array.from({ length: planned }, (_, move) =>
      footprints.filter((_, index) => index % planned === move),
    ),
  };
}

function* isWorthSetting(puzzle: Puzzle): Work<boolean> {
  const shorter = yield* solveInSteps(puzzle.board, puzzle.moves - 1, Infinity);
  if (shorter.type === 'solved') return false;
  const chance = chanceByLuck(puzzle);
  return chance.wins > 0n && isAtMostOneIn(LUCKY_ONCE_IN, chance);
}

export function* dailyPuzzleInSteps(day: Day): Work<Puzzle> {
  const dice = openDice(seedStream(day, 'daily puzzle'));
  const moves = MOVES_BY_WEEKDAY[weekdayOf(day)];
  for (;;) {
    const look = drawLook(dice);
    for (let tries = 0; tries < TRIES_FOR_A_LOOK; tries++) {
      const board = buildBackwards(drawPlan(look, moves, dice), dice);
      const puzzle = board && { board: printBoard(board), moves };
      if (puzzle && (yield* isWorthSetting(puzzle))) return puzzle;
      yield;
    }
  }
}

export const dailyPuzzle = (day: Day): Puzzle => finish(dailyPuzzleInSteps(day));
