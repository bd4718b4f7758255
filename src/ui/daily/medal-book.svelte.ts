import { untrack } from 'svelte';
import { dailyField } from '../../bot/field';
import { medalAt, medalScores, type Medal } from '../../progress/medals';
import type { Day } from '../../rules/calendar';
import { cachedMedalScores } from '../../storage/medal-cache';

export interface MedalBook {
  /** Null for a score that earns none, and undefined while the day's medals are not known. */
  medalOn(day: Day, score: number): Medal | null | undefined;
  /** Whether some of the days could not be worked out. */
  readonly hasFailed: boolean;
}

/** Shared by every book, so that leafing through months never runs several workers at once. */
let queue = Promise.resolve();

/** The medals of these days: at once from the cache, and the rest one by one while it is mounted. */
export function openMedalBook(days: () => readonly Day[]): MedalBook {
  // Not a SvelteMap, whose code would be bundled into the first screen.
  const known = $state(cachedMedalScores());
  const failed = $state<Day[]>([]);

  async function workOut(day: Day): Promise<void> {
    try {
      known[day] = medalScores(await dailyField(day));
    } catch {
      failed.push(day);
    }
  }

  $effect(() => {
    let isWanted = true;
    for (const day of days()) {
      if (untrack(() => known[day])) continue;
      queue = queue.then(() => (isWanted ? workOut(day) : undefined));
    }
    return () => (isWanted = false);
  });

  return {
    medalOn(day, score) {
      const scores = known[day];
      return scores && medalAt(scores, score);
    },
    get hasFailed() {
      return days().some((day) => failed.includes(day) && !known[day]);
    },
  };
}
