import { announce } from '../parts/announcer.svelte';
import { loadedSound } from '../session/sound-link';
import { URGENT_TIME } from './header-figures';

const SPOKEN_SECONDS = [60, 30, 10];

/** Ticks through the last seconds, and says the time at a few marks. Call it in a component. */
export function warnOfTime(timeLeft: () => number | null): void {
  let before = 0;
  $effect(() => {
    const seconds = Math.ceil((timeLeft() ?? 0) / 1000);
    if (seconds > 0 && seconds < before) {
      if (seconds * 1000 <= URGENT_TIME) loadedSound()?.cue('tick');
      if (SPOKEN_SECONDS.includes(seconds)) announce(`${seconds} seconds left.`);
    }
    before = seconds;
  });
}
