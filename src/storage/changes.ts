/**
 * Every write is a change: plain data that can wait, be joined to the next, and outlive the page.
 * One pure function applies changes, both in a transaction and to show what is not stored yet.
 */
import { addPastGame, type PastGame } from '../progress/past-games';
import { addProfiles, dailyResultsOf, EMPTY_PROFILE, hasDailyResults } from '../progress/profile';
import { NO_DAILY_RESULTS, type Profile } from '../progress/profile';
import { DEFAULT_SETTINGS, type Settings } from '../progress/settings';
import { asideKey, check, chunkKeys, pastKey, peek, readShared, revisionOf } from './format';
import { PROFILE_KEYS, readProfile, unwrap, wrap, type Records } from './format';
import { commandsIn, type Chunk, type Save, type Slot } from './saved-game';
import { logSchema, type SharedRecords } from './schemas';

/** What the tab believes is in the slot. */
export type Basis =
  | { readonly type: 'read' | 'damaged'; readonly revision: string | null }
  /** The slot could not be read when the game began. */
  | { readonly type: 'unread' }
  /** The player has confirmed that a backup replaces it. */
  | { readonly type: 'anything' };

/** A game for the list of past games, with the save to review it from if it has one. */
export interface Listing {
  readonly entry: PastGame;
  readonly save: Save | null;
}

export interface SaveChange {
  readonly type: 'save';
  readonly slot: Slot;
  readonly basis: Basis;
  /** Who wrote it and their count of writes, as `name.7`. */
  readonly revision: string;
  readonly save: Save;
  readonly chunks: Readonly<Record<string, Chunk>>;
  /** Stored with the save, so a move counts once. A game played without storage keeps it anyway. */
  readonly gain: Profile | null;
  readonly listings?: readonly Listing[];
}

export type Change =
  | SaveChange
  | { readonly type: 'gain' | 'profile'; readonly profile: Profile }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'lastSlot'; readonly slot: Slot }
  | { readonly type: 'pastGames'; readonly listings: readonly Listing[] }
  /** Whole records, each for a key that holds nothing. */
  | { readonly type: 'fill'; readonly records: Readonly<Record<string, unknown>> };

export interface Applied {
  /** Undefined deletes the key. */
  readonly writes: ReadonlyMap<string, unknown>;
  readonly refused: readonly SaveChange[];
}

/** The records, with the writes so far on top. */
interface Store {
  readonly get: Records;
  set(key: string, value: unknown): void;
  setAside(key: string): void;
}

function update<Name extends keyof SharedRecords>(
  store: Store,
  name: Name,
  next: (stored: SharedRecords[Name] | undefined) => SharedRecords[Name],
): void {
  const stored = readShared(store.get, name);
  if (stored.type === 'damaged') store.setAside(name);
  store.set(name, wrap(next(stored.value)));
}

function updateProfile(store: Store, next: (stored: Profile) => Profile): void {
  const profile = next(readProfile(store.get));
  update(store, 'profile', () => ({ ...profile, ...NO_DAILY_RESULTS }));
  update(store, 'dailyResults', () => dailyResultsOf(profile));
}

function addGain(store: Store, gain: Profile): void {
  if (hasDailyResults(gain)) updateProfile(store, (stored) => addProfiles(stored, gain));
  else update(store, 'profile', (stored = EMPTY_PROFILE) => addProfiles(stored, gain));
}

/** A copy that holds its whole log, since the chunks go when the slot gets its next game. */
function withWholeLog(records: Records, save: Save): Save {
  const chunks = chunkKeys(save).map((key) => unwrap(records(key)).value);
  const log = chunks.map((chunk) => (Array.isArray(chunk) ? chunk : null));
  return { ...save, pending: null, chunks: 0, tail: commandsIn(log, save.tail) };
}

function list(store: Store, listings: readonly Listing[], { replace = false } = {}): void {
  update(store, 'pastGames', (stored = []) => {
    const added = listings.map(({ entry }) => entry);
    const games = added.reduce(addPastGame, replace ? [] : stored);
    for (const { entry, save } of listings) {
      if (save) store.set(pastKey(entry.id), wrap(withWholeLog(store.get, save)));
    }
    for (const { id } of [...stored, ...added]) {
      if (!games.some((game) => game.id === id)) store.set(pastKey(id), undefined);
    }
    return games;
  });
}

/** How many writes the stored save is ahead of this change. NaN if another tab wrote it. */
function leadOf(stored: unknown, change: SaveChange): number {
  const [name, count = 0] = revisionOf(stored)?.split('.') ?? [];
  const [ownName, ownCount = 0] = change.revision.split('.');
  return name === ownName ? Number(count) - Number(ownCount) : NaN;
}

function mayReplace(stored: unknown, change: SaveChange): boolean {
  const { basis, save, listings } = change;
  const revision = revisionOf(stored);
  if (revision === null || basis.type === 'anything' || leadOf(stored, change) < 0) return true;
  if (basis.type !== 'unread' && revision === basis.revision) return true;
  // Two tabs may deal at once. But the other's deal has dropped the chunks of the game before it,
  // and recorded that game.
  const { value } = unwrap(stored);
  const isUntouched = peek(value, 'undo', 'furthest') === 0 && peek(value, 'pending') === null;
  return isUntouched && (basis.type === 'unread' || (save.chunks === 0 && !listings?.length));
}

/** False if the slot holds play that this change has not seen, which is then left as it is. */
function storeSave(store: Store, change: SaveChange): boolean {
  const { slot, basis, revision, save, chunks, gain, listings = [] } = change;
  const stored = store.get(slot);
  // Both the page that left a note and the page that found it may bring the same change.
  if (leadOf(stored, change) >= 0) return true;
  const allowed = mayReplace(stored, change);
  if (!allowed && basis.type !== 'unread') return false;

  for (const [key, chunk] of Object.entries(chunks)) store.set(key, wrap(chunk));
  if (gain) addGain(store, gain);
  if (listings.length > 0) list(store, listings);
  if (!allowed) {
    store.set(asideKey(slot, save.id), wrap(save));
    return false;
  }

  const { value: before } = check(logSchema, unwrap(stored).value);
  if (basis.type === 'damaged' || revisionOf(stored) === null) store.setAside(slot);
  else if (before && before.id !== save.id) {
    for (const key of chunkKeys(before)) store.set(key, undefined);
  }
  store.set(slot, { ...wrap(save), revision });
  return true;
}

const follows = ({ basis }: SaveChange, earlier: SaveChange): boolean =>
  basis.type === 'read' && basis.revision === earlier.revision;

/** `asideName` ends the key of each record that is set aside. */
export function applyChanges(
  records: Records,
  changes: readonly Change[],
  asideName: string,
): Applied {
  const writes = new Map<string, unknown>();
  const refused: SaveChange[] = [];
  const get: Records = (key) => (writes.has(key) ? writes.get(key) : records(key));
  const store: Store = {
    get,
    set: (key, value) => writes.set(key, value),
    setAside: (key) => get(key) !== undefined && writes.set(asideKey(key, asideName), get(key)),
  };
  for (const change of changes) {
    switch (change.type) {
      case 'save': {
        // What follows a refused change has not seen the stored game either.
        const { basis } = refused.find((earlier) => follows(change, earlier)) ?? change;
        if (!storeSave(store, { ...change, basis })) refused.push({ ...change, basis });
        break;
      }
      case 'gain':
        updateProfile(store, (stored) => addProfiles(stored, change.profile));
        break;
      case 'profile':
        updateProfile(store, () => change.profile);
        break;
      case 'settings':
        update(store, 'settings', (old = DEFAULT_SETTINGS) => ({ ...old, ...change.settings }));
        break;
      case 'lastSlot':
        store.set('lastSlot', wrap(change.slot));
        break;
      case 'pastGames':
        list(store, change.listings, { replace: true });
        break;
      case 'fill':
        for (const [key, record] of Object.entries(change.records)) {
          if (get(key) === undefined) store.set(key, record);
        }
    }
  }
  return { writes, refused };
}

/** The keys that must be read before a change can be applied, its own record's first. */
export function keysFor(change: Change): string[] {
  if (change.type === 'fill') return Object.keys(change.records);
  if ('profile' in change) return [...PROFILE_KEYS];
  if (change.type !== 'save') return [change.type];
  const { slot, gain, listings = [] } = change;
  const listed = listings.flatMap(({ save }) => ['pastGames', ...(save ? chunkKeys(save) : [])]);
  const gained = gain ? (hasDailyResults(gain) ? PROFILE_KEYS : ['profile']) : [];
  return [slot, ...gained, ...listed];
}

/** One change that does the work of both, if there is one. */
export function join(first: Change, second: Change): Change | null {
  if (first.type === 'settings' && second.type === 'settings') {
    return { type: 'settings', settings: { ...first.settings, ...second.settings } };
  }
  if (first.type !== 'save' || second.type !== 'save') return null;
  if (!follows(second, first) || first.save.id !== second.save.id) return null;
  const gains = [first.gain, second.gain].filter((gain) => gain !== null);
  return {
    ...second,
    basis: first.basis,
    chunks: { ...first.chunks, ...second.chunks },
    gain: gains.length > 0 ? gains.reduce(addProfiles) : null,
    listings: [...(first.listings ?? []), ...(second.listings ?? [])],
  };
}
