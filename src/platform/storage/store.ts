/** Storage as the rest of the app knows it. */
import type { WriterActor } from '../../../machines/writer';
import { localDay } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import type { Journal, Origin } from '../../engine/journal';
import { EMPTY_PROFILE, hasDailyResults } from '../profile/profile';
import { DEFAULT_SETTINGS, type Settings } from '../profile/settings';
import { keysFor, type Change, type SaveChange } from './changes';
import { connect, type Database, type Entries, type Keys } from './database';
import { wasLeftInMidMove } from './finish';
import { check, PROFILE_KEYS, readProfile, readShared, recordNames, secondKey } from './format';
import { gamesInProgress } from './in-progress';
import { lockIfFree, lockSlot, openNotes, type SlotLock } from './locks';
import { parkingIn } from './parking';
import { settingsSchema } from './schemas';
import { createSlotHandle, type SlotHandle } from './slot-handle';
import { allSlots, type Slot } from './slots';
import { createSnapshots, type Snapshots } from './snapshot';
import { startWriter } from './writer';

export type { RecordName } from './format';
export type { StorageWarning, StorageFault, StoreSnapshot } from './snapshot';

/**
 * `taken`: another tab plays the game now. After the others, open it again. `recovered`: storage
 * came back, holding another game. `outdated`: what is stored may have moved on without this page.
 */
export type OnLost = (cause: 'taken' | 'recovered' | 'outdated') => void;

export type Opening =
  | {
      readonly type: 'free';
      readonly journal: Journal | null;
      /** A game that was played while storage was down, and could not take the slot from `journal`. */
      readonly second: Journal | null;
      /** The other ways to change what is in the slot. */
      readonly actions: Pick<SlotHandle, 'abandon' | 'choose' | 'unpark'>;
    }
  | { readonly type: 'elsewhere' };

export interface Contents {
  /** By key, with unstored changes applied. */
  readonly records: Entries;
  /** What a later release wrote, which `records` leaves out. */
  readonly newer: Entries;
  /** False if storage could not be read, so that these are only what the page holds. */
  readonly isComplete: boolean;
}

/** Everything stored. It is read like an actor, and carries on in memory when storage fails. */
export interface Store extends Pick<Snapshots, 'getSnapshot' | 'subscribe'> {
  /** For the inspector. */
  readonly writer: WriterActor;
  changeSettings(changes: Partial<Settings>): void;

  /**
   * Claims a slot for this tab, giving up the one claimed before, and reads its game, finished or
   * not. If its mode's schemas cannot be had, it rejects with a DownloadError and touches nothing.
   */
  open(slot: Slot, options: { takeOver: boolean; onLost: OnLost }): Promise<Opening>;
  /** Starts a game in the claimed slot. The one there is recorded, if it has moves in it. */
  begin(slot: Slot, game: Game, origin: Origin): Journal;
  /** Finishes any move under way in the claimed slot, and gives the slot up, so that another tab may play it. */
  release(): void;
  /** Resolves when all changes so far are stored, or have failed to be. */
  flush(): Promise<void>;

  /** For backups and past games: reads these keys afresh. */
  read(keys: Keys): Promise<Contents>;
  /** Applies a backup's changes together, except where the `newer` slots would be written. */
  restore(changes: readonly Change[], newer?: readonly Slot[]): Promise<void>;
}

/** The parts of the outside world that a test may stand in for. */
export interface StoreOptions {
  readonly database?: Database;
  /** Where `pagehide`, `pageshow`, `visibilitychange` and `focus` are heard. */
  readonly page?: EventTarget;
  readonly now?: () => Date;
}

/** For a move whose mode cannot be downloaded now. It stays pending, so nothing is lost. */
const leaveForLater = (): void => {};

/** Never rejects, and does not wait for storage that does not answer. */
export async function openStore({
  database = connect(),
  page = globalThis.window,
  now = () => new Date(),
}: StoreOptions = {}): Promise<Store> {
  const snapshots = createSnapshots();
  const { getSnapshot, subscribe, update, report } = snapshots;
  const notes = openNotes();
  const writer = startWriter(database, { changed, refused, keptAsSecond, setAside });
  // A slot stays open after its claim, so a game that is being put away can still note its clock.
  const opened = new Map<Slot, SlotHandle>();
  let claim: { readonly slot: Slot; readonly onLost: OnLost; open?: SlotHandle } | null = null;
  let lock: SlotLock | null = null;
  /** Locks are taken and released in the order asked. */
  let locking = Promise.resolve();
  let isInSight = !globalThis.document?.hidden;

  function changed(): void {
    if (!isInSight) notes.leave(writer.handOver());
    const records = writer.view();
    const settings = readShared(records, 'settings');
    const { fault } = writer.actor.getSnapshot().context;
    update({
      profile: readProfile(records),
      settings: settings.value ?? DEFAULT_SETTINGS,
      lastSlot: readShared(records, 'lastSlot').value ?? null,
      inProgress: gamesInProgress(records),
      fault: fault === 'silent' ? 'unavailable' : fault,
    });
    for (const record of recordNames()) {
      if (writer.newer.has(record)) report({ type: 'newer', record });
    }
    // Any write sets a damaged record aside first, even one that changes nothing.
    // The same write moves the daily results out of a profile of format 1.
    const damaged = PROFILE_KEYS.filter((key) => readShared(records, key).type === 'damaged');
    if (
      damaged.length > 0 ||
      hasDailyResults(readShared(records, 'profile').value ?? EMPTY_PROFILE)
    ) {
      for (const record of damaged) report({ type: 'damaged', record });
      writer.add([{ type: 'gain', profile: EMPTY_PROFILE }]);
    } else if (settings.type === 'damaged') {
      report({ type: 'damaged', record: 'settings' });
      writer.add([{ type: 'settings', settings: {} }]);
    }
  }

  function refused(change: SaveChange): void {
    // With the lock here, the write that got in first was the last of a tab that has stopped.
    const cause = lock?.isExclusive ? 'outdated' : 'taken';
    if (opened.get(change.slot)?.wrote(change)) lose(change.slot, cause);
  }

  /** Its slot is not closed, so that a move under way is finished in the second game. */
  function keptAsSecond(change: SaveChange): void {
    if (!claim?.open?.wrote(change)) return;
    const { onLost } = claim;
    release();
    onLost('recovered');
  }

  function setAside(change: Change): void {
    const record = recordNames().find((name) => name === keysFor(change)[0]);
    if (record) report({ type: 'unstorable', record });
  }

  async function unlock(): Promise<void> {
    const held = lock;
    lock = null;
    await held?.release();
  }

  function release(): void {
    const left = claim?.open;
    claim = null;
    locking = locking.then(async () => {
      await left?.finish().catch(leaveForLater);
      // The next tab to claim the slot must find this one's last move there.
      if (lock) await writer.sync();
      await unlock();
    });
  }

  function lose(slot: Slot, cause: Parameters<OnLost>[0]): void {
    opened.get(slot)?.close();
    if (claim?.slot !== slot) return;
    const { onLost } = claim;
    release();
    onLost(cause);
  }

  const look = (slot: Slot): SlotHandle =>
    createSlotHandle(slot, writer, snapshots, () => localDay(now()));

  /** A page that closed in mid-move left that move in its save, perhaps the one that wins. */
  function finishLeftMoves(): Promise<void> {
    return (locking = locking.then(async () => {
      for (const slot of allSlots()) {
        if (slot === claim?.slot || !wasLeftInMidMove(writer.view()(slot))) continue;
        const held = await lockIfFree(slot);
        if (!held) continue;
        await writer.sync([slot]);
        await look(slot).resume().catch(leaveForLater);
        await writer.sync();
        await held.release();
      }
    }));
  }

  function reopen(slot: Slot): SlotHandle {
    const fresh = look(slot);
    opened.get(slot)?.close();
    opened.set(slot, fresh);
    return fresh;
  }

  function catchUp(keys: Keys): Promise<boolean> {
    writer.adopt(notes.collect());
    return writer.sync(keys);
  }

  async function refresh(): Promise<void> {
    await catchUp([...PROFILE_KEYS, 'settings', 'lastSlot', ...allSlots()]);
    await finishLeftMoves();
  }

  function noteSight(isSeen: boolean): void {
    isInSight = isSeen;
    notes.leave(isSeen ? [] : writer.handOver());
  }

  page?.addEventListener('focus', refresh);
  page?.addEventListener('visibilitychange', () => noteSight(!document.hidden));
  // A page in the back-forward cache would keep its lock, and miss what is played meanwhile.
  page?.addEventListener('pagehide', () => {
    noteSight(false);
    void unlock();
  });
  page?.addEventListener('pageshow', (event) => {
    if (!(event as PageTransitionEvent).persisted) return;
    noteSight(true);
    if (claim) lose(claim.slot, 'outdated');
  });
  await refresh();

  return {
    getSnapshot,
    subscribe,
    release,
    writer: writer.actor,

    changeSettings(settings) {
      const { type } = check(settingsSchema, { ...getSnapshot().settings, ...settings });
      if (type === 'valid') writer.add([{ type: 'settings', settings }]);
    },

    async open(slot, { takeOver, onLost }) {
      release();
      const mine: typeof claim = (claim = { slot, onLost });
      const loseMine = (): void => void (claim === mine && lose(slot, 'taken'));
      await (locking = locking.then(async () => {
        if (claim === mine) lock = await lockSlot(slot, takeOver, loseMine);
        if (claim === mine && !lock) claim = null;
      }));
      if (claim !== mine) return { type: 'elsewhere' };

      const actions = (mine.open = reopen(slot));
      const parked = parkingIn(slot) ? ['parkedPuzzles'] : [];
      await catchUp([slot, secondKey(slot), ...parked, ...PROFILE_KEYS]);
      const resuming = Promise.all([actions.resume(), look(slot).resume(secondKey(slot))]);
      const [journal, second] = await resuming.catch((error) => {
        if (claim === mine) release();
        throw error;
      });
      if (claim !== mine) return { type: 'elsewhere' };
      if (journal) writer.add([{ type: 'lastSlot', slot }]);
      return { type: 'free', journal, second, actions };
    },

    begin(slot, game, origin) {
      writer.add([{ type: 'lastSlot', slot }]);
      return (opened.get(slot) ?? reopen(slot)).begin(game, origin);
    },

    async flush() {
      await writer.sync();
    },

    async read(keys) {
      const isComplete = await catchUp(keys);
      const view = writer.view();
      const entries = (keys === 'all' ? writer.keys() : keys).map(
        (key) => [key, view(key)] as const,
      );
      return { records: new Map(entries), newer: writer.newer, isComplete };
    },

    async restore(changes, newer = []) {
      newer.forEach(writer.markNewer);
      writer.add(changes);
      for (const change of changes) if (change.type === 'save') lose(change.slot, 'outdated');
      await writer.sync();
      await finishLeftMoves();
    },
  };
}
