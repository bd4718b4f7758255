import type { AnyActor, AnyActorRef } from 'xstate';

/**
 * The clock of the whole actor tree. A delay that begins as another ends is counted from when that
 * one should have ended, so late timers add up to no drift. The inspector can hold it.
 */
export interface Pacer {
  setTimeout(action: () => void, delay: number): Wait;
  clearTimeout(wait: Wait): void;
  /** The time by the schedule, which is a little behind the real one while a delay is ending. */
  now(): number;
  /** Returns the way to let go, after which each wait starts again. */
  hold(): () => void;
}

interface Wait {
  readonly action: () => void;
  readonly delay: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** A timer that is later than this moves the schedule, or steps would be rushed to catch up. */
export const MOST_CAUGHT_UP = 40;

export function createPacer(): Pacer {
  const waits = new Set<Wait>();
  let holds = 0;
  let ending: number | null = null;

  const now = (): number => ending ?? performance.now();

  function end(wait: Wait, due: number): void {
    waits.delete(wait);
    ending = Math.max(due, performance.now() - MOST_CAUGHT_UP);
    try {
      wait.action();
    } finally {
      ending = null;
    }
  }

  function schedule(wait: Wait): Wait {
    const due = now() + wait.delay;
    clearTimeout(wait.timer);
    if (holds === 0) wait.timer = setTimeout(() => end(wait, due), due - performance.now());
    waits.add(wait);
    return wait;
  }

  function countHold(change: number): void {
    holds += change;
    waits.forEach(schedule);
  }

  return {
    now,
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

/** Every actor runs on its root's clock. */
export const pacerOf = (actor: AnyActorRef): Pacer => (actor as AnyActor).clock as Pacer;
