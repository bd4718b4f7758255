/**
 * The Daily Puzzle. A date keeps its puzzle for good, so every number and draw here is frozen.
 * A try is judged only by facts about its position, never by how much work the solver did.
 */
import { CELLS, SIZE, type Board } from '../../rules/board';
import type { Day } from '../../rules/calendar';
import { printBoard } from '../../rules/notation';
import { drawnBoard, parsePuzzleBoard, type Puzzle } from '../../rules/puzzle/position';
import { openDice, pick, seedStream, shuffled, type Dice } from '../../rules/random';
import { COLOURS, createTile, type Colour } from '../../rules/tile';
import { chanceByLuck, isAtMostOneIn } from './chance';
import { buildBackwards, type Footprint, type Plan } from './generate';
import { solve } from './solve';

/** From Sunday. */
const MOVES_BY_WEEKDAY = [5, 3, 3, 4, 4, 4, 5];
const LUCKY_ONCE_IN = 25;
/** A look that gives nothing in so many tries makes way for another. */
const TRIES_FOR_A_LOOK = 150;

/** Last moves that turn on a special. Red, orange and yellow stand for the day's first colours. */
const ENDINGS = [
  '. Y O . / R R O Rf',
  '. R . / Y O Rf / O R Y',
  'R . . . R . / R R O Rs O O',
  'R . R H R',
  'R W O R O O',
].map((rows) => parsePuzzleBoard(drawnBoard(rows)));

interface Look {
  readonly colours: readonly Colour[];
  readonly width: number;
  readonly style: 'free' | 'mirrored' | 'special';
}

function drawLook(dice: Dice): Look {
  return {
    colours: shuffled(dice, COLOURS).slice(0, pick(dice, [3, 3, 4])),
    width: pick(dice, [4, 5, 6, 7, 8]),
    style: pick(dice, ['free', 'mirrored', 'special'] as const),
  };
}

function drawFootprints({ width, style }: Look, count: number, dice: Dice): Footprint[] {
  const left = Math.floor((SIZE - width) / 2);
  const footprints: Footprint[] = [];
  while (footprints.length < count) {
    const offsets = pick(dice, [
      [0, 1, 2],
      [0, 1, 2],
      [0, 0, 0],
    ]);
    const first = left + dice.below(width - offsets[2]);
    const footprint = offsets.map((offset) => first + offset);
    footprints.push(footprint);
    const mirrored = footprint.map((column) => 2 * left + width - 1 - column);
    if (style === 'mirrored' && mirrored[2] !== first) footprints.push(mirrored);
  }
  return shuffled(dice, footprints);
}

function drawEnding({ colours }: Look, dice: Dice): Board {
  return pick(dice, ENDINGS).map((tile) =>
    tile && tile.colour !== null
      ? createTile(tile.id, { kind: tile.kind, colour: colours[tile.colour] })
      : tile,
  );
}

function drawPlan(look: Look, moves: number, dice: Dice): Plan {
  const hasEnding = look.style === 'special';
  const planned = hasEnding ? moves - 1 : moves;
  const footprints = drawFootprints(look, planned + 1 + dice.below(2), dice);
  const runsOf = (move: number): Footprint[] =>
    footprints.filter((_, index) => index % planned === move);
  return {
    ending: hasEnding ? drawEnding(look, dice) : CELLS.map(() => null),
    colours: look.colours,
    moves: Array.from({ length: planned }, (_, move) => runsOf(move)),
  };
}

function isWorthSetting(puzzle: Puzzle): boolean {
  if (solve(puzzle.board, puzzle.moves - 1, Infinity).type === 'solved') return false;
  const chance = chanceByLuck(puzzle);
  return chance.wins > 0n && isAtMostOneIn(LUCKY_ONCE_IN, chance);
}

export function dailyPuzzle(day: Day): Puzzle {
  const dice = openDice(seedStream(day, 'daily puzzle'));
  const moves = MOVES_BY_WEEKDAY[new Date(day).getUTCDay()];
  for (;;) {
    const look = drawLook(dice);
    for (let tries = 0; tries < TRIES_FOR_A_LOOK; tries++) {
      const board = buildBackwards(drawPlan(look, moves, dice), dice);
      const puzzle = board && { board: printBoard(board), moves };
      if (puzzle && isWorthSetting(puzzle)) return puzzle;
    }
  }
}
