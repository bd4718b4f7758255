/** The page's way to the solver and the Daily Puzzle, which both run in a worker. */
import type { Day } from '../../../engine/calendar';
import { askWorker } from '../../../platform/worker/ask';
import type { Puzzle } from '../rules/position';
import type { Solution } from '../rules/solution';

export type { Solution };

export function askSolver(
  board: string,
  mostMoves: number | undefined,
  signal?: AbortSignal,
): Promise<Solution> {
  return askWorker({ type: 'solve', board, mostMoves }, { signal });
}

const dailyPuzzles = new Map<Day, Puzzle>();

/** Only answers are remembered, so one caller who gives up never fails another. */
export async function askDailyPuzzle(day: Day, signal?: AbortSignal): Promise<Puzzle> {
  const puzzle =
    dailyPuzzles.get(day) ?? (await askWorker({ type: 'dailyPuzzle', day }, { signal }));
  dailyPuzzles.set(day, puzzle);
  return puzzle;
}
