/** Keeps the screen from dimming while the player thinks about a move. */
import { watchInput } from '../kit/animation/motion.svelte';
import type { RunningApp } from '../kit/app';

/** Milliseconds without input, after which the player has surely gone. */
export const AWAKE_FOR = 180_000;

/** Holds a wake lock until the function that it returns is called. */
function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  // A browser may refuse before the first press, or take the lock back, so each press checks.
  function hold(isWanted: boolean): void {
    lock = lock
      .then(async (held) => {
        if (!isWanted) return void (await held?.release());
        return held && !held.released ? held : navigator.wakeLock.request('screen');
      })
      .catch(() => undefined);
  }

  hold(true);
  const stopWatching = watchInput(['pointerup', 'keydown', 'click'], AWAKE_FOR, hold);
  return () => {
    stopWatching();
    hold(false);
  };
}

/** Call it in a component. */
export function keepScreenAwake(app: RunningApp): void {
  const isPlaying = $derived.by(() => {
    const { session, snapshot } = app;
    if (!session || snapshot.context.isHidden) return false;
    return session.game.outcome === null && !session.snapshot.hasTag('paused');
  });

  $effect(() => {
    if (isPlaying && 'wakeLock' in navigator) return holdWakeLock();
  });
}
