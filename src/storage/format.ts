/** The keys in the database, the envelope around each value, and how what is read is judged. */
import * as v from 'valibot';
import { MODE_IDS, rulesVersionOf, type ModeId } from '../rules/game';
import { modeIn, SLOTS, type Chunk, type Save, type Slot } from './saved-game';
import { loadSaveSchemas, SHARED_SCHEMAS, type Schema, type SharedRecords } from './schemas';

/** Raised when an older release could not safely read and rewrite what this one stores. */
export const FORMAT = 1;

export type RecordName = keyof SharedRecords | Slot;

export const RECORD_NAMES = ['profile', 'settings', 'lastSlot', 'pastGames', ...SLOTS] as const;

/** Looks a key up. Undefined means that nothing is there. */
export type Records = (key: string) => unknown;

export const chunkKey = (id: string, index: number): string => `log:${id}:${index}`;
export const pastKey = (id: string): string => `past:${id}`;
export const asideKey = (key: string, name: string): string => `aside:${key}:${name}`;

export function chunkKeys({ id, chunks }: Pick<Save, 'id' | 'chunks'>): string[] {
  return Array.from({ length: chunks }, (_, index) => chunkKey(id, index));
}

/** `crypto.randomUUID` is missing on plain http. */
export function uniqueName(): string {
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

/** What came of reading something. `path` leads to the damage. */
export type Reading<Value> =
  | { readonly type: 'sound'; readonly value: Value }
  | { readonly type: 'absent' | 'newer'; readonly value?: undefined }
  | { readonly type: 'damaged'; readonly value?: undefined; readonly path: string | null };

const exceeds = (value: unknown, known: number): boolean =>
  typeof value === 'number' && value > known;

/**
 * Brings data to today's format. Every record, backup and note passes through here before its
 * schema, so this is where a second format would convert the first. A game under older rules is
 * no other format: `checkSave` converts it, since that takes its mode's content.
 */
export function migrate(format: unknown, data: unknown): Reading<unknown> {
  if (format === FORMAT) return { type: 'sound', value: data };
  return exceeds(format, FORMAT) ? { type: 'newer' } : { type: 'damaged', path: 'format' };
}

export function unwrap(record: unknown): Reading<unknown> {
  if (record === undefined) return { type: 'absent' };
  return migrate(peek(record, 'format'), peek(record, 'data'));
}

/** An id that this release does not know is a later release's content, and no damage. */
export function check<Value>(
  schema: Schema<Value>,
  data: unknown,
  isUnknownId?: (issue: v.GenericIssue) => boolean,
): Reading<Value> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return { type: 'sound', value: output };
  if (isUnknownId?.(issues[0])) return { type: 'newer' };
  return { type: 'damaged', path: v.getDotPath(issues[0]) };
}

export function readShared<Name extends keyof SharedRecords>(
  records: Records,
  name: Name,
): Reading<SharedRecords[Name]> {
  const data = unwrap(records(name));
  return data.type === 'sound' ? check(SHARED_SCHEMAS[name], data.value) : data;
}

const hasNewerRules = (save: unknown): boolean =>
  exceeds(peek(save, 'game', 'rules'), rulesVersionOf(peek(save, 'game', 'mode') as ModeId));

/** As far as can be told without a mode's schemas. */
export function isNewer(record: unknown): boolean {
  const { type, value } = unwrap(record);
  return type === 'newer' || hasNewerRules(value);
}

/** Rejects with a DownloadError if its mode's schemas cannot be had. */
export async function checkSave(data: unknown, slot?: Slot): Promise<Reading<Save>> {
  if (hasNewerRules(data)) return { type: 'newer' };
  const named = peek(data, 'game', 'mode');
  const fitsSlot = slot === undefined || named === (modeIn(slot) ?? named);
  if (typeof named !== 'string' || !fitsSlot) return { type: 'damaged', path: 'game.mode' };
  const mode = MODE_IDS.find((id) => id === named);
  if (!mode) return { type: 'newer' };
  const { save, isUnknownId } = await loadSaveSchemas(mode, peek(data, 'game', 'rules'));
  return check(save, data, isUnknownId);
}

export async function readSave(record: unknown, slot?: Slot): Promise<Reading<Save>> {
  const data = unwrap(record);
  return data.type === 'sound' ? checkSave(data.value, slot) : data;
}

/** Each of a save's full chunks, or null where one cannot be read. */
export async function readChunks(records: Records, save: Save): Promise<(Chunk | null)[]> {
  const { chunk } = await loadSaveSchemas(save.game.mode);
  return chunkKeys(save).map((key) => check(chunk, unwrap(records(key)).value).value ?? null);
}
