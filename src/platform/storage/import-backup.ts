/** Brings a backup that has been read and checked into storage, in one transaction. */
import type { Game } from '../../engine/game';
import { hasPlayToLose } from '../../engine/journal';
import { allModes } from '../modes';
import type { PastGame } from '../profile/past-games';
import { DEFAULT_SETTINGS, type Settings } from '../profile/settings';
import type { BackedUpGame, Backup } from './backup';
import type { Change, Precondition } from './changes';
import { draftsToMerge } from './drafts';
import { chunkKey, readChunks, readSave, readShared, revisionOf, uniqueId } from './format';
import type { ReadResult, Records } from './format';
import { isWorthParking, parkingIn, parkingKey } from './parking';
import { commandsIn, isInProgress, withWholeLog, type Save } from './saved-game';
import { allSlots, type Slot } from './slots';
import type { Store } from './store';

/** A merge loses nothing that is on this device. */
export type ImportKind = 'merge' | 'replace';

/** A game in a backup, beside what is in its slot. `stored` is null if storage cannot be read. */
export interface Comparison {
  readonly slot: Slot;
  readonly stored: ReadResult<Save> | null;
  readonly revision: string | null;
  readonly incoming: BackedUpGame;
  /** Whether a merge puts the backup's game in the slot. */
  readonly isMergedIn: boolean;
}

type Deal = Pick<Game, 'mode' | 'seed'>;

const isSameDeal = (a: Deal, b: Deal): boolean => a.mode === b.mode && a.seed === b.seed;

/** Whether the backup has the stored game's every command, and more. */
async function goesFurther(
  { save, log }: BackedUpGame,
  here: Save,
  records: Records,
): Promise<boolean> {
  if (save.length <= here.length) return false;
  const ours = commandsIn(await readChunks(records, here), here.tail);
  const theirs = commandsIn(log, save.tail).slice(0, here.length);
  return ours.length === here.length && JSON.stringify(ours) === JSON.stringify(theirs);
}

async function isWorthTaking(
  incoming: BackedUpGame,
  stored: ReadResult<Save> | null,
  records: Records,
): Promise<boolean> {
  const [here, { save }] = [stored?.value, incoming];
  if (stored?.type === 'newer' || (save.abandoned && here)) return false;
  if (here && isSameDeal(here.game, save.game) && here.origin.setup === save.origin.setup) {
    return !here.listed && goesFurther(incoming, here, records);
  }
  // An old backup must not bring back a game that has ended here since.
  const pastGames: readonly PastGame[] = readShared(records, 'pastGames').value ?? [];
  if (pastGames.some((past) => isSameDeal(past, save.game))) return false;
  if (!here) return true;
  // Version 0.1 left a finished game in its slot and nowhere else.
  const isOnlyHere = here.recorded && !here.listed;
  const isNeeded = isInProgress(here) || isWorthParking(here) || isOnlyHere;
  return !isNeeded && (hasPlayToLose(save) || isWorthParking(save));
}

export async function compareGames(store: Store, { games }: Backup): Promise<Comparison[]> {
  const { records: entries, newer, isComplete } = await store.read('all');
  const records: Records = (key) => entries.get(key);
  const comparisons: Comparison[] = [];
  for (const slot of allSlots()) {
    const [incoming, record] = [games[slot], records(slot)];
    if (!incoming) continue;
    const found = newer.has(slot) ? ({ type: 'newer' } as const) : await readSave(record, slot);
    const stored = isComplete || record !== undefined ? found : null;
    const isMergedIn = await isWorthTaking(incoming, stored, records);
    comparisons.push({ slot, stored, revision: revisionOf(record), incoming, isMergedIn });
  }
  return comparisons;
}

function preconditionOf({ stored, revision }: Comparison, kind: ImportKind): Precondition {
  // A game that cannot be read is set aside, even when the player has agreed to replace it.
  if (stored?.type === 'damaged') return { type: 'damaged', revision };
  if (kind === 'replace') return { type: 'anything' };
  return stored ? { type: 'read', revision } : { type: 'unread' };
}

function changeFor(comparison: Comparison, kind: ImportKind): Change {
  const { save, log } = comparison.incoming;
  // A new id keeps these chunks apart from those of the same game played further here.
  const id = uniqueId();
  const chunks = log.flatMap((chunk, index) => (chunk ? [[chunkKey(id, index), chunk]] : []));
  return {
    type: 'save',
    slot: comparison.slot,
    basis: preconditionOf(comparison, kind),
    revision: id,
    save: { ...save, id },
    chunks: Object.fromEntries(chunks),
    gain: null,
    ...(parkingIn(comparison.slot) && { parking: { [parkingKey(save)]: null } }),
  };
}

/** The backup's settings, except those that the player has changed on this device. */
function settingsToMerge(here: Settings, theirs: Settings): Partial<Settings> {
  const isUnchanged = (name: keyof Settings): boolean =>
    name === 'seen' || here[name] === DEFAULT_SETTINGS[name];
  return Object.fromEntries(
    Object.entries(theirs).filter(([name]) => isUnchanged(name as keyof Settings)),
  );
}

/** The backup's parked attempts that are neither won here nor in the slot after the merge. */
function parkedToMerge(
  store: Store,
  backup: Backup,
  comparisons: readonly Comparison[],
): Record<string, Save> {
  const saves = new Map(Object.entries(backup.parkedPuzzles ?? {}));
  const latest = comparisons.find(({ slot }) => parkingIn(slot));
  if (latest) {
    const { save, log } = latest.incoming;
    const inSlot = latest.isMergedIn ? save : latest.stored?.value;
    if (isWorthParking(save)) saves.set(parkingKey(save), withWholeLog(save, log));
    if (inSlot) saves.delete(parkingKey(inSlot));
  }
  const { profile } = store.getSnapshot();
  return Object.fromEntries(
    [...saves].filter(([setup, { game }]) => !parkingIn(game.mode)?.isWon(profile, setup)),
  );
}

export async function importBackup(store: Store, backup: Backup, kind: ImportKind): Promise<void> {
  const { profile, settings, lastSlot, pastGames, parkedPuzzles, drafts } = backup;
  const merge = kind === 'merge';
  const comparisons = await compareGames(store, backup);
  const taken = comparisons.filter(({ isMergedIn }) => isMergedIn || !merge);
  const saves = merge ? parkedToMerge(store, backup, comparisons) : parkedPuzzles;

  const changes: Change[] = [
    { type: merge ? 'merge' : 'profile', profile },
    {
      type: 'settings',
      settings: merge ? settingsToMerge(store.getSnapshot().settings, settings) : settings,
    },
    ...taken.map((comparison) => changeFor(comparison, kind)),
  ];
  if (lastSlot && (!merge || taken.some(({ slot }) => slot === lastSlot))) {
    changes.push({ type: 'lastSlot', slot: lastSlot });
  }
  if (pastGames) changes.push({ type: 'pastGames', listings: pastGames, merge });
  if (saves) changes.push({ type: 'parkedPuzzles', saves, merge });
  if (drafts) {
    const added = merge ? draftsToMerge(store.getSnapshot().drafts, drafts) : drafts;
    changes.push({ type: 'drafts', drafts: added, replace: !merge });
  }
  for (const cache of allModes().flatMap(({ saves }) => saves?.cache ?? [])) {
    if (backup.caches?.[cache.name]) cache.add(backup.caches[cache.name]);
  }
  const newer = taken.filter(({ stored }) => stored?.type === 'newer');
  await store.restore(
    changes,
    newer.map(({ slot }) => slot),
  );
}
