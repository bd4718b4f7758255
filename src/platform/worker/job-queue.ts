/** The worker's jobs take turns, a step each, so that a long one holds up no other. */
import { InputError, messageOf } from '../../engine/input-error';
import type { Problem } from '../../engine/problem';
import type { Job } from './job';
import type { Work } from './work';

export type Request = { readonly id: number } & (
  | { readonly type: 'start'; readonly job: Job; readonly isBackground: boolean }
  | { readonly type: 'cancel' }
);

export type Reply = { readonly id: number } & (
  | { readonly type: 'progress'; readonly percent: number }
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'refused'; readonly problem: Problem }
  | { readonly type: 'failed'; readonly message: string }
);

export interface JobQueue {
  hear(request: Request): void;
  /** Takes one step of the job whose turn it is. False if there is none. */
  step(): boolean;
}

interface Running {
  readonly id: number;
  readonly work: Work<unknown>;
  readonly isBackground: boolean;
  percent: number;
}

export function createJobQueue(
  workOn: (job: Job) => Work<unknown>,
  reply: (reply: Reply) => void,
): JobQueue {
  let queue: Running[] = [];

  function advance(running: Running): void {
    const { id, work } = running;
    const step = work.next();
    if (step.done) return reply({ id, type: 'done', result: step.value });
    queue.push(running);
    const percent = Math.floor((step.value ?? 0) * 100);
    if (percent <= running.percent) return;
    running.percent = percent;
    reply({ id, type: 'progress', percent });
  }

  return {
    hear(request) {
      const { id } = request;
      if (request.type === 'cancel') queue = queue.filter((each) => each.id !== id);
      else {
        const { job, isBackground } = request;
        queue.push({ id, work: workOn(job), isBackground, percent: 0 });
      }
    },
    step() {
      const next = queue.find(({ isBackground }) => !isBackground) ?? queue.at(0);
      if (!next) return false;
      queue.splice(queue.indexOf(next), 1);
      try {
        advance(next);
      } catch (error) {
        const { id } = next;
        // An error loses its class on the way to the page, so bad input travels as its code.
        if (error instanceof InputError) reply({ id, type: 'refused', problem: error.problem });
        else reply({ id, type: 'failed', message: messageOf(error) });
      }
      return true;
    },
  };
}
