import { vi } from 'vitest';
import { doJob, type Job } from '../../../src/bot/jobs';

/** jsdom has no workers. This one does the real job, when the test says so. */
export class FakeWorker {
  static latest: FakeWorker;
  onmessage: (event: { data: unknown }) => void = () => {};
  onerror = () => {};
  terminate = vi.fn();
  #job!: Job;

  constructor() {
    FakeWorker.latest = this;
  }

  postMessage(job: Job) {
    this.#job = structuredClone(job);
  }

  work() {
    doJob(this.#job, (data) => this.onmessage({ data: structuredClone(data) }));
  }
}
