/** The worker's jobs. They are found by file name, since the list of modes would bring in every mode. */
import { coachJobs } from '../coach/jobs';
import type { Job, ModeJobs } from '../platform/worker/job';
import type { Work } from '../platform/worker/work';

const found = Object.values(
  import.meta.glob<ModeJobs>('../modes/*/jobs.ts', { eager: true, import: 'default' }),
);

const JOBS: Readonly<Record<string, (job: Job) => Work<unknown>>> = Object.assign(
  coachJobs(found.flatMap(({ reviewed = [] }) => reviewed)),
  ...found.map(({ jobs }) => jobs),
);

/** Nothing runs before the first step, so a bad job fails there, where the queue can report it. */
export function* workOn(job: Job): Work<unknown> {
  return yield* JOBS[job.type](job);
}
