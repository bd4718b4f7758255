/** Far longer than the steps in which a working clock moves. */
const PATIENCE_MILLISECONDS = 800;

export interface StallWatch {
  /** Looks once at whether the clock moves, as soon as the context claims to be running. */
  check(): void;
  stop(): void;
}

/** After an interruption, a context on iOS can say "running" while its clock stands still. */
export function watchForStall(context: AudioContext, onStall: () => void): StallWatch {
  let isWanted = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function measure(): void {
    if (context.state !== 'running') return cancel();
    if (!isWanted || timer !== undefined) return;
    const before = context.currentTime;
    timer = setTimeout(() => {
      stop();
      if (context.state === 'running' && context.currentTime === before) onStall();
    }, PATIENCE_MILLISECONDS);
  }

  function stop(): void {
    isWanted = false;
    cancel();
  }

  context.addEventListener('statechange', measure);
  return {
    check() {
      isWanted = true;
      measure();
    },
    stop,
  };
}
