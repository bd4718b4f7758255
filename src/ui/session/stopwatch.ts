const TICK = 200;

/** Measures how long the player has had the board in this turn. */
export interface Stopwatch {
  /** Whole milliseconds so far. */
  read(): number;
  run(running: boolean): void;
  reset(): void;
}

/** `onTick` is called a few times a second while it runs, and once more when it stops. */
export function createStopwatch(start: number, onTick: (spent: number) => void): Stopwatch {
  let banked = start;
  let since: number | null = null;
  let timer: ReturnType<typeof setInterval> | undefined;
  const read = (): number => Math.floor(banked + (since === null ? 0 : performance.now() - since));

  return {
    read,
    run(running) {
      if (running === (since !== null)) return;
      banked = read();
      since = running ? performance.now() : null;
      clearInterval(timer);
      if (running) timer = setInterval(() => onTick(read()), TICK);
      else onTick(banked);
    },
    reset() {
      banked = 0;
      if (since !== null) since = performance.now();
    },
  };
}
