/** What the screens see of storage, and who is told when it changes. */
import { EMPTY_PROFILE, type Profile } from '../profile/profile';
import { DEFAULT_SETTINGS, type Settings } from '../profile/settings';
import type { Drafts } from './drafts';
import { peek, type RecordName } from './format';
import type { GamesInProgress } from './in-progress';
import type { Slot } from './slots';

export type StorageFault = 'unavailable' | 'full';

/** Something about a record that the player should be told. */
export interface StorageWarning {
  /**
   * `damaged`: it could not be read, and is set aside. `newer`: a later release wrote it.
   * `history`: the game opens, but not its earlier moves. `unstorable`: a change to it was set
   * aside.
   */
  readonly type: 'damaged' | 'newer' | 'history' | 'unstorable';
  readonly record: RecordName;
}

interface StoreSnapshot {
  readonly profile: Profile;
  readonly settings: Settings;
  /** The slot last played in, which an address with no hash opens. */
  readonly lastSlot: Slot | null;
  /** The games that are stored unfinished. */
  readonly inProgress: GamesInProgress;
  /** What is in the Workshop. */
  readonly drafts: Drafts;
  /** The best chain since the page was opened. */
  readonly sessionBestChain: number;
  /** Ids of the achievements earned since then, in order. */
  readonly sessionUnlocked: readonly string[];
  /** Why changes are being held in memory, or null while saving works. */
  readonly fault: StorageFault | null;
  readonly warnings: readonly StorageWarning[];
}

export interface Snapshots {
  getSnapshot(): StoreSnapshot;
  subscribe(listener: (snapshot: StoreSnapshot) => void): { unsubscribe(): void };
  update(fields: Partial<StoreSnapshot>): void;
  report(warning: StorageWarning): void;
}

/** For plain data. It never looks inside a part that both share, such as years of daily results. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, peek(b, key)))
  );
}

export function createSnapshots(): Snapshots {
  const listeners = new Set<(snapshot: StoreSnapshot) => void>();
  let snapshot: StoreSnapshot = {
    profile: EMPTY_PROFILE,
    settings: DEFAULT_SETTINGS,
    lastSlot: null,
    inProgress: {},
    drafts: {},
    sessionBestChain: 0,
    sessionUnlocked: [],
    fault: null,
    warnings: [],
  };

  /** A field that is equal keeps its identity, so that nothing redraws for it. */
  function update(fields: Partial<StoreSnapshot>): void {
    const changed = Object.entries(fields).filter(
      ([name, value]) => !isSame(value, snapshot[name as keyof StoreSnapshot]),
    );
    if (changed.length === 0) return;
    snapshot = { ...snapshot, ...Object.fromEntries(changed) };
    for (const listener of [...listeners]) listener(snapshot);
  }

  return {
    update,
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return { unsubscribe: () => listeners.delete(listener) };
    },
    report(warning) {
      if (snapshot.warnings.some((other) => isSame(other, warning))) return;
      update({ warnings: [...snapshot.warnings, warning] });
    },
  };
}
