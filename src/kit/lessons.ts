/**
 * What the player has been taught. A lesson is anything that is shown until it has been learnt, and
 * never again: a pointing finger, a tip, a piece of advice. Its name is then stored in the settings'
 * `seen`, so a name that has been released must not change.
 */
import { untrack } from 'svelte';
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
