/** What passes between tabs: which one plays a slot, and the notes that they leave on going. */
import type { Change } from './changes';
import { check, checkFormat, FORMAT, uniqueId } from './format';
import { changeSchema } from './schemas';
import type { Slot } from './slots';

/** A courtesy: the revision check is what protects a save. */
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
        // When two tabs take over at once, one is robbed before it hears that it had the lock.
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

/**
 * A page that closes takes its open transactions with it, and a hidden one may be closed without
 * warning. So it leaves its queue in localStorage, which answers at once, for the next page.
 */
export interface Notes {
  /** Leaves these changes in place of any that this page left before. */
  leave(changes: readonly Change[]): void;
  /** Takes what other pages have left. */
  collect(): Change[];
}

const NOTE_KEY = /^gemmatch:unsaved:(\d+):/;

function takeNote(key: string, format: number): Change[] {
  let written: unknown;
  try {
    written = JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    // The database still holds a whole, earlier game.
  }
  const { type, value } = checkFormat(format, written);
  if (type !== 'newer') localStorage.removeItem(key);
  if (!Array.isArray(value)) return [];
  return value.flatMap((change) => (check(changeSchema, change).value as Change | undefined) ?? []);
}

export function openNotes(): Notes {
  const ownKey = `gemmatch:unsaved:${FORMAT}:${uniqueId()}`;
  return {
    leave(changes) {
      try {
        localStorage.removeItem(ownKey);
        if (changes.length > 0) localStorage.setItem(ownKey, JSON.stringify(changes));
      } catch {
        // Blocked or full. The transaction under way may still get through.
      }
    },
    collect() {
      try {
        const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at));
        return keys.flatMap((key) => {
          const format = key?.match(NOTE_KEY)?.[1];
          return key && format && key !== ownKey ? takeNote(key, Number(format)) : [];
        });
      } catch {
        // Blocked, so no page can have left one.
        return [];
      }
    },
  };
}
