/** Turns the name in a puzzle's address into the puzzle. */
import type { Day } from '../../engine/calendar';
import { InputError } from '../../engine/input-error';
import { printBoard } from '../../engine/notation';
import { FutureDayError, parseDay } from '../../engine/parse-day';
import { askDailyPuzzle, askSolver } from './bot/ask';
import { puzzleNumbered } from './content/sets';
import { printLinked, readLinked, type Linked } from './linked-name';
import { seedOfPuzzle } from './rules/mode';
import { isEmptied, parsePuzzleBoard } from './rules/position';

export interface FoundPuzzle {
  /** Written one way, however it was typed. */
  readonly name: string;
  readonly seed: string;
}

function findNumbered(text: string): FoundPuzzle {
  const puzzle = puzzleNumbered(text);
  return { name: `number=${puzzle.number}`, seed: seedOfPuzzle(puzzle) };
}

async function findDaily(text: string, today: Day, signal: AbortSignal): Promise<FoundPuzzle> {
  const day = parseDay(text);
  if (day > today) throw new FutureDayError(day);
  return { name: `date=${day}`, seed: seedOfPuzzle(await askDailyPuzzle(day, signal)) };
}

/** A link gives no number of moves: the fewest that will do are allowed. */
async function findLinked(linked: Linked, signal: AbortSignal): Promise<FoundPuzzle> {
  const tiles = parsePuzzleBoard(linked.board);
  if (isEmptied(tiles)) throw new InputError({ type: 'emptyPuzzle' });
  const board = printBoard(tiles);
  const solution = await askSolver(board, undefined, signal);
  switch (solution.type) {
    case 'solved':
      return {
        name: printLinked({ ...linked, board }),
        seed: seedOfPuzzle({ board, moves: solution.line.length }),
      };
    case 'impossible':
      throw new InputError({ type: 'unsolvablePuzzle' });
    case 'tooBig':
      throw new InputError({ type: 'puzzleTooBig' });
  }
}

/** Rejects with an InputError that names the cause. */
export async function findPuzzle(
  name: string,
  today: Day,
  signal: AbortSignal,
): Promise<FoundPuzzle> {
  const [kind, text = ''] = name.split(/=(.*)/s);
  if (kind === 'number') return findNumbered(text);
  if (kind === 'date') return findDaily(text, today, signal);
  if (kind === 'board') return findLinked(readLinked(name), signal);
  throw new InputError({ type: 'unnamedPuzzle' });
}

/** Throws an InputError if the name is malformed. It solves nothing. */
export function checkName(name: string): void {
  const [kind, text] = name.split(/=(.*)/s);
  if (kind === 'date') parseDay(text);
  else if (kind === 'number') puzzleNumbered(text);
  else parsePuzzleBoard(readLinked(name).board);
}
