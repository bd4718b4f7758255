/** Everything as one JSON file. */
import * as v from 'valibot';
import { PAST_GAMES } from '../progress/past-games';
import type { Profile } from '../progress/profile';
import { DEFAULT_SETTINGS, type Settings } from '../progress/settings';
import { InputError } from '../rules/input-error';
import { NOT_A_BACKUP, printJson, readJson } from './backup-text';
import type { Change, Listing } from './changes';
import {
  check,
  checkSave,
  chunkKey,
  chunkKeys,
  checkFormat,
  FORMAT,
  pastKey,
  peek,
} from './format';
import { readChunks, readSave, readShared, RECORD_NAMES, revisionOf, uniqueName } from './format';
import { PROFILE_KEYS, readProfile, type Reading, type RecordName, type Records } from './format';
import { SLOTS, type Chunk, type Save, type Slot } from './saved-game';
import { loadSaveSchemas, pastGameSchema, SHARED_SCHEMAS, type Schema } from './schemas';
import type { Vault } from './vault';

const APP = 'gemmatch';

export interface BackedUpGame {
  readonly save: Save;
  /** Null stands for a chunk that could not be read. The game still goes on without it. */
  readonly log: readonly (Chunk | null)[];
}

export interface Backup {
  /** An ISO date and time. */
  readonly exported: string;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly lastSlot: Slot | null;
  readonly games: Readonly<Partial<Record<Slot, BackedUpGame>>>;
  /** Version 0.1 wrote none. */
  readonly pastGames?: readonly Listing[];
}

/** What a backup lacks: whatever storage would not give, a record, or a game's earlier moves. */
export type Gap =
  | { readonly type: 'storage' }
  | { readonly type: 'record' | 'history'; readonly record: RecordName };

/** A damaged record can hold anything, including what JSON cannot. */
function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

/** Rejects with a DownloadError rather than leave out a game that may be sound. */
export async function exportBackup(
  vault: Vault,
  now: Date,
): Promise<{ text: string; gaps: Gap[] }> {
  const { records: entries, newer, isComplete } = await vault.read('all');
  const records: Records = (key) => entries.get(key);
  const gaps: Gap[] = isComplete ? [] : [{ type: 'storage' }];
  // What this release cannot read goes along untouched, for a later one or a repair by hand.
  const unread = new Map([...entries].filter(([, record]) => record !== undefined));
  function take<Value>(key: string, { value }: Reading<Value>): Value | undefined {
    if (value !== undefined) unread.delete(key);
    return value;
  }

  const games: Partial<Record<Slot, BackedUpGame>> = {};
  for (const slot of SLOTS) {
    const save = take(slot, await readSave(records(slot), slot));
    if (!save) continue;
    const log = await readChunks(records, save);
    games[slot] = { save, log };
    chunkKeys(save).forEach((key, index) => log[index] && unread.delete(key));
    if (log.includes(null)) gaps.push({ type: 'history', record: slot });
  }
  const pastGames: Listing[] = [];
  for (const entry of take('pastGames', readShared(records, 'pastGames')) ?? []) {
    const key = pastKey(entry.id);
    pastGames.push({ entry, save: take(key, await readSave(records(key))) ?? null });
  }
  if (pastGames.some(({ entry, save }) => !entry.run && !save)) {
    gaps.push({ type: 'history', record: 'pastGames' });
  }
  for (const key of PROFILE_KEYS) take(key, readShared(records, key));
  const backup: Backup = {
    exported: now.toISOString(),
    profile: readProfile(records),
    settings: take('settings', readShared(records, 'settings')) ?? DEFAULT_SETTINGS,
    lastSlot: take('lastSlot', readShared(records, 'lastSlot')) ?? null,
    games,
    pastGames,
  };

  for (const [key, record] of newer) if (record !== undefined) unread.set(key, record);
  for (const record of RECORD_NAMES) if (unread.has(record)) gaps.push({ type: 'record', record });
  const rest = Object.fromEntries([...unread].map(([key, record]) => [key, asJson(record)]));
  return { text: printJson({ app: APP, format: FORMAT, ...backup, unread: rest }), gaps };
}

/** Throws an InputError that names the cause, unless the part of a backup at `path` is sound. */
function demand<Value>(reading: Reading<Value>, path?: string): Value {
  if (reading.type === 'sound') return reading.value;
  if (reading.type !== 'damaged') {
    throw new InputError(
      'This backup comes from a newer version of GemMatch. Update the game first.',
    );
  }
  const place = [path, reading.path?.slice(0, 80)].filter(Boolean).join('.');
  throw new InputError(`This backup is damaged: ${place} is missing or not valid.`);
}

async function readGame(slot: Slot, game: unknown): Promise<BackedUpGame> {
  const save = demand(await checkSave(peek(game, 'save'), slot), `games.${slot}.save`);
  const { chunk, isUnknownId } = await loadSaveSchemas(save.game.mode);
  const log = v.pipe(v.array(v.nullable(chunk)), v.length(save.chunks));
  return { save, log: demand(check(log, peek(game, 'log'), isUnknownId), `games.${slot}.log`) };
}

const listingsSchema = v.optional(
  v.pipe(v.array(v.object({ entry: pastGameSchema, save: v.unknown() })), v.maxLength(PAST_GAMES)),
);

const momentSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
  v.transform((text) => new Date(text).toISOString()),
);

/** Checks the whole file and changes nothing. Throws an InputError that names the cause. */
export async function readBackup(file: Blob): Promise<Backup> {
  const written = await readJson(file);
  if (peek(written, 'app') !== APP) throw new InputError(NOT_A_BACKUP);
  const json = demand(checkFormat(peek(written, 'format'), written));
  const field = <Value>(name: string, schema: Schema<Value>): Value =>
    demand(check(schema, peek(json, name)), name);

  const games: Partial<Record<Slot, BackedUpGame>> = {};
  for (const [name, game] of Object.entries(field('games', v.record(v.string(), v.unknown())))) {
    const slot = SLOTS.find((each) => each === name) ?? demand<Slot>({ type: 'newer' });
    games[slot] = await readGame(slot, game);
  }
  const listings = field('pastGames', listingsSchema)?.map(async ({ entry, save }, index) => ({
    entry,
    save: save === null ? null : demand(await checkSave(save), `pastGames.${index}.save`),
  }));
  const pastGames = listings && (await Promise.all(listings));
  return {
    exported: field('exported', momentSchema),
    profile: field('profile', SHARED_SCHEMAS.profile),
    settings: field('settings', SHARED_SCHEMAS.settings),
    lastSlot: field('lastSlot', SHARED_SCHEMAS.lastSlot),
    games,
    pastGames,
  };
}

/** A slot that a backup would replace. `stored` is null if storage cannot be read. */
export interface Replacement {
  readonly slot: Slot;
  readonly stored: Reading<Save> | null;
  readonly revision: string | null;
  readonly incoming: BackedUpGame;
}

export async function replacementsBy(vault: Vault, { games }: Backup): Promise<Replacement[]> {
  const { records, newer, isComplete } = await vault.read(SLOTS);
  const replacements: Replacement[] = [];
  for (const slot of SLOTS) {
    const [incoming, record] = [games[slot], records.get(slot)];
    if (!incoming) continue;
    const found = newer.has(slot) ? ({ type: 'newer' } as const) : await readSave(record, slot);
    const stored = isComplete || record !== undefined ? found : null;
    replacements.push({ slot, stored, revision: revisionOf(record), incoming });
  }
  return replacements;
}

function changeFor({ slot, stored, revision, incoming: { save, log } }: Replacement): Change {
  // A new id keeps these chunks apart from those of the same game played further here.
  const id = uniqueName();
  const chunks = log.flatMap((chunk, index) => (chunk ? [[chunkKey(id, index), chunk]] : []));
  return {
    type: 'save',
    slot,
    // A game that cannot be read is set aside, even when the player has agreed to replace it.
    basis: stored?.type === 'damaged' ? { type: 'damaged', revision } : { type: 'anything' },
    revision: id,
    save: { ...save, id },
    chunks: Object.fromEntries(chunks),
    gain: null,
  };
}

/** Replaces everything that the backup holds, in one transaction. */
export async function importBackup(vault: Vault, backup: Backup): Promise<void> {
  const { profile, settings, lastSlot, pastGames } = backup;
  const replacements = await replacementsBy(vault, backup);
  const changes: Change[] = [
    { type: 'profile', profile },
    { type: 'settings', settings },
    ...replacements.map(changeFor),
  ];
  if (lastSlot) changes.push({ type: 'lastSlot', slot: lastSlot });
  if (pastGames) changes.push({ type: 'pastGames', listings: pastGames });
  const newer = replacements.filter(({ stored }) => stored?.type === 'newer');
  await vault.restore(
    changes,
    newer.map(({ slot }) => slot),
  );
}
