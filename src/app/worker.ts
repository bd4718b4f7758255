import { createJobQueue, type Request } from '../platform/worker/job-queue';
import { workOn } from './jobs';

/** Milliseconds of work between looks for new and cancelled jobs. */
const SPELL = 40;

const queue = createJobQueue(workOn, (reply) => self.postMessage(reply));
let nextSpell: ReturnType<typeof setTimeout> | undefined;

function work(): void {
  nextSpell = undefined;
  const end = performance.now() + SPELL;
  while (performance.now() < end) if (!queue.step()) return;
  nextSpell = setTimeout(work);
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  queue.hear(data);
  nextSpell ??= setTimeout(work);
};
