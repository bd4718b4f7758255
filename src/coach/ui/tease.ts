/** The teaser's line. Loaded on demand, so the first screen carries none of the coach. */
import type { GameHistory } from '../../engine/journal';
import { gameRecordOf } from '../../platform/session/game-record';
import type { Review } from '../review';
import { watchReview, type ReviewState } from './watch-review';
import { about, headlineOf } from './wording';

export type Tease =
  | { readonly type: 'working' }
  | Extract<ReviewState, { type: 'failed' }>
  | { readonly type: 'ready'; readonly line: string };

function lineOf({ lessons, accuracy }: Review): string {
  if (lessons.length > 0) return `${headlineOf(lessons[0])}, ${about(lessons[0])}`;
  return accuracy === null ? 'No choice of moves to judge' : 'No clear mistake. Well played!';
}

export async function tease(
  history: GameHistory,
  signal: AbortSignal,
  show: (tease: Tease) => void,
): Promise<void> {
  const record = await gameRecordOf(history);
  if (signal.aborted) return;
  const stop = watchReview(record, (state) =>
    show(state.type === 'ready' ? { type: 'ready', line: lineOf(state.review) } : state),
  );
  signal.addEventListener('abort', stop);
}
