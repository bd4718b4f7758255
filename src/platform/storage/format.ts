/** The keys in the database, the envelope around each value, and the checks on what is read. */
import * as v from 'valibot';
import type { Schema } from './field-schemas';
import { findMode } from '../modes';
import { addProfiles, EMPTY_PROFILE, hasDatedResults, type Profile } from '../profile/profile';
import { loadSaveSchemas } from './save-schemas';
import type { Chunk, Save } from './saved-game';
import { SHARED_SCHEMAS, type SharedRecords } from './schemas';
import { allSlots, modeIn, type Slot } from './slots';

/** Raised when an older release could not safely read and rewrite what this one stores. */
export const FORMAT = 2;

export type RecordName = keyof SharedRecords | Slot;

/** The profile is stored in two parts, and most moves touch only the first. */
export const PROFILE_KEYS = ['profile', 'dailyResults'] as const;

export const recordNames = (): RecordName[] => [
  ...PROFILE_KEYS,
  'settings',
  'lastSlot',
  'pastGames',
  'parkedPuzzles',
  'drafts',
  ...allSlots(),
];

/** Looks a key up. Undefined means that nothing is there. */
export type Records = (key: string) => unknown;

export const chunkKey = (id: string, index: number): string => `log:${id}:${index}`;
export const pastKey = (id: string): string => `past:${id}`;
/** Holds a game that was played without storage, until the player chooses between it and the slot's. */
export const secondKey = (slot: Slot): string => `second:${slot}`;
export const asideKey = (key: string, name: string): string => `aside:${key}:${name}`;
export const isAsideKey = (key: string): boolean => key.startsWith('aside:');

export function chunkKeys({ id, chunks }: Pick<Save, 'id' | 'chunks'>): string[] {
  return Array.from({ length: chunks }, (_, index) => chunkKey(id, index));
}

/** `crypto.randomUUID` is missing on plain http. */
export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export interface Envelope {
  readonly format: number;
  readonly data: unknown;
  /** On a save: changes with every write, so that a tab can tell that it has fallen behind. */
  readonly revision?: string;
}

export const wrap = (data: unknown): Envelope => ({ format: FORMAT, data });

/** Follows a path into a value that nothing is known about yet. */
export function peek(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, name) => (inner as Record<string, unknown> | null)?.[name], value);
}

export function revisionOf(record: unknown): string | null {
  const revision = peek(record, 'revision');
  return typeof revision === 'string' ? revision : null;
}

/** `newer`: a later release wrote it. `path` names the field that is damaged. */
export type ReadResult<Value> =
  | { readonly type: 'valid'; readonly value: Value }
  | { readonly type: 'absent' | 'newer'; readonly value?: undefined }
  | { readonly type: 'damaged'; readonly value?: undefined; readonly path: string | null };

const exceeds = (value: unknown, known: number): boolean =>
  typeof value === 'number' && value > known;

/**
 * Every record, backup and unsaved change passes through here before its schema. The schemas accept
 * every earlier format, and convert the data to the current one.
 */
export function checkFormat(format: unknown, data: unknown): ReadResult<unknown> {
  if (exceeds(format, FORMAT)) return { type: 'newer' };
  const isKnown = Number.isInteger(format) && exceeds(format, 0);
  return isKnown ? { type: 'valid', value: data } : { type: 'damaged', path: 'format' };
}

export function unwrap(record: unknown): ReadResult<unknown> {
  if (record === undefined) return { type: 'absent' };
  return checkFormat(peek(record, 'format'), peek(record, 'data'));
}

/** An unknown id is taken for a later release's content, so the data is `newer`, not `damaged`. */
export function check<Value>(
  schema: Schema<Value>,
  data: unknown,
  isUnknownId?: (issue: v.GenericIssue) => boolean,
): ReadResult<Value> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return { type: 'valid', value: output };
  if (isUnknownId?.(issues[0])) return { type: 'newer' };
  return { type: 'damaged', path: v.getDotPath(issues[0]) };
}

/** A record is never changed in place, so each needs checking only once. */
const checked = new WeakMap<object, ReadResult<unknown>>();

export function readShared<Name extends keyof SharedRecords>(
  records: Records,
  name: Name,
): ReadResult<SharedRecords[Name]> {
  const record = records(name);
  const data = unwrap(record);
  if (data.type !== 'valid') return data;
  const result = checked.get(record as object) ?? check(SHARED_SCHEMAS[name], data.value);
  checked.set(record as object, result);
  return result as ReadResult<SharedRecords[Name]>;
}

/** Both parts of the profile as one. A part that cannot be read counts as empty. */
export function readProfile(records: Records): Profile {
  const profile = readShared(records, 'profile').value ?? EMPTY_PROFILE;
  const days = readShared(records, 'dailyResults').value;
  if (!hasDatedResults(profile)) return { ...profile, ...days };
  return addProfiles({ ...EMPTY_PROFILE, ...days }, profile);
}

const hasNewerRules = (save: unknown): boolean =>
  exceeds(peek(save, 'game', 'rules'), findMode(peek(save, 'game', 'mode'))?.rulesVersion ?? 1);

/** Whether a later release wrote it, as far as can be told without its mode's schemas. */
export function isNewer(record: unknown): boolean {
  const { type, value } = unwrap(record);
  return type === 'newer' || hasNewerRules(value);
}

/** Rejects with a DownloadError if its mode's schemas cannot be downloaded. */
export async function checkSave(data: unknown, slot?: Slot): Promise<ReadResult<Save>> {
  if (hasNewerRules(data)) return { type: 'newer' };
  const named = peek(data, 'game', 'mode');
  const fitsSlot = slot === undefined || named === (modeIn(slot) ?? named);
  if (typeof named !== 'string' || !fitsSlot) return { type: 'damaged', path: 'game.mode' };
  if (!findMode(named)) return { type: 'newer' };
  const { save, isUnknownId } = await loadSaveSchemas(named, peek(data, 'game', 'rules'));
  return check(save, data, isUnknownId);
}

export async function readSave(record: unknown, slot?: Slot): Promise<ReadResult<Save>> {
  const data = unwrap(record);
  return data.type === 'valid' ? checkSave(data.value, slot) : data;
}

/** Each of a save's full chunks, or null where one cannot be read. */
export async function readChunks(records: Records, save: Save): Promise<(Chunk | null)[]> {
  const { chunk } = await loadSaveSchemas(save.game.mode);
  return chunkKeys(save).map((key) => check(chunk, unwrap(records(key)).value).value ?? null);
}
