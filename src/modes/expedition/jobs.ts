import type { ModeJobs } from '../../platform/worker/job';
import type { Work } from '../../platform/worker/work';
import { rateLevel, type Rating } from './bot/rate';
import type { LevelPlan } from './rules/level';

declare module '../../platform/worker/job' {
  interface Jobs {
    rateLevel(job: { readonly level: LevelPlan; readonly isQuick: boolean }): Work<Rating>;
  }
}

export default {
  jobs: { rateLevel: ({ level, isQuick }) => rateLevel(level, isQuick) },
} satisfies ModeJobs;
