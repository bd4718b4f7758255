/** Which tab plays which slot. This is a courtesy: the revision check is what protects a save. */
import type { Slot } from './contract';

const CHANNEL = 'gemmatch:slots';

/** A page that is reloading may hold its lock for a moment after the new one has started. */
const SECOND_TRY_WAIT = 250;

/** Resolves when the next tab can have the slot. */
export type Unlock = () => Promise<void>;

function requestLock(slot: Slot, steal: boolean, onLost: () => void): Promise<Unlock | null> {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const ended: Promise<void> = navigator.locks
      .request(`gemmatch:${slot}`, steal ? { steal } : { ifAvailable: true }, (lock) => {
        if (!lock) return resolve(null);
        isHeld = true;
        return new Promise<void>((release) => resolve(() => (release(), ended)));
      })
      .then(
        () => {},
        (error) => (isHeld ? onLost() : reject(error)),
      );
  });
}

/** Plain http has no Web Locks. There the tab that came last plays, and tells the others. */
function announce(slot: Slot, onLost: () => void): Unlock {
  if (!globalThis.window?.BroadcastChannel) return async () => {};
  const channel = new window.BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === slot && onLost();
  channel.postMessage(slot);
  return async () => channel.close();
}

/** Null if another tab has the slot. */
export async function lockSlot(
  slot: Slot,
  takeOver: boolean,
  onLost: () => void,
): Promise<Unlock | null> {
  try {
    const unlock = await requestLock(slot, takeOver, onLost);
    if (unlock) return unlock;
    await new Promise((resume) => setTimeout(resume, SECOND_TRY_WAIT));
    return await requestLock(slot, false, onLost);
  } catch {
    return announce(slot, onLost);
  }
}
