import type { Day } from '../../engine/calendar';
import type { ModeJobs } from '../../platform/worker/job';
import type { Work } from '../../platform/worker/work';
import { dailyPuzzleInSteps } from './bot/daily';
import { solveInSteps } from './bot/solve';
import type { Puzzle } from './rules/position';
import type { Solution } from './rules/solution';

declare module '../../platform/worker/job' {
  interface Jobs {
    solve(job: { readonly board: string; readonly mostMoves?: number }): Work<Solution>;
    dailyPuzzle(job: { readonly day: Day }): Work<Puzzle>;
  }
}

export default {
  jobs: {
    solve: ({ board, mostMoves }) => solveInSteps(board, mostMoves),
    dailyPuzzle: ({ day }) => dailyPuzzleInSteps(day),
  },
} satisfies ModeJobs;
