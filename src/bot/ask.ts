import type { Job, Reply, Results } from './jobs';

interface Options {
  readonly signal?: AbortSignal;
  onProgress?(percent: number): void;
}

/** Each job has a worker of its own, so cancelling ends it at once and holds up no other. */
export function askWorker<Asked extends Job>(
  job: Asked,
  { signal, onProgress }: Options = {},
): Promise<Results[Asked['type']]> {
  let worker: Worker | undefined;
  return new Promise<Results[Asked['type']]>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => reject(new Error('A part of the game could not be loaded.'));
    worker.onmessage = ({ data }: MessageEvent<Reply<Results[Asked['type']]>>) => {
      if (data.type === 'progress') onProgress?.(data.percent);
      else if (data.type === 'done') resolve(data.result);
      else reject(new Error(data.message));
    };
    worker.postMessage(job);
  }).finally(() => worker?.terminate());
}
