import { chanceByLuck, isAtMostOneIn } from '../../../../src/modes/puzzles/bot/chance';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import type { Puzzle } from '../../../../src/modes/puzzles/rules/position';
import { outcomeOf } from './plain-search';

/** Why a puzzle may not be set, or null. */
export function flawIn(puzzle: Puzzle): string | null {
  const solution = solve(puzzle.board);
  if (solution.type !== 'solved') return `the solver answers "${solution.type}"`;
  if (solution.line.length !== puzzle.moves) return `it takes ${solution.line.length} moves`;
  if (outcomeOf(puzzle, solution.line) !== 'victory') return 'its solution does not win';
  const isEasy = puzzle.moves >= 3 && !isAtMostOneIn(20, chanceByLuck(puzzle));
  return isEasy ? 'luck solves it more than one time in twenty' : null;
}
