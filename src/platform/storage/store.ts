/** The store: all that the rest of the app knows of storage. This file wires its parts together. */
import type { ClaimActor } from '../../../machines/claim';
import type { WriterActor } from '../../../machines/writer';
import { localDay } from '../../engine/calendar';
import { EMPTY_PROFILE, type Profile } from '../profile/profile';
import type { Settings } from '../profile/settings';
import { keysFor, type Change } from './changes';
import { startClaims, type Claims } from './claim';
import { connect, type Database, type Entries, type Keys } from './database';
import type { DraftChanges } from './drafts';
import { check, PROFILE_KEYS, recordNames } from './format';
import { publish } from './publish';
import { settingsSchema } from './schemas';
import { createSlotHandle } from './slot-handle';
import { allSlots, type Slot } from './slots';
import { createSnapshots, type Snapshots } from './snapshot';
import { startWriter } from './writer';

export type { OpenResult } from './claim';
export type { RecordName } from './format';
export type { StorageFault, StorageWarning } from './snapshot';

interface Contents {
  /** By key, with unsaved changes applied. */
  readonly records: Entries;
  /** What a later release wrote, which `records` leaves out. */
  readonly newer: Entries;
  /** False if storage could not be read, so that these are only what the page holds. */
  readonly isComplete: boolean;
}

/** Everything stored. It is read like an actor, and carries on in memory when storage fails. */
export interface Store
  extends Pick<Snapshots, 'getSnapshot' | 'subscribe'>, Pick<Claims, 'open' | 'begin' | 'release'> {
  /** Its two charts, for the inspector. */
  readonly writer: WriterActor;
  readonly claim: ClaimActor;
  changeSettings(changes: Partial<Settings>): void;
  /** Makes every lesson due again. */
  forgetLessons(): void;
  changeDrafts(drafts: DraftChanges): void;
  /** For what is earned outside a move. A move's earnings are stored along with its save. */
  addToProfile(earned: Partial<Profile>): void;
  /** Resolves when all changes so far are stored, or have failed to be. */
  flush(): Promise<void>;

  /** For backups and past games: reads these keys afresh. */
  read(keys: Keys): Promise<Contents>;
  /** Applies a backup's changes together, except where the `newer` slots would be written. */
  restore(changes: readonly Change[], newer?: readonly Slot[]): Promise<void>;
  /** Empties the database, and stores nothing more. If it rejects, all is as it was. */
  erase(): Promise<void>;
}

/** The parts of the outside world that a test may stand in for. */
export interface StoreOptions {
  readonly database?: Database;
  /** Where `pagehide`, `pageshow`, `visibilitychange` and `focus` are heard. */
  readonly page?: EventTarget;
  readonly now?: () => Date;
}

/** Never rejects, and does not wait for storage that does not answer. */
export async function openStore({
  database = connect(),
  page = globalThis.window,
  now = () => new Date(),
}: StoreOptions = {}): Promise<Store> {
  const snapshots = createSnapshots();
  const writer = startWriter(database, {
    changed: () => publish(writer, snapshots),
    refused: (change) => claims.refused(change),
    keptAsSecond: (change) => claims.keptAsSecond(change),
    setAside(change) {
      const record = recordNames().find((name) => name === keysFor(change)[0]);
      if (record) snapshots.report({ type: 'unstorable', record });
    },
  });
  const claims = startClaims(writer, (slot) =>
    createSlotHandle(slot, writer, snapshots, () => localDay(now())),
  );

  async function refresh(): Promise<void> {
    await writer.catchUp([...PROFILE_KEYS, 'settings', 'lastSlot', 'drafts', ...allSlots()]);
    await claims.finishLeftMoves();
  }

  const sendVisibility = (): void =>
    writer.actor.send({ type: globalThis.document?.hidden ? 'HIDDEN' : 'SEEN' });

  page?.addEventListener('focus', refresh);
  page?.addEventListener('visibilitychange', sendVisibility);
  page?.addEventListener('pagehide', () => {
    writer.actor.send({ type: 'HIDDEN' });
    claims.actor.send({ type: 'PAGE_HIDE' });
  });
  page?.addEventListener('pageshow', (event) => {
    if (!(event as PageTransitionEvent).persisted) return;
    writer.actor.send({ type: 'SEEN' });
    claims.actor.send({ type: 'PAGE_RESTORED' });
  });
  sendVisibility();
  await refresh();

  return {
    getSnapshot: snapshots.getSnapshot,
    subscribe: snapshots.subscribe,
    open: claims.open,
    begin: claims.begin,
    release: claims.release,
    writer: writer.actor,
    claim: claims.actor,

    changeSettings(settings) {
      const { type } = check(settingsSchema, { ...snapshots.getSnapshot().settings, ...settings });
      if (type === 'valid') writer.add([{ type: 'settings', settings }]);
    },

    forgetLessons: () => writer.add([{ type: 'forgetLessons' }]),

    changeDrafts: (drafts) => writer.add([{ type: 'drafts', drafts }]),

    addToProfile(earned) {
      writer.add([{ type: 'gain', profile: { ...EMPTY_PROFILE, ...earned } }]);
    },

    async flush() {
      await writer.sync();
    },

    async read(keys) {
      const isComplete = await writer.catchUp(keys);
      const view = writer.view();
      const entries = (keys === 'all' ? writer.keys() : keys).map(
        (key) => [key, view(key)] as const,
      );
      return { records: new Map(entries), newer: writer.newer, isComplete };
    },

    async restore(changes, newer = []) {
      newer.forEach(writer.markNewer);
      writer.add(changes);
      for (const change of changes)
        if (change.type === 'save') claims.lose(change.slot, 'outdated');
      await writer.sync();
      await claims.finishLeftMoves();
    },

    async erase() {
      await writer.sync();
      await database.rewrite(
        'all',
        (found) => new Map([...found].map(([key]) => [key, undefined])),
      );
      writer.actor.send({ type: 'CLOSE' });
    },
  };
}
