import { earningsOf, type Deed } from '../progress/earnings';
import { addProfiles, EMPTY_PROFILE, type Profile } from '../progress/profile';
import { localDay } from '../rules/calendar';
import type { SaveChange } from './changes';
import type { OnLost, Slot, Vault } from './contract';
import { connect, type Database } from './database';
import { lockSlot, type Unlock } from './locks';
import { createOutbox, lookUp } from './outbox';
import { createOverview, readShared, RECORD_NAMES } from './overview';
import { keysOf } from './records';
import { createRescue } from './rescue';
import { takeSeat, type Seat, type SeatHost } from './seat';
import { validated } from './validation';

/** The parts of the outside world that a test may stand in for. */
export interface VaultOptions {
  readonly database?: Database;
  /** Where `pagehide`, `pageshow` and `focus` are heard. */
  readonly page?: EventTarget;
  readonly now?: () => Date;
}

interface Claim {
  readonly slot: Slot;
  readonly onLost: OnLost;
}

/** Never rejects, and does not wait for storage that does not answer. */
export async function openVault({
  database = connect(),
  page = globalThis.window,
  now = () => new Date(),
}: VaultOptions = {}): Promise<Vault> {
  const overview = createOverview();
  const { getSnapshot, update, report } = overview;
  const rescue = createRescue();
  const outbox = createOutbox(database, hearFromStorage);
  const host: SeatHost = { outbox, earn, report };
  // A seat outlasts its claim, so a game that is being put away can still note its clock.
  const seats = new Map<Slot, Seat>();
  let claim: Claim | null = null;
  let lock: Promise<Unlock | null> = Promise.resolve(null);

  function hearFromStorage(refused: readonly SaveChange[]): void {
    const { shared, findings } = readShared(lookUp(outbox.view()));
    update({ ...shared, fault: outbox.fault() });
    for (const finding of findings) {
      report(finding);
      // Any write sets the damaged record aside first, even one that changes nothing.
      if (finding.type !== 'damaged') continue;
      if (finding.record === 'profile') outbox.add([{ type: 'gain', profile: EMPTY_PROFILE }]);
      else outbox.add([{ type: 'settings', settings: {} }]);
    }
    for (const change of refused) {
      if (!seats.get(change.slot)?.wrote(change)) continue;
      const cause = change.basis.type === 'unread' ? 'recovered' : 'taken';
      if (cause === 'recovered') report({ type: cause, record: change.slot });
      lose(change.slot, cause);
    }
  }

  function earn(deed: Deed): Profile {
    const { profile, sessionBestChain, sessionUnlocked } = getSnapshot();
    const gain = earningsOf(profile, deed, localDay(now()));
    update({
      profile: addProfiles(profile, gain),
      sessionBestChain: Math.max(sessionBestChain, gain.bestChain),
      sessionUnlocked: [...sessionUnlocked, ...Object.keys(gain.unlocked)],
    });
    return gain;
  }

  function release(): void {
    claim = null;
    lock = lock.then(async (unlock) => {
      // The next tab to claim the slot must find this one's last move there.
      if (unlock) await outbox.sync().then(unlock);
      return null;
    });
  }

  function lose(slot: Slot, cause: Parameters<OnLost>[0] = 'taken'): void {
    seats.get(slot)?.vacate();
    if (claim?.slot !== slot) return;
    const { onLost } = claim;
    release();
    onLost(cause);
  }

  function sitAt(slot: Slot): Seat {
    const seat = takeSeat(slot, host);
    seats.get(slot)?.vacate();
    seats.set(slot, seat);
    return seat;
  }

  function notePlayed(slot: Slot): void {
    outbox.add([{ type: 'lastSlot', slot }]);
    update({ lastSlot: slot });
  }

  async function catchUp(keys: readonly string[] | 'all'): Promise<void> {
    outbox.add(await rescue.collect());
    return outbox.sync(keys);
  }

  page?.addEventListener('pagehide', () => rescue.leave(outbox.waiting()));
  page?.addEventListener('pageshow', () => rescue.leave([]));
  page?.addEventListener('focus', () => outbox.sync(keysOf(['profile', 'settings'])));
  await catchUp(keysOf(RECORD_NAMES));

  return {
    getSnapshot,
    subscribe: overview.subscribe,
    release,

    changeSettings(changes) {
      const settings = validated('settings', { ...getSnapshot().settings, ...changes });
      if (!settings) return;
      outbox.add([{ type: 'settings', settings: changes }]);
      update({ settings });
    },

    async open(slot, { takeOver, onLost }) {
      release();
      const mine = (claim = { slot, onLost });
      const loseMine = (): void => void (claim === mine && lose(slot));
      lock = lock.then(() => (claim === mine ? lockSlot(slot, takeOver, loseMine) : null));
      if (await lock) await catchUp(keysOf([slot, 'profile']));
      else if (claim === mine) claim = null;
      if (claim !== mine) return { type: 'elsewhere' };

      const journal = await sitAt(slot).resume();
      if (claim !== mine) return { type: 'elsewhere' };
      if (journal) notePlayed(slot);
      return { type: 'free', journal };
    },

    begin(slot, game, origin) {
      notePlayed(slot);
      return (seats.get(slot) ?? sitAt(slot)).begin(game, origin);
    },

    flush: () => outbox.sync(),

    async readAll() {
      await catchUp('all');
      return outbox.view();
    },

    async restore(changes) {
      for (const change of changes) if (change.type === 'save') lose(change.slot);
      outbox.add(changes);
      hearFromStorage([]);
      await outbox.sync();
    },
  };
}
