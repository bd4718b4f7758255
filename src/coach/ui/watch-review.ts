/** One review of a game serves all who show it: the teaser on the result, and the dialog. */
import type { Mode } from '../../engine/mode';
import type { GameRecord } from '../../engine/record';
import { loadRules } from '../../platform/modes';
import type { Store } from '../../platform/storage/store';
import { askWorker } from '../../platform/worker/ask';
import { keepReview } from '../keep';
import type { Review } from '../review';

export type ReviewState =
  | { readonly type: 'working'; readonly percent: number }
  | { readonly type: 'failed'; readonly error: unknown }
  | { readonly type: 'ready'; readonly mode: Mode; readonly review: Review };

type Watcher = (state: ReviewState) => void;

interface Job {
  readonly key: string;
  readonly watchers: Set<Watcher>;
  readonly work: AbortController;
  state: ReviewState;
}

const STARTED: ReviewState = { type: 'working', percent: 0 };

let latest: Job | null = null;

function run(job: Job, store: Store, record: GameRecord): void {
  const tell = (state: ReviewState): void => {
    job.state = state;
    for (const watcher of job.watchers) watcher(state);
  };
  tell(STARTED);
  const reviewing = askWorker(
    { type: 'review', record },
    { signal: job.work.signal, onProgress: (percent) => tell({ type: 'working', percent }) },
  );
  Promise.all([loadRules(record.mode), reviewing]).then(
    ([mode, review]) => {
      tell({ type: 'ready', mode, review });
      void keepReview(store, record, review);
    },
    (error) => tell({ type: 'failed', error }),
  );
}

function jobFor(store: Store, record: GameRecord): Job {
  const key = JSON.stringify(record);
  if (latest?.key !== key || latest.work.signal.aborted) {
    latest = { key, watchers: new Set(), work: new AbortController(), state: STARTED };
    run(latest, store, record);
  } else if (latest.state.type === 'failed') {
    run(latest, store, record);
  }
  return latest;
}

/** Returns the way to stop watching. Unfinished work ends when its last watcher leaves. */
export function watchReview(store: Store, record: GameRecord, watcher: Watcher): () => void {
  const job = jobFor(store, record);
  job.watchers.add(watcher);
  watcher(job.state);
  return () => {
    job.watchers.delete(watcher);
    if (job.watchers.size === 0 && job.state.type !== 'ready') job.work.abort();
  };
}
