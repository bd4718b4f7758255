/** The clock of the whole actor tree. It keeps real time, except while the inspector holds it. */
export interface Pacer {
  setTimeout(action: () => void, delay: number): Wait;
  clearTimeout(wait: Wait): void;
  /** Returns the way to let go, after which each wait starts again. */
  hold(): () => void;
}

interface Wait {
  readonly action: () => void;
  readonly delay: number;
  timer?: ReturnType<typeof setTimeout>;
}

export function createPacer(): Pacer {
  const waits = new Set<Wait>();
  let holds = 0;

  function schedule(wait: Wait): Wait {
    clearTimeout(wait.timer);
    if (holds === 0) wait.timer = setTimeout(() => waits.delete(wait) && wait.action(), wait.delay);
    waits.add(wait);
    return wait;
  }

  function countHold(change: number): void {
    holds += change;
    waits.forEach(schedule);
  }

  return {
    setTimeout: (action, delay) => schedule({ action, delay }),
    clearTimeout(wait) {
      clearTimeout(wait.timer);
      waits.delete(wait);
    },
    hold() {
      countHold(1);
      return () => countHold(-1);
    },
  };
}
