import { MediaQuery } from 'svelte/reactivity';

const IDLE_AFTER = 15_000;
const PLAY_PAUSE = 2000;

const reduced = new MediaQuery('(prefers-reduced-motion: reduce)');
let idle = $state(false);

export const motion = {
  /** The player's device asks for no shake, flash, particle or drift. */
  get reduced(): boolean {
    return reduced.current;
  },
  /** Whether decoration that never ends may move. */
  get ambient(): boolean {
    return !idle && !reduced.current;
  },
};

/** Calls back with true at any of these events, and with false after so long without one. */
export function watchInput(
  types: string[],
  quiet: number,
  tell: (isActive: boolean) => void,
): () => void {
  let timer = setTimeout(tell, quiet, false);
  const hear = (): void => {
    tell(true);
    clearTimeout(timer);
    timer = setTimeout(tell, quiet, false);
  };
  for (const type of types) addEventListener(type, hear, { capture: true, passive: true });
  return () => {
    for (const type of types) removeEventListener(type, hear, { capture: true });
    clearTimeout(timer);
  };
}

const markPage = (name: string, isOn: boolean): boolean =>
  document.documentElement.classList.toggle(name, isOn);

/** Lets the page go idle after a while without input, and wakes it on the next. Returns a stop. */
export const watchForIdle = (): (() => void) =>
  watchInput(['pointerdown', 'pointermove', 'keydown'], IDLE_AFTER, (isAwake) =>
    markPage('idle', (idle = !isAwake)),
  );

/** Marks the page while presses keep coming. Returns a stop. */
export const watchForPlay = (): (() => void) =>
  watchInput(['pointerdown', 'keydown'], PLAY_PAUSE, (isPlaying) => markPage('playing', isPlaying));
