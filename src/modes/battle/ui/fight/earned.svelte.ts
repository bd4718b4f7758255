/** Surges and Overcharge stay off the screen until the player first holds some, and then stay on it. */
import type { RunningApp } from '../../../../kit/app';
import { isDue, markLearnt } from '../../../../kit/lessons';
import type { Hero } from '../../rules/state';

export interface Earned {
  readonly surge: boolean;
  readonly overcharge: boolean;
}

/** They are stored with the lessons, so they outlast the run. */
export const EARNED = { surge: 'battle-has-surged', overcharge: 'battle-has-overcharged' };

export function watchEarned(app: RunningApp, hero: () => Hero): Earned {
  const holdsSurge = $derived(hero().surges > 0);
  const holdsOvercharge = $derived(hero().overcharge > 0);

  $effect(() => {
    if (holdsSurge) markLearnt(app.store, EARNED.surge);
    if (holdsOvercharge) markLearnt(app.store, EARNED.overcharge);
  });

  return {
    get surge() {
      return holdsSurge || !isDue(app.settings, EARNED.surge);
    },
    get overcharge() {
      return holdsOvercharge || !isDue(app.settings, EARNED.overcharge);
    },
  };
}
