import { getAbortSignal } from 'svelte';
import type { Day } from '../../../engine/calendar';
import { dailyField } from '../bot/field';
import { cachedMedalScores } from '../medal-cache';
import { medalAt, medalScores, type Medal } from '../medals';
import { followRetries } from './follow-field.svelte';

export interface LoadedMedals {
  /** Null for a score that earns none, and undefined while the day's medals are not known. */
  medalOn(day: Day, score: number): Medal | null | undefined;
  /** Why the work stopped short of some of the days, if it did. */
  readonly error: unknown;
}

/** The medals of these days: at once from the cache, and the rest one by one while it is mounted. */
export function loadMedals(days: () => readonly Day[]): LoadedMedals {
  const known = $state(cachedMedalScores());
  let error = $state.raw<unknown>();
  /** So that leafing through months never asks for several days at once. */
  let queue = Promise.resolve();

  async function workOut(wanted: readonly Day[], signal: AbortSignal): Promise<void> {
    try {
      for (const day of wanted) {
        if (signal.aborted) return;
        known[day] ??= medalScores(await dailyField(day, { isBackground: true }));
      }
    } catch (cause) {
      if (!signal.aborted) error = cause;
    }
  }

  $effect(() => {
    followRetries();
    const [wanted, signal] = [days(), getAbortSignal()];
    error = undefined;
    queue = queue.then(() => workOut(wanted, signal));
  });

  return {
    medalOn(day, score) {
      const scores = known[day];
      return scores && medalAt(scores, score);
    },
    get error() {
      return error;
    },
  };
}
