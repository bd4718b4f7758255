/** One pure function applies changes, both in a transaction and to show what is not stored yet. */
import { mergeProfiles } from '../profile/merge';
import { addPastGame, type PastGame } from '../profile/past-games';
import { addProfiles, datedResultsOf, EMPTY_PROFILE, hasDatedResults } from '../profile/profile';
import { NO_DATED_RESULTS, type Profile } from '../profile/profile';
import { DEFAULT_SETTINGS } from '../profile/settings';
import { addSettings, type Change, type PastGameRecord, type SaveChange } from './changes';
import { withChanges } from './drafts';
import { asideKey, check, chunkKeys, pastKey, peek, readProfile, readShared } from './format';
import { revisionOf, secondKey, unwrap, wrap, type Records } from './format';
import { parkingIn } from './parking';
import { withWholeLog, type Save } from './saved-game';
import { logSchema, type SharedRecords } from './schemas';

export interface Applied {
  /** Undefined deletes the key. */
  readonly writes: ReadonlyMap<string, unknown>;
  /** Saves that would overwrite another tab's moves. Nothing of them is stored. */
  readonly refused: readonly SaveChange[];
  /** Games played while storage was down, whose slots turned out to hold another. Both are kept. */
  readonly keptAsSecond: readonly SaveChange[];
}

/** The records, with the writes so far on top. */
interface Pending {
  readonly get: Records;
  set(key: string, value: unknown): void;
  setAside(key: string): void;
}

function update<Name extends keyof SharedRecords>(
  pending: Pending,
  name: Name,
  next: (stored: SharedRecords[Name] | undefined) => SharedRecords[Name],
): void {
  const stored = readShared(pending.get, name);
  if (stored.type === 'damaged') pending.setAside(name);
  pending.set(name, wrap(next(stored.value)));
}

function updateProfile(pending: Pending, next: (stored: Profile) => Profile): void {
  const profile = next(readProfile(pending.get));
  update(pending, 'profile', () => ({ ...profile, ...NO_DATED_RESULTS }));
  update(pending, 'dailyResults', () => datedResultsOf(profile));
}

function addToProfile(pending: Pending, earned: Profile): void {
  if (hasDatedResults(earned)) updateProfile(pending, (stored) => addProfiles(stored, earned));
  else update(pending, 'profile', (stored = EMPTY_PROFILE) => addProfiles(stored, earned));
}

function copyOf(pending: Pending, save: Save): Save {
  const chunks = chunkKeys(save).map((key) => unwrap(pending.get(key)).value);
  return withWholeLog(
    save,
    chunks.map((chunk) => (Array.isArray(chunk) ? chunk : null)),
  );
}

type Arrangement = (stored: readonly PastGame[], added: readonly PastGame[]) => readonly PastGame[];

const append: Arrangement = (stored, added) => added.reduce(addPastGame, stored);
const replace: Arrangement = (_, added) => append([], added);
/** On the same day the newcomers count as older, so that a second merge drops the same ones. */
const interleave: Arrangement = (stored, added) => {
  const newcomers = added.filter(({ id }) => !stored.some((game) => game.id === id));
  return append(
    [],
    [...newcomers, ...stored].toSorted((a, b) => a.day.localeCompare(b.day)),
  );
};

function updatePastGames(
  pending: Pending,
  records: readonly PastGameRecord[],
  arrange: Arrangement,
): void {
  update(pending, 'pastGames', (stored = []) => {
    const added = records.map(({ entry }) => entry);
    const games = arrange(stored, added);
    for (const { entry, save } of records) {
      if (save && games.includes(entry))
        pending.set(pastKey(entry.id), wrap(copyOf(pending, save)));
    }
    for (const { id } of stored) {
      if (!games.some((game) => game.id === id)) pending.set(pastKey(id), undefined);
    }
    return games;
  });
}

function park(pending: Pending, parking: NonNullable<SaveChange['parking']>): void {
  update(pending, 'parkedPuzzles', (stored) => {
    const parked = new Map(Object.entries(stored ?? {}));
    for (const [name, save] of Object.entries(parking)) {
      parked.delete(name);
      if (save) parked.set(name, copyOf(pending, save));
    }
    return Object.fromEntries(parked);
  });
}

/** How many writes the stored save is ahead of this change. NaN if another tab wrote it. */
function writesAhead(stored: unknown, change: SaveChange): number {
  const [name, count = 0] = revisionOf(stored)?.split('.') ?? [];
  const [ownName, ownCount = 0] = change.revision.split('.');
  return name === ownName ? Number(count) - Number(ownCount) : NaN;
}

/** Whether the change was made on top of the stored save. */
function continues(stored: unknown, change: SaveChange): boolean {
  const { basis } = change;
  const wasRead = 'revision' in basis && basis.revision !== null;
  return writesAhead(stored, change) < 0 || (wasRead && basis.revision === revisionOf(stored));
}

/** False for a game with no moves, or one that has ended and is in the list of past games. */
function hasProgress(stored: unknown): boolean {
  const { value: save } = unwrap(stored);
  const hadHint = !!parkingIn(peek(save, 'game', 'mode')) && !peek(save, 'origin', 'ranked');
  const isOver = peek(save, 'listed') && (peek(save, 'game', 'outcome') || peek(save, 'abandoned'));
  return hadHint || !(isOver || hasNoMoves(stored));
}

function hasNoMoves(stored: unknown): boolean {
  const { value: save } = unwrap(stored);
  return peek(save, 'undo', 'furthest') === 0 && peek(save, 'pending') === null;
}

function mayReplace(stored: unknown, change: SaveChange): boolean {
  const { basis, save, listings } = change;
  if (revisionOf(stored) === null || basis.type === 'anything') return true;
  if (continues(stored, change)) return true;
  if (basis.type === 'unread') return !hasProgress(stored);
  // If two tabs start a game at once, the one with no moves is discarded. But starting it deleted
  // the log of the game before and listed that game, so neither of those can be relied on again.
  return hasNoMoves(stored) && save.chunks === 0 && !listings?.length;
}

/** Deletes the log of the game under this key, unless that is the game which stays. */
function dropLog(pending: Pending, key: string, staying: Save): void {
  const { value: save } = check(logSchema, unwrap(pending.get(key)).value);
  if (save && save.id !== staying.id)
    for (const key of chunkKeys(save)) pending.set(key, undefined);
}

function storeSave(pending: Pending, change: SaveChange): 'stored' | 'refused' | 'keptAsSecond' {
  const { slot, basis, revision, save, chunks, gain, listings = [], parking } = change;
  const [stored, second] = [pending.get(slot), pending.get(secondKey(slot))];
  // An unsaved change can arrive twice: from its own page, and from one that found its copy.
  if (writesAhead(stored, change) >= 0 || writesAhead(second, change) >= 0) return 'stored';
  const isSecond = continues(second, change);
  const fits = !isSecond && mayReplace(stored, change);
  if (!fits && !isSecond && basis.type !== 'unread') return 'refused';

  for (const [key, chunk] of Object.entries(chunks)) pending.set(key, wrap(chunk));
  if (gain) addToProfile(pending, gain);
  if (listings.length > 0) updatePastGames(pending, listings, append);
  if (parking) park(pending, parking);
  if (change.dropsSecond) {
    dropLog(pending, secondKey(slot), save);
    pending.set(secondKey(slot), undefined);
  }

  const key = fits ? slot : secondKey(slot);
  const isUnreadable = basis.type === 'damaged' || revisionOf(stored) === null;
  if (fits ? isUnreadable : !isSecond && hasProgress(second)) pending.setAside(key);
  else dropLog(pending, key, save);
  pending.set(key, { ...wrap(save), revision });
  return fits ? 'stored' : 'keptAsSecond';
}

function applyShared(pending: Pending, change: Exclude<Change, SaveChange>): void {
  switch (change.type) {
    case 'gain':
      return updateProfile(pending, (stored) => addProfiles(stored, change.profile));
    case 'merge':
      return updateProfile(pending, (stored) => mergeProfiles(stored, change.profile));
    case 'profile':
      return updateProfile(pending, () => change.profile);
    case 'settings':
      return update(pending, 'settings', (old = DEFAULT_SETTINGS) =>
        addSettings(old, change.settings),
      );
    case 'forgetLessons':
      return update(pending, 'settings', (old = DEFAULT_SETTINGS) => ({ ...old, seen: [] }));
    case 'lastSlot':
      return pending.set('lastSlot', wrap(change.slot));
    case 'pastGames':
      return updatePastGames(pending, change.listings, change.merge ? interleave : replace);
    case 'parkedPuzzles':
      return update(pending, change.type, (stored) => ({
        ...change.saves,
        ...(change.merge && stored),
      }));
    case 'drafts':
      return update(pending, 'drafts', (stored = {}) =>
        withChanges(change.replace ? {} : stored, change.drafts),
      );
    case 'fill':
      for (const [key, record] of Object.entries(change.records)) {
        if (pending.get(key) === undefined) pending.set(key, record);
      }
      return;
    case 'discard':
      for (const key of change.keys) pending.set(key, undefined);
  }
}

/** `asideId` ends the key of each record that is set aside. */
export function applyChanges(
  records: Records,
  changes: readonly Change[],
  asideId: string,
): Applied {
  const writes = new Map<string, unknown>();
  const saves: Record<ReturnType<typeof storeSave>, SaveChange[]> = {
    stored: [],
    refused: [],
    keptAsSecond: [],
  };
  const get: Records = (key) => (writes.has(key) ? writes.get(key) : records(key));
  const pending: Pending = {
    get,
    set: (key, value) => writes.set(key, value),
    setAside: (key) => get(key) !== undefined && writes.set(asideKey(key, asideId), get(key)),
  };
  for (const change of changes) {
    if (change.type === 'save') saves[storeSave(pending, change)].push(change);
    else applyShared(pending, change);
  }
  return { writes, refused: saves.refused, keptAsSecond: saves.keptAsSecond };
}
