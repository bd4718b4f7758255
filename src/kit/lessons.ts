/**
 * What the player has been taught. A lesson is anything that is shown until it has been learnt, and
 * never again: a pointing finger, a tip, a piece of advice. Its name is then stored in the settings'
 * `seen`, so a name that has been released must not change.
 */
import { untrack } from 'svelte';
import type { ModeId } from '../engine/game';
import { sumOf } from '../platform/profile/profile';
import type { Settings } from '../platform/profile/settings';
import type { Store } from '../platform/storage/store';

/** The part of the settings that lessons are read from. */
export type Learner = Pick<Settings, 'seen'>;

export const isDue = ({ seen }: Learner, lesson: string): boolean => !seen.includes(lesson);

/** An effect may call it, and does not come to depend on what the store's listeners read. */
export function markLearnt(store: Store, lesson: string): void {
  const { settings } = store.getSnapshot();
  if (!isDue(settings, lesson)) return;
  untrack(() => store.changeSettings({ seen: [lesson] }));
}

export const SWAP_LESSON = 'swap';

export const tileLesson = (kind: string): string => `tile:${kind}`;

export const introductionOf = (mode: ModeId): string => `mode:${mode}`;

/** Stored with the lessons, for a player who wants even the modes that they know introduced. */
const STARTED_OVER = 'started-over';

/** A player who has finished a game of a mode needs no introduction to it, unless they ask. */
export function needsIntroduction(store: Store, mode: ModeId): boolean {
  const { settings, profile } = store.getSnapshot();
  // Only by having the lessons shown again does a player with finished games forget the first one.
  const isStartingOver = isDue(settings, SWAP_LESSON) && sumOf(profile, 'games') > 0;
  if (isStartingOver) markLearnt(store, STARTED_OVER);
  return isStartingOver || !isDue(settings, STARTED_OVER) || !profile.totals[`games:${mode}`];
}
