import type { HintWait } from '../../progress/settings';
import type { Session } from '../session/session.svelte';

const HINT_WAITS: Readonly<Record<HintWait, number | null>> = {
  short: 4000,
  long: 12_000,
  never: null,
};

/** Shows a hint once the player has done nothing for a while. Returns a stop. */
export function offerHints(session: Session): (() => void) | undefined {
  const wait = HINT_WAITS[session.settings.hint];
  if (wait === null || !session.entry.hintsUnasked || session.paused) return;

  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (): void => {
    clearTimeout(timer);
    timer = setTimeout(session.showHint, wait);
  };
  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointerup', 'click', 'keydown']) {
    addEventListener(type, restart, { signal: listening.signal });
  }
  restart();
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}
