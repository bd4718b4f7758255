import type { Day } from '../../engine/calendar';
import type { ModeJobs } from '../../platform/worker/job';
import type { Work } from '../../platform/worker/work';
import { playFieldInSteps } from './bot/pacesetter';
import type { Field } from './medals';
import { daily } from './rules/mode';

declare module '../../platform/worker/job' {
  interface Jobs {
    field(job: { readonly day: Day }): Work<Field>;
  }
}

export default {
  jobs: { field: ({ day }) => playFieldInSteps(day) },
  reviewed: [daily],
} satisfies ModeJobs;
