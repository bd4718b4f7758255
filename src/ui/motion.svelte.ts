import { MediaQuery } from 'svelte/reactivity';

export const DOZE_AFTER = 15_000;

const reduced = new MediaQuery('(prefers-reduced-motion: reduce)');
let dozing = $state(false);

export const motion = {
  /** The player's device asks for no shake, flash, particle or drift. */
  get reduced(): boolean {
    return reduced.current;
  },
  /** Whether decoration that never ends may move. */
  get ambient(): boolean {
    return !dozing && !reduced.current;
  },
};

/** Lets the page doze after a while without input, and wakes it on the next. Returns a stop. */
export function watchForDozing(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const setDozing = (value: boolean): void => {
    dozing = value;
    document.documentElement.classList.toggle('dozing', value);
  };
  const wake = (): void => {
    setDozing(false);
    clearTimeout(timer);
    timer = setTimeout(() => setDozing(true), DOZE_AFTER);
  };
  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointermove', 'keydown']) {
    addEventListener(type, wake, { capture: true, passive: true, signal: listening.signal });
  }
  wake();
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}
