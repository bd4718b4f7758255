/** Exports all that is stored as one JSON file, and reads and checks such a file. */
import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import type { ModeSaves } from '../mode-definition';
import type { Schema } from './field-schemas';
import { allModes } from '../modes';
import { PAST_GAMES } from '../profile/past-games';
import type { Profile } from '../profile/profile';
import { DEFAULT_SETTINGS, type Settings } from '../profile/settings';
import { printJson, readJson } from './backup-text';
import type { PastGameRecord } from './changes';
import type { Drafts } from './drafts';
import { check, checkFormat, checkSave, chunkKeys, FORMAT, pastKey, peek } from './format';
import { PROFILE_KEYS, readChunks, readProfile, readSave, readShared, recordNames } from './format';
import { secondKey, type ReadResult, type RecordName, type Records } from './format';
import { parkingSlot } from './parking';
import { loadSaveSchemas } from './save-schemas';
import type { Chunk, Save } from './saved-game';
import { pastGameSchema, SHARED_SCHEMAS } from './schemas';
import { allSlots, type Slot } from './slots';
import type { Store } from './store';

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
  readonly pastGames?: readonly PastGameRecord[];
  /** By their setup. Format 1 had none. */
  readonly parkedPuzzles?: Readonly<Record<string, Save>>;
  /** Format 1 had none. */
  readonly drafts?: Drafts;
  /** Results that the modes have cached, by name. In the file each is a field. Format 1 had none. */
  readonly caches?: Readonly<Record<string, unknown>>;
}

/**
 * What a backup lacks: whatever storage would not give, a record, a game's earlier moves, or a
 * slot's second game.
 */
export type Gap =
  | { readonly type: 'storage' }
  | { readonly type: 'record' | 'history' | 'second'; readonly record: RecordName };

function eachCache(get: (cache: NonNullable<ModeSaves['cache']>) => unknown): Backup['caches'] {
  const caches = allModes().flatMap(({ saves }) => saves?.cache ?? []);
  return Object.fromEntries(caches.map((cache) => [cache.name, get(cache)]));
}

/** A damaged record can hold anything, including what JSON cannot. */
function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

/** Rejects with a DownloadError rather than leave out a game that may be valid. */
export async function exportBackup(
  store: Store,
  now: Date,
): Promise<{ text: string; gaps: Gap[] }> {
  const { records: entries, newer, isComplete } = await store.read('all');
  const records: Records = (key) => entries.get(key);
  const gaps: Gap[] = isComplete ? [] : [{ type: 'storage' }];
  // What this release cannot read goes along untouched, for a later one or a repair by hand.
  const unread = new Map([...entries].filter(([, record]) => record !== undefined));
  function take<Value>(key: string, { value }: ReadResult<Value>): Value | undefined {
    if (value !== undefined) unread.delete(key);
    return value;
  }

  const games: Partial<Record<Slot, BackedUpGame>> = {};
  for (const slot of allSlots()) {
    if (unread.has(secondKey(slot))) gaps.push({ type: 'second', record: slot });
    const save = take(slot, await readSave(records(slot), slot));
    if (!save) continue;
    const log = await readChunks(records, save);
    games[slot] = { save, log };
    chunkKeys(save).forEach((key, index) => log[index] && unread.delete(key));
    if (log.includes(null)) gaps.push({ type: 'history', record: slot });
  }
  const pastGames: PastGameRecord[] = [];
  for (const entry of take('pastGames', readShared(records, 'pastGames')) ?? []) {
    const key = pastKey(entry.id);
    pastGames.push({ entry, save: take(key, await readSave(records(key))) ?? null });
  }
  if (pastGames.some(({ entry, save }) => !entry.run && !save)) {
    gaps.push({ type: 'history', record: 'pastGames' });
  }
  const parkedPuzzles: Record<string, Save> = {};
  const parked = readShared(records, 'parkedPuzzles');
  for (const [name, data] of Object.entries(parked.value ?? {})) {
    const { value: save } = await checkSave(data, parkingSlot());
    if (save) parkedPuzzles[name] = save;
  }
  if (Object.keys(parked.value ?? {}).every((name) => name in parkedPuzzles))
    take('parkedPuzzles', parked);
  for (const key of PROFILE_KEYS) take(key, readShared(records, key));
  const backup: Backup = {
    exported: now.toISOString(),
    profile: readProfile(records),
    settings: take('settings', readShared(records, 'settings')) ?? DEFAULT_SETTINGS,
    lastSlot: take('lastSlot', readShared(records, 'lastSlot')) ?? null,
    games,
    pastGames: pastGames.slice(-PAST_GAMES),
    parkedPuzzles,
    drafts: take('drafts', readShared(records, 'drafts')) ?? {},
  };
  const caches = eachCache(({ read }) => read());

  for (const [key, record] of newer) if (record !== undefined) unread.set(key, record);
  for (const record of recordNames()) if (unread.has(record)) gaps.push({ type: 'record', record });
  const rest = Object.fromEntries([...unread].map(([key, record]) => [key, asJson(record)]));
  // `app` comes first, so that a very large file can be recognised by its first bytes.
  return {
    text: printJson({ app: APP, format: FORMAT, ...backup, ...caches, unread: rest }),
    gaps,
  };
}

/** Throws an InputError that names the cause, unless the part of a backup at `path` is valid. */
function requireValid<Value>(result: ReadResult<Value>, ...path: (string | number)[]): Value {
  if (result.type === 'valid') return result.value;
  if (result.type !== 'damaged') throw new InputError({ type: 'newerBackup' });
  const place = [...path, result.path?.slice(0, 80) || []].flat().join('.');
  throw new InputError({ type: 'damagedBackup', place });
}

async function readGame(slot: Slot, game: unknown): Promise<BackedUpGame> {
  const save = requireValid(await checkSave(peek(game, 'save'), slot), 'games', slot, 'save');
  const { chunk, isUnknownId } = await loadSaveSchemas(save.game.mode);
  const log = v.pipe(v.array(v.nullable(chunk)), v.length(save.chunks));
  return {
    save,
    log: requireValid(check(log, peek(game, 'log'), isUnknownId), 'games', slot, 'log'),
  };
}

const pastGamesSchema = v.optional(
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
  if (peek(written, 'app') !== APP) throw new InputError({ type: 'notABackup' });
  const json = requireValid(checkFormat(peek(written, 'format'), written));
  const field = <Value>(name: string, schema: Schema<Value>): Value =>
    requireValid(check(schema, peek(json, name)), name);

  const games: Partial<Record<Slot, BackedUpGame>> = {};
  for (const [name, game] of Object.entries(field('games', v.record(v.string(), v.unknown())))) {
    const slot = allSlots().find((each) => each === name) ?? requireValid<Slot>({ type: 'newer' });
    games[slot] = await readGame(slot, game);
  }
  const pastRecords = field('pastGames', pastGamesSchema)?.map(async ({ entry, save }, index) => ({
    entry,
    save: save === null ? null : requireValid(await checkSave(save), 'pastGames', index, 'save'),
  }));
  const pastGames = pastRecords && (await Promise.all(pastRecords));
  const parked = field('parkedPuzzles', v.optional(SHARED_SCHEMAS.parkedPuzzles));
  const attempts = Object.entries(parked ?? {}).map(async ([name, save], index) => [
    name,
    requireValid(await checkSave(save, parkingSlot()), 'parkedPuzzles', index),
  ]);
  const parkedPuzzles = parked && Object.fromEntries(await Promise.all(attempts));
  return {
    exported: field('exported', momentSchema),
    profile: field('profile', SHARED_SCHEMAS.profile),
    settings: field('settings', SHARED_SCHEMAS.settings),
    lastSlot: field('lastSlot', SHARED_SCHEMAS.lastSlot),
    games,
    pastGames,
    parkedPuzzles,
    drafts: field('drafts', v.optional(SHARED_SCHEMAS.drafts)),
    caches: eachCache(({ name, schema }) => field(name, v.optional(schema))),
  };
}
