/** The levels and puzzles in a player's Workshop. They are one record, keyed by id. */
import * as v from 'valibot';
import type { ModeId } from '../../engine/game';
import { hashText } from '../../engine/random';
import { anyId, count, type Schema } from './field-schemas';

export interface Draft {
  /** The mode that plays it. */
  readonly mode: ModeId;
  /** The whole of it, as its link holds it. Only its mode can read this. */
  readonly setup: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly edited: number;
}

export type Drafts = Readonly<Record<string, Draft>>;

/** Null deletes one. */
export type DraftChanges = Readonly<Record<string, Draft | null>>;

const draftSchema: Schema<Draft> = v.object({
  mode: anyId<ModeId>(),
  setup: v.string(),
  edited: count,
});

export const draftsSchema: Schema<Drafts> = v.record(v.string(), draftSchema);
export const draftChangesSchema = v.record(v.string(), v.nullable(draftSchema));

/** An id may come from an address, so it is never looked up on the prototype. */
export const draftIn = (drafts: Drafts, id: string | undefined): Draft | undefined =>
  id !== undefined && Object.hasOwn(drafts, id) ? drafts[id] : undefined;

export function idOfDraft(drafts: Drafts, mode: ModeId, setup: string): string | undefined {
  return Object.keys(drafts).find((id) => drafts[id].mode === mode && drafts[id].setup === setup);
}

export function withChanges(drafts: Drafts, changes: DraftChanges): Drafts {
  const entries = Object.entries({ ...drafts, ...changes });
  return Object.fromEntries(entries.flatMap(([id, draft]) => (draft ? [[id, draft]] : [])));
}

/** Those of a backup that this device lacks. If one was changed on either side, both are kept. */
export function draftsToMerge(here: Drafts, theirs: Drafts): Drafts {
  const freeId = (id: string, setup: string): string =>
    draftIn(here, id) ? freeId(id + (hashText(setup) >>> 0).toString(36), setup) : id;
  return Object.fromEntries(
    Object.entries(theirs)
      .filter(([, { mode, setup }]) => idOfDraft(here, mode, setup) === undefined)
      .map(([id, draft]) => [freeId(id, draft.setup), draft]),
  );
}
