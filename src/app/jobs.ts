/** The work that is done off the page's thread. */
import { reviewInSteps, type Review } from '../coach/review';
import type { Day } from '../engine/calendar';
import type { Mode } from '../engine/mode';
import { withMoveLimit } from '../engine/move-limit';
import type { GameRecord } from '../engine/record';
import { classic } from '../modes/arcade/rules/classic';
import { practice } from '../modes/arcade/rules/practice';
import { timed } from '../modes/arcade/rules/timed';
import { zen } from '../modes/arcade/rules/zen';
import { playFieldInSteps } from '../modes/daily/bot/pacesetter';
import type { Field } from '../modes/daily/medals';
import { daily } from '../modes/daily/rules/mode';
import { dailyPuzzleInSteps } from '../modes/puzzles/bot/daily';
import { solveInSteps } from '../modes/puzzles/bot/solve';
import type { Puzzle } from '../modes/puzzles/rules/position';
import type { Solution } from '../modes/puzzles/rules/solution';
import type { Work } from '../platform/worker/work';

export type Job =
  | { readonly type: 'review'; readonly record: GameRecord }
  | { readonly type: 'field'; readonly day: Day }
  | { readonly type: 'solve'; readonly board: string; readonly mostMoves: number | undefined }
  | { readonly type: 'dailyPuzzle'; readonly day: Day };

export interface Results {
  readonly review: Review;
  readonly field: Field;
  readonly solve: Solution;
  readonly dailyPuzzle: Puzzle;
}

/** Not taken from the registry, which would build a second copy of Battle into the worker. */
const BOARD_MODES: readonly Mode[] = [classic, zen, timed, daily, practice];

export function* workOn(job: Job): Work<Results[keyof Results]> {
  switch (job.type) {
    case 'review': {
      const { record } = job;
      const mode = BOARD_MODES.find(({ id }) => id === record.mode);
      if (!mode) throw new Error('The coach reviews only board games.');
      return yield* reviewInSteps(withMoveLimit(mode, record.moveLimit), record);
    }
    case 'field':
      return yield* playFieldInSteps(job.day);
    case 'solve':
      return yield* solveInSteps(job.board, job.mostMoves);
    case 'dailyPuzzle':
      return yield* dailyPuzzleInSteps(job.day);
  }
}
