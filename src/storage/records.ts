/** The keys in the database, the envelope around each value, and how one is judged on reading. */
import { RULES_VERSION } from '../rules/game';
import type { RecordName, Slot } from './contract';
import type { Chunk, Save } from './save';
import { loadSchemas } from './validation';

/** Raised when an older release could not safely read and rewrite what this one stores. */
export const FORMAT = 1;

/** Looks a key up. Undefined means that nothing is there. */
export type Records = (key: string) => unknown;

export interface Envelope {
  readonly format: number;
  readonly data: unknown;
  /** On a save: changes with every write, so that a writer can tell that it has fallen behind. */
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

const exceeds = (value: unknown, known: number): boolean =>
  typeof value === 'number' && value > known;

export function isNewer(record: unknown): boolean {
  return (
    exceeds(peek(record, 'format'), FORMAT) ||
    exceeds(peek(record, 'data', 'game', 'rules'), RULES_VERSION)
  );
}

const spareKey = (name: RecordName): string => `${name}@${FORMAT}.${RULES_VERSION}`;

/** While a newer release's data holds a key, this one leaves it be and works beside it. */
export function keyOf(records: Records, name: RecordName): string {
  return isNewer(records(name)) ? spareKey(name) : name;
}

export function keysOf(names: readonly RecordName[]): string[] {
  return names.flatMap((name) => [name, spareKey(name)]);
}

export function recordOf(records: Records, name: RecordName): unknown {
  return records(keyOf(records, name));
}

export const chunkKey = (id: string, index: number): string => `log:${id}:${index}`;

export function chunkKeys({ id, chunks }: Pick<Save, 'id' | 'chunks'>): string[] {
  return Array.from({ length: chunks }, (_, index) => chunkKey(id, index));
}

/** `crypto.randomUUID` is missing on plain http. */
export function uniqueName(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** What is in the envelope, not yet validated. Undefined if it is not one of this format. */
export function unwrap(record: unknown): unknown {
  return peek(record, 'format') === FORMAT ? peek(record, 'data') : undefined;
}

/** Undefined if the record is missing or damaged. Rejects if its mode's schema cannot be loaded. */
export async function unwrapSave(slot: Slot, record: unknown): Promise<Save | undefined> {
  if (record === undefined) return undefined;
  const { parse, saveLabelSchema, loadSaveSchemas } = await loadSchemas();
  const mode = parse(saveLabelSchema, unwrap(record))?.game.mode;
  if (!mode || (mode !== slot && slot !== 'challenge')) return undefined;
  return parse((await loadSaveSchemas(mode)).save, unwrap(record));
}

/** Each of a save's full chunks, or null where one is missing or damaged. */
export async function unwrapChunks(records: Records, save: Save): Promise<(Chunk | null)[]> {
  const { parse, loadSaveSchemas } = await loadSchemas();
  const { chunk } = await loadSaveSchemas(save.game.mode);
  return chunkKeys(save).map((key) => parse(chunk, unwrap(records(key))) ?? null);
}
