import type { Move } from '../engine/board';
import type { Game, ModeId } from '../engine/game';
import type { Mode } from '../engine/mode';
import { withMoveLimit } from '../engine/move-limit';
import type { GameRecord } from '../engine/record';
import type { Jobs } from '../platform/worker/job';
import type { Work } from '../platform/worker/work';
import { lessonAt, type Lesson } from './lessons';
import { reviewInSteps, type Review } from './review';

declare module '../platform/worker/job' {
  interface Jobs {
    review(job: { readonly record: GameRecord }): Work<Review>;
    lesson(job: {
      readonly game: Game;
      readonly played: Move;
      readonly moveLimit?: number;
    }): Work<Lesson>;
  }
}

export function coachJobs(reviewed: readonly Mode[]): Pick<Jobs, 'review' | 'lesson'> {
  function rulesFor(id: ModeId, moveLimit?: number): Mode {
    const mode = reviewed.find((each) => each.id === id);
    if (!mode) throw new Error('The coach reviews only board games.');
    return withMoveLimit(mode, moveLimit);
  }

  return {
    review: ({ record }) => reviewInSteps(rulesFor(record.mode, record.moveLimit), record),
    *lesson({ game, played, moveLimit }) {
      yield 0;
      return lessonAt(rulesFor(game.mode, moveLimit), game, played);
    },
  };
}
