import { onTestFinished, vi } from 'vitest';
import { workOn } from '../../../src/app/jobs';
import { provideWorker } from '../../../src/platform/worker/ask';
import { createJobQueue, type Request } from '../../../src/platform/worker/job-queue';

// A test chooses its worker by stubbing the global.
provideWorker(() => new Worker('jobs'));

/** jsdom has no workers. This one does the real jobs, when the test says so. */
export class FakeWorker {
  static latest: FakeWorker;
  onmessage: (event: { data: unknown }) => void = () => {};
  onerror = () => {};
  terminate = vi.fn();
  /** The ids of the jobs that it was given, and of those that were taken back. */
  started: number[] = [];
  cancelled: number[] = [];
  #queue = createJobQueue(workOn, (data) => this.onmessage({ data: structuredClone(data) }));

  constructor() {
    FakeWorker.latest = this;
    // The page keeps its worker until that fails, and each test wants one of its own.
    onTestFinished(() => this.onerror());
  }

  postMessage(request: Request) {
    (request.type === 'start' ? this.started : this.cancelled).push(request.id);
    this.#queue.hear(structuredClone(request));
  }

  /** Makes up a reply to the latest job. */
  reply(reply: object) {
    this.onmessage({ data: { id: this.started.at(-1), ...reply } });
  }

  step() {
    return this.#queue.step();
  }

  work() {
    while (this.step());
  }
}

/** Does each job as soon as it is given. */
export class EagerWorker extends FakeWorker {
  override postMessage(request: Request) {
    super.postMessage(request);
    queueMicrotask(() => this.work());
  }
}
