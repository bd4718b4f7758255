/** Everything as one JSON file. Only the Settings screen loads this. */
import * as v from 'valibot';
import type { Profile } from '../progress/profile';
import type { Settings } from '../progress/settings';
import { RULES_VERSION } from '../rules/game';
import { InputError } from '../rules/input-error';
import { NOT_A_BACKUP, printJson, readJson } from './backup-text';
import type { Basis, Change } from './changes';
import { SLOTS, type Slot, type Vault } from './contract';
import { lookUp } from './outbox';
import { readShared, RECORD_NAMES } from './overview';
import { chunkKey, chunkKeys, FORMAT, isNewer, keyOf, peek, recordOf, revisionOf } from './records';
import { uniqueName, unwrapChunks, unwrapSave, type Records } from './records';
import type { Chunk, Save } from './save';
import { loadSaveSchemas, profileSchema, saveLabelSchema, settingsSchema } from './schemas';
import { slotSchema, type Schema } from './schemas';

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
}

/** A damaged record can hold anything, including what JSON cannot. */
function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

export async function exportBackup(vault: Vault, now: Date): Promise<string> {
  const entries = await vault.readAll();
  const records = lookUp(entries);
  const games: Partial<Record<Slot, BackedUpGame>> = {};
  const understood = new Set(
    RECORD_NAMES.filter((name) => !SLOTS.some((slot) => slot === name)).map((name) =>
      keyOf(records, name),
    ),
  );
  for (const slot of SLOTS) {
    const save = await unwrapSave(slot, recordOf(records, slot)).catch(() => undefined);
    if (!save) continue;
    const log = await unwrapChunks(records, save);
    games[slot] = { save, log };
    understood.add(keyOf(records, slot));
    chunkKeys(save).forEach((key, index) => log[index] && understood.add(key));
  }
  // What this release cannot read goes along untouched, for a later one or a repair by hand.
  const unread = [...entries]
    .filter(([key, value]) => value !== undefined && !understood.has(key))
    .map(([key, value]) => [key, asJson(value)]);

  const backup: Backup = { exported: now.toISOString(), ...readShared(records).shared, games };
  return printJson({ app: APP, format: FORMAT, ...backup, unread: Object.fromEntries(unread) });
}

function damaged(path: string): InputError {
  return new InputError(`This backup is damaged: ${path} is missing or not valid.`);
}

function parse<Value>(schema: Schema<Value>, value: unknown, path: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const inner = v.getDotPath(result.issues[0])?.slice(0, 80);
  throw damaged(inner ? `${path}.${inner}` : path);
}

const tooNew = (): InputError =>
  new InputError('This backup comes from a newer version of GemMatch. Update the game first.');

async function parseGame(slot: Slot, value: unknown): Promise<BackedUpGame> {
  const path = `games.${slot}`;
  const { mode, rules } = parse(saveLabelSchema, peek(value, 'save'), `${path}.save`).game;
  if (rules > RULES_VERSION) throw tooNew();
  if (mode !== slot && slot !== 'challenge') throw damaged(`${path}.save.game.mode`);
  const schemas = await loadSaveSchemas(mode);
  const save = parse(schemas.save, peek(value, 'save'), `${path}.save`);
  const log = v.pipe(v.array(v.nullable(schemas.chunk)), v.length(save.chunks));
  return { save, log: parse(log, peek(value, 'log'), `${path}.log`) };
}

const moment = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
  v.transform((text) => new Date(text).toISOString()),
);

/** Checks the whole file and changes nothing. Throws an InputError that names the cause. */
export async function readBackup(file: Blob): Promise<Backup> {
  const json = await readJson(file);
  if (peek(json, 'app') !== APP) throw new InputError(NOT_A_BACKUP);
  if (isNewer(json)) throw tooNew();
  const field = <Value>(name: string, schema: Schema<Value>): Value =>
    parse(schema, peek(json, name), name);

  field('format', v.literal(FORMAT));
  const games: Partial<Record<Slot, BackedUpGame>> = {};
  const listed = field('games', v.record(v.picklist(SLOTS), v.unknown()));
  for (const slot of SLOTS) if (slot in listed) games[slot] = await parseGame(slot, listed[slot]);
  return {
    exported: field('exported', moment),
    profile: field('profile', profileSchema),
    settings: field('settings', settingsSchema),
    lastSlot: field('lastSlot', slotSchema),
    games,
  };
}

/** A game that cannot be read is set aside, even when the player has agreed to replace it. */
async function basisFor(records: Records, slot: Slot): Promise<Basis> {
  const record = recordOf(records, slot);
  const isSound = record === undefined || (await unwrapSave(slot, record)) !== undefined;
  return isSound ? { type: 'anything' } : { type: 'damaged', revision: revisionOf(record) };
}

/** Replaces the profile, the settings and each game that the backup holds, in one transaction. */
export async function importBackup(vault: Vault, backup: Backup): Promise<void> {
  const records = lookUp(await vault.readAll());
  const changes: Change[] = [
    { type: 'profile', profile: backup.profile },
    { type: 'settings', settings: backup.settings },
  ];
  if (backup.lastSlot) changes.push({ type: 'lastSlot', slot: backup.lastSlot });
  for (const slot of SLOTS) {
    const game = backup.games[slot];
    if (!game) continue;
    // A new id keeps these chunks apart from those of the same game played further here.
    const id = uniqueName();
    const chunks = game.log.flatMap((chunk, index) =>
      chunk ? [[chunkKey(id, index), chunk]] : [],
    );
    changes.push({
      type: 'save',
      slot,
      basis: await basisFor(records, slot),
      revision: id,
      save: { ...game.save, id },
      chunks: Object.fromEntries(chunks),
      gain: null,
    });
  }
  await vault.restore(changes);
}
