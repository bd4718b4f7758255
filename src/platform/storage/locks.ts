/** Locks, so that one tab at a time plays a slot. What protects a save is the check of its revision. */
import type { Slot } from './slots';

export interface SlotLock {
  /** False where there are no Web Locks, and another tab may be playing too. */
  readonly isExclusive: boolean;
  /** Resolves when the next tab can have the slot. */
  release(): Promise<void>;
}

/** A page that is reloading may hold its lock for a moment after the new one has started. */
const SECOND_TRY_WAIT = 250;

function requestLock(slot: Slot, steal: boolean, onLost: () => void): Promise<SlotLock | null> {
  return new Promise((resolve, reject) => {
    let state: 'asked' | 'held' | 'over' = 'asked';
    const ended: Promise<void> = navigator.locks
      .request(`gemmatch:${slot}`, steal ? { steal } : { ifAvailable: true }, (lock) => {
        if (!lock || state === 'over') return resolve(null);
        state = 'held';
        return new Promise<void>((end) =>
          resolve({ isExclusive: true, release: () => (end(), ended) }),
        );
      })
      .catch((error: Error) => {
        if (state === 'held') return onLost();
        state = 'over';
        // When two tabs take over at once, one loses the lock before it hears that it had it.
        if (error.name === 'AbortError') resolve(null);
        else reject(error);
      });
  });
}

/** Plain http has no Web Locks. There the tab that came last plays, and tells the others. */
function announce(slot: Slot, onLost: () => void): SlotLock {
  const channel = globalThis.window?.BroadcastChannel && new BroadcastChannel('gemmatch:slots');
  channel?.addEventListener('message', ({ data }) => data === slot && onLost());
  channel?.postMessage(slot);
  return { isExclusive: false, release: async () => channel?.close() };
}

/** Null if another tab has the slot. */
export async function lockSlot(
  slot: Slot,
  takeOver: boolean,
  onLost: () => void,
): Promise<SlotLock | null> {
  try {
    const lock = await requestLock(slot, takeOver, onLost);
    if (lock) return lock;
    await new Promise((resume) => setTimeout(resume, SECOND_TRY_WAIT));
    return await requestLock(slot, false, onLost);
  } catch {
    return announce(slot, onLost);
  }
}

/** For a moment's work on a game that nobody is playing. Null if a tab is. */
export function lockIfFree(slot: Slot): Promise<SlotLock | null> {
  const unlocked = { isExclusive: false, release: async () => {} };
  return requestLock(slot, false, () => {}).catch(() => unlocked);
}
