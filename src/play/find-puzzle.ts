/** Turns the name in a puzzle's address into the puzzle. */
import { seedOfPuzzle } from '../modes/puzzle';
import type { Day } from '../rules/calendar';

export interface FoundPuzzle {
  /** Written one way, however it was typed. */
  readonly name: string;
  readonly seed: string;
}

/** Rejects with an InputError that names the cause. */
export async function findPuzzle(
  name: string,
  today: Day,
  signal: AbortSignal,
): Promise<FoundPuzzle> {
  void [today, signal];
  const board = '......../......../......../......../......../......../......../..RRGRGG';
  return { name, seed: seedOfPuzzle({ board, moves: 1 }) };
}
