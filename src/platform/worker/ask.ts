/** The page's side of the one worker. It is kept, since its code runs far faster once it is warm. */
import { InputError } from '../../engine/input-error';
import { DownloadError } from '../download';
import type { Job, ResultOf } from './job';
import type { Reply, Request } from './job-queue';

export interface AskOptions {
  /** Drops the job at the end of its current step. */
  readonly signal?: AbortSignal;
  /** Whether it waits for as long as there is any other kind of job. */
  readonly isBackground?: boolean;
  onProgress?(percent: number): void;
}

interface Asker extends Pick<AskOptions, 'onProgress'> {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const askers = new Map<number, Asker>();
let startWorker: () => Worker;
let worker: Worker | undefined;
let lastId = 0;

/** The worker's code holds the jobs of the coach and the modes, so the app has to provide it. */
export function provideWorker(start: () => Worker): void {
  startWorker = start;
}

function hear({ data }: MessageEvent<Reply>): void {
  const asker = askers.get(data.id);
  if (data.type === 'progress') return asker?.onProgress?.(data.percent);
  askers.delete(data.id);
  if (data.type === 'done') asker?.resolve(data.result);
  else if (data.type === 'refused') asker?.reject(new InputError(data.problem));
  else asker?.reject(new Error(data.message));
}

/** A job's own faults come as replies, so this is a worker that never started. */
function giveUpWorker(): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of askers.values()) reject(new DownloadError({ needsReload: false }));
  askers.clear();
}

function send(request: Request): void {
  if (!worker) {
    worker = startWorker();
    worker.onmessage = hear;
    worker.onerror = giveUpWorker;
  }
  worker.postMessage(request);
}

/** Rejects with a DownloadError if the worker cannot be had. The next job fetches it again. */
export function askWorker<Asked extends Job>(
  job: Asked,
  { signal, isBackground = false, onProgress }: AskOptions = {},
): Promise<ResultOf<Asked>> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    send({ type: 'start', id, job, isBackground });
    askers.set(id, { resolve: resolve as Asker['resolve'], reject, onProgress });
    signal?.addEventListener('abort', () => {
      if (askers.delete(id)) send({ type: 'cancel', id });
      reject(signal.reason);
    });
  });
}
