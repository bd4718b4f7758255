import type { Mode } from '../engine/mode';
import { withMoveLimit } from '../engine/move-limit';
import type { GameRecord } from '../engine/record';
import type { Jobs } from '../platform/worker/job';
import type { Work } from '../platform/worker/work';
import { reviewInSteps, type Review } from './review';

declare module '../platform/worker/job' {
  interface Jobs {
    review(job: { readonly record: GameRecord }): Work<Review>;
  }
}

export const coachJobs = (reviewed: readonly Mode[]): Pick<Jobs, 'review'> => ({
  review({ record }) {
    const mode = reviewed.find(({ id }) => id === record.mode);
    if (!mode) throw new Error('The coach reviews only board games.');
    return reviewInSteps(withMoveLimit(mode, record.moveLimit), record);
  },
});
