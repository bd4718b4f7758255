/** When to tell the player that a browser can lose their progress, and to ask it not to. */
import { isDue, markLearnt } from '../../kit/lessons';
import { observe } from '../../kit/observe.svelte';
import { browserThatForgets } from '../../platform/offline/apple';
import { askForPersistentStorage } from '../../platform/offline/persistence';
import { sumOf } from '../../platform/profile/profile';
import type { Store } from '../../platform/storage/store';

export const MOVES_WORTH_KEEPING = 10;
/** Milliseconds. A browser that decides by itself has answered by then, and Firefox is asking. */
export const TIME_TO_AGREE = 1000;

export interface Advice {
  /** The advice that is due, by its name as a lesson. */
  readonly due: 'backup' | 'safariWeek' | null;
  /** It is due at every break until this is called. */
  answer(): void;
}

/** Call it as a component starts. */
export function createAdvice(store: Store, isAtBreak: () => boolean): Advice {
  const stored = observe(store);
  const { profile, settings, drafts, fault } = $derived(stored.current);
  const hasProgress = $derived(
    (profile.totals.moves ?? 0) >= MOVES_WORTH_KEEPING ||
      sumOf(profile, 'games') > 0 ||
      Object.keys(drafts).length > 0,
  );
  const isTime = $derived(hasProgress && !fault && isAtBreak());
  const name = browserThatForgets() ? 'safariWeek' : 'backup';
  let browser = $state<'unasked' | 'deciding' | 'agreed' | 'notAgreed'>('unasked');

  $effect(() => {
    if (!isTime || browser !== 'unasked') return;
    browser = 'deciding';
    const timer = setTimeout(() => (browser = 'notAgreed'), TIME_TO_AGREE);
    void askForPersistentStorage().then((agreed) => {
      clearTimeout(timer);
      browser = agreed ? 'agreed' : 'notAgreed';
    });
  });

  return {
    get due() {
      if (!isTime || !isDue(settings, name)) return null;
      // To agree is a promise about room, which says nothing of Safari's week.
      return name === 'safariWeek' || browser === 'notAgreed' ? name : null;
    },
    answer: () => markLearnt(store, name),
  };
}
