import { announce } from '../../../kit/parts/announcer.svelte';
import { loadedSound } from '../../../kit/session/sound-link';
import { t } from '../../../platform/language/t';

export const URGENT_TIME = 10_000;
const LAST_SECONDS = 3;
const SPOKEN_SECONDS = [60, 30, 10];

/** Ticks through the last seconds, and says the time at a few marks. Call it in a component. */
export function warnOfTime(timeLeft: () => number): void {
  let before = 0;
  $effect(() => {
    const seconds = Math.ceil(timeLeft() / 1000);
    if (seconds > 0 && seconds < before) {
      const cue = seconds <= LAST_SECONDS ? 'lastTick' : 'tick';
      if (seconds * 1000 <= URGENT_TIME) loadedSound()?.cue(cue);
      if (SPOKEN_SECONDS.includes(seconds))
        announce(t('{seconds, plural, one {# second} other {# seconds}} left.', { seconds }));
    }
    before = seconds;
  });
}
