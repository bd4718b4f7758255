/** The work that is done off the page's thread, and the messages that carry it. */
import { classic } from '../modes/classic';
import { daily } from '../modes/daily';
import { withMoveLimit } from '../modes/move-limit';
import { practice } from '../modes/practice';
import { timed } from '../modes/timed';
import { zen } from '../modes/zen';
import type { Field } from '../progress/medals';
import type { Day } from '../rules/calendar';
import { messageOf } from '../rules/input-error';
import type { Mode } from '../rules/mode';
import type { Puzzle } from '../rules/puzzle/position';
import type { Solution } from '../rules/puzzle/solution';
import type { GameRecord } from '../rules/record';
import { playField } from './pacesetter';
import { dailyPuzzle } from './puzzle/daily';
import { solve } from './puzzle/solve';
import { reviewGame, type Review } from './review';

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

export type Reply<Result = Results[keyof Results]> =
  | { readonly type: 'progress'; readonly percent: number }
  | { readonly type: 'done'; readonly result: Result }
  | { readonly type: 'failed'; readonly message: string };

/** Not taken from the registry, which would build a second copy of Battle into the worker. */
const BOARD_MODES: readonly Mode[] = [classic, zen, timed, daily, practice];

function review(record: GameRecord, reply: (reply: Reply) => void): Review {
  const mode = BOARD_MODES.find(({ id }) => id === record.mode);
  if (!mode) throw new Error('The coach reviews only board games.');
  let told = 0;
  return reviewGame(withMoveLimit(mode, record.moveLimit), record, (share) => {
    const percent = Math.floor(share * 100);
    if (percent > told) reply({ type: 'progress', percent });
    told = percent;
  });
}

function resultOf(job: Job, reply: (reply: Reply) => void): Results[keyof Results] {
  switch (job.type) {
    case 'review':
      return review(job.record, reply);
    case 'field':
      return playField(job.day);
    case 'solve':
      return solve(job.board, job.mostMoves);
    case 'dailyPuzzle':
      return dailyPuzzle(job.day);
  }
}

export function doJob(job: Job, reply: (reply: Reply) => void): void {
  try {
    reply({ type: 'done', result: resultOf(job, reply) });
  } catch (error) {
    reply({ type: 'failed', message: messageOf(error) });
  }
}
