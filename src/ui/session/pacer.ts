/** The clock that the turn chart's delays run on. The inspector can hold it and release one step. */
export interface Pacer {
  setTimeout(action: () => void, delay: number): number;
  clearTimeout(id: number): void;
  readonly held: boolean;
  hold(held: boolean): void;
  /** Ends the delay that the chart is waiting on, if there is one. */
  step(): void;
}

interface Wait {
  readonly action: () => void;
  readonly delay: number;
  timer?: ReturnType<typeof setTimeout>;
}

export function createPacer(onHoldChange: (held: boolean) => void): Pacer {
  const waits = new Map<number, Wait>();
  let nextId = 1;
  let held = false;

  function cancel(id: number): void {
    clearTimeout(waits.get(id)?.timer);
    waits.delete(id);
  }

  function fire(id: number): void {
    const wait = waits.get(id);
    cancel(id);
    wait?.action();
  }

  function schedule(wait: Wait, id: number): void {
    clearTimeout(wait.timer);
    if (!held) wait.timer = setTimeout(() => fire(id), wait.delay);
  }

  return {
    setTimeout(action, delay) {
      const [id, wait] = [nextId++, { action, delay }];
      waits.set(id, wait);
      schedule(wait, id);
      return id;
    },
    clearTimeout: cancel,
    get held() {
      return held;
    },
    hold(value) {
      held = value;
      waits.forEach(schedule);
      onHoldChange(held);
    },
    step() {
      const [id] = waits.keys();
      if (id !== undefined) fire(id);
    },
  };
}
