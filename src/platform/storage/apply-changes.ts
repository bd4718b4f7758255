/** One pure function applies changes, both in a transaction and to show what is not stored yet. */
import { mergeProfiles } from '../profile/merge';
import { addPastGame, type PastGame } from '../profile/past-games';
import { addProfiles, datedResultsOf, EMPTY_PROFILE, hasDatedResults } from '../profile/profile';
import { NO_DATED_RESULTS, type Profile } from '../profile/profile';
import { DEFAULT_SETTINGS } from '../profile/settings';
import { addSettings, type Change, type PastGameRecord, type SaveChange } from './changes';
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
interface Draft {
  readonly get: Records;
  set(key: string, value: unknown): void;
  setAside(key: string): void;
}

function update<Name extends keyof SharedRecords>(
  draft: Draft,
  name: Name,
  next: (stored: SharedRecords[Name] | undefined) => SharedRecords[Name],
): void {
  const stored = readShared(draft.get, name);
  if (stored.type === 'damaged') draft.setAside(name);
  draft.set(name, wrap(next(stored.value)));
}

function updateProfile(draft: Draft, next: (stored: Profile) => Profile): void {
  const profile = next(readProfile(draft.get));
  update(draft, 'profile', () => ({ ...profile, ...NO_DATED_RESULTS }));
  update(draft, 'dailyResults', () => datedResultsOf(profile));
}

function addToProfile(draft: Draft, earned: Profile): void {
  if (hasDatedResults(earned)) updateProfile(draft, (stored) => addProfiles(stored, earned));
  else update(draft, 'profile', (stored = EMPTY_PROFILE) => addProfiles(stored, earned));
}

function copyOf(draft: Draft, save: Save): Save {
  const chunks = chunkKeys(save).map((key) => unwrap(draft.get(key)).value);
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
  draft: Draft,
  records: readonly PastGameRecord[],
  arrange: Arrangement,
): void {
  update(draft, 'pastGames', (stored = []) => {
    const added = records.map(({ entry }) => entry);
    const games = arrange(stored, added);
    for (const { entry, save } of records) {
      if (save && games.includes(entry)) draft.set(pastKey(entry.id), wrap(copyOf(draft, save)));
    }
    for (const { id } of stored) {
      if (!games.some((game) => game.id === id)) draft.set(pastKey(id), undefined);
    }
    return games;
  });
}

function park(draft: Draft, parking: NonNullable<SaveChange['parking']>): void {
  update(draft, 'parkedPuzzles', (stored) => {
    const parked = new Map(Object.entries(stored ?? {}));
    for (const [name, save] of Object.entries(parking)) {
      parked.delete(name);
      if (save) parked.set(name, copyOf(draft, save));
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
function dropLog(draft: Draft, key: string, staying: Save): void {
  const { value: save } = check(logSchema, unwrap(draft.get(key)).value);
  if (save && save.id !== staying.id) for (const key of chunkKeys(save)) draft.set(key, undefined);
}

function storeSave(draft: Draft, change: SaveChange): 'stored' | 'refused' | 'keptAsSecond' {
  const { slot, basis, revision, save, chunks, gain, listings = [], parking } = change;
  const [stored, second] = [draft.get(slot), draft.get(secondKey(slot))];
  // An unsaved change can arrive twice: from its own page, and from one that found its copy.
  if (writesAhead(stored, change) >= 0 || writesAhead(second, change) >= 0) return 'stored';
  const isSecond = continues(second, change);
  const fits = !isSecond && mayReplace(stored, change);
  if (!fits && !isSecond && basis.type !== 'unread') return 'refused';

  for (const [key, chunk] of Object.entries(chunks)) draft.set(key, wrap(chunk));
  if (gain) addToProfile(draft, gain);
  if (listings.length > 0) updatePastGames(draft, listings, append);
  if (parking) park(draft, parking);
  if (change.dropsSecond) {
    dropLog(draft, secondKey(slot), save);
    draft.set(secondKey(slot), undefined);
  }

  const key = fits ? slot : secondKey(slot);
  const isUnreadable = basis.type === 'damaged' || revisionOf(stored) === null;
  if (fits ? isUnreadable : !isSecond && hasProgress(second)) draft.setAside(key);
  else dropLog(draft, key, save);
  draft.set(key, { ...wrap(save), revision });
  return fits ? 'stored' : 'keptAsSecond';
}

function applyShared(draft: Draft, change: Exclude<Change, SaveChange>): void {
  switch (change.type) {
    case 'gain':
      return updateProfile(draft, (stored) => addProfiles(stored, change.profile));
    case 'merge':
      return updateProfile(draft, (stored) => mergeProfiles(stored, change.profile));
    case 'profile':
      return updateProfile(draft, () => change.profile);
    case 'settings':
      return update(draft, 'settings', (old = DEFAULT_SETTINGS) =>
        addSettings(old, change.settings),
      );
    case 'forgetLessons':
      return update(draft, 'settings', (old = DEFAULT_SETTINGS) => ({ ...old, seen: [] }));
    case 'lastSlot':
      return draft.set('lastSlot', wrap(change.slot));
    case 'pastGames':
      return updatePastGames(draft, change.listings, change.merge ? interleave : replace);
    case 'parkedPuzzles':
      return update(draft, change.type, (stored) => ({
        ...change.saves,
        ...(change.merge && stored),
      }));
    case 'fill':
      for (const [key, record] of Object.entries(change.records)) {
        if (draft.get(key) === undefined) draft.set(key, record);
      }
      return;
    case 'discard':
      for (const key of change.keys) draft.set(key, undefined);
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
  const draft: Draft = {
    get,
    set: (key, value) => writes.set(key, value),
    setAside: (key) => get(key) !== undefined && writes.set(asideKey(key, asideId), get(key)),
  };
  for (const change of changes) {
    if (change.type === 'save') saves[storeSave(draft, change)].push(change);
    else applyShared(draft, change);
  }
  return { writes, refused: saves.refused, keptAsSecond: saves.keptAsSecond };
}
