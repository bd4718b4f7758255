/**
 * Every write is a change: plain data that can wait, be joined to the next, and outlive the page.
 * One function applies changes, both inside a transaction and to show what has not been stored yet.
 */
import { addProfiles, EMPTY_PROFILE, type Profile } from '../progress/profile';
import { DEFAULT_SETTINGS, type Settings } from '../progress/settings';
import type { RecordName, Slot } from './contract';
import { chunkKeys, isNewer, keyOf, peek, revisionOf, uniqueName, unwrap, wrap } from './records';
import type { Records } from './records';
import { isChunkCount, type Chunk, type Save } from './save';
import type { SharedRecords } from './schemas';
import { validated } from './validation';

/** What the writer believes is in the slot. */
export type Basis =
  | { readonly type: 'read' | 'damaged'; readonly revision: string | null }
  /** Storage could not be read when the game began. */
  | { readonly type: 'unread' }
  /** The player has confirmed that a backup replaces it. */
  | { readonly type: 'anything' };

export interface SaveChange {
  readonly type: 'save';
  readonly slot: Slot;
  readonly basis: Basis;
  readonly revision: string;
  readonly save: Save;
  readonly chunks: Readonly<Record<string, Chunk>>;
  /** Stored with the save, so a move counts once. A game played without storage keeps it anyway. */
  readonly gain: Profile | null;
  /** Left by a closing page, which may or may not have stored it. */
  readonly rescued?: true;
}

export type Change =
  | SaveChange
  | { readonly type: 'gain' | 'profile'; readonly profile: Profile }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'lastSlot'; readonly slot: Slot };

export interface Applied {
  /** Undefined deletes the key. */
  readonly writes: ReadonlyMap<string, unknown>;
  readonly refused: readonly SaveChange[];
}

/** Records with some writes on top. */
interface Draft {
  readonly get: Records;
  set(key: string, value: unknown): void;
}

function setAside(draft: Draft, key: string): void {
  const record = draft.get(key);
  if (record !== undefined) draft.set(`aside:${key}:${uniqueName()}`, record);
}

function update<Name extends keyof SharedRecords>(
  draft: Draft,
  name: Name,
  next: (stored: SharedRecords[Name] | undefined) => SharedRecords[Name],
): void {
  const key = keyOf(draft.get, name);
  const stored = validated(name, unwrap(draft.get(key)));
  if (stored === undefined) setAside(draft, key);
  draft.set(key, wrap(next(stored)));
}

function addGain(draft: Draft, gain: Profile): void {
  update(draft, 'profile', (stored = EMPTY_PROFILE) => addProfiles(stored, gain));
}

const isUntouched = (stored: unknown): boolean =>
  peek(stored, 'data', 'undo', 'furthest') === 0 && peek(stored, 'data', 'pending') === null;

function mayReplace(stored: unknown, { basis, save }: SaveChange): boolean {
  const revision = revisionOf(stored);
  if (revision === null || basis.type === 'anything') return true;
  // Two tabs may deal at once. A game with chunks cannot return: the other's deal dropped them.
  if (isUntouched(stored) && save.chunks === 0) return true;
  if (basis.type !== 'unread') return revision === basis.revision;
  // Two games, and only one slot: the one with more play in it stays.
  const isOver = peek(stored, 'data', 'game', 'outcome') !== null;
  return isOver || Number(peek(stored, 'data', 'length')) <= save.length;
}

function dropChunks(draft: Draft, stored: unknown): void {
  const [id, chunks] = [String(peek(stored, 'data', 'id')), Number(peek(stored, 'data', 'chunks'))];
  if (!isChunkCount(chunks)) return;
  for (const key of chunkKeys({ id, chunks })) draft.set(key, undefined);
}

/** False if another tab has written since, in which case the slot is left as it is. */
function storeSave(draft: Draft, change: SaveChange): boolean {
  const { slot, basis, revision, save, chunks, gain } = change;
  const key = keyOf(draft.get, slot);
  const stored = draft.get(key);
  if (revisionOf(stored) === revision) return true;

  const allowed = mayReplace(stored, change);
  if (gain && (allowed || basis.type === 'unread')) addGain(draft, gain);
  if (!allowed) return false;

  const isUnseen = basis.type === 'damaged' || basis.type === 'unread';
  if (isUnseen || revisionOf(stored) === null) setAside(draft, key);
  else if (peek(stored, 'data', 'id') !== save.id) dropChunks(draft, stored);
  for (const [name, chunk] of Object.entries(chunks)) draft.set(name, wrap(chunk));
  draft.set(key, { ...wrap(save), revision });
  return true;
}

const follows = ({ basis }: SaveChange, earlier: SaveChange): boolean =>
  basis.type === 'read' && basis.revision === earlier.revision;

/** A game that follows one played without storage has not seen the stored game either. */
function rebased(change: SaveChange, refused: readonly SaveChange[]): SaveChange {
  const earlier = refused.find((other) => follows(change, other));
  return earlier ? { ...change, basis: earlier.basis } : change;
}

export function applyChanges(records: Records, changes: readonly Change[]): Applied {
  const writes = new Map<string, unknown>();
  const refused: SaveChange[] = [];
  const draft: Draft = {
    get: (key) => (writes.has(key) ? writes.get(key) : records(key)),
    set: (key, value) => writes.set(key, value),
  };
  for (const change of changes) {
    switch (change.type) {
      case 'save': {
        const save = rebased(change, refused);
        if (!storeSave(draft, save)) refused.push(save);
        break;
      }
      case 'gain':
        addGain(draft, change.profile);
        break;
      case 'profile':
        update(draft, 'profile', () => change.profile);
        break;
      case 'settings':
        update(draft, 'settings', (stored = DEFAULT_SETTINGS) => ({
          ...stored,
          ...change.settings,
        }));
        break;
      case 'lastSlot':
        if (!isNewer(draft.get('lastSlot'))) draft.set('lastSlot', wrap(change.slot));
    }
  }
  return { writes, refused };
}

/** The records that must be read before a change can be applied. */
export function namesIn(change: Change): RecordName[] {
  if (change.type === 'save') return change.gain ? [change.slot, 'profile'] : [change.slot];
  return [change.type === 'gain' ? 'profile' : change.type];
}

function join(first: Change, second: Change): Change | null {
  if (first.type === 'settings' && second.type === 'settings') {
    return { type: 'settings', settings: { ...first.settings, ...second.settings } };
  }
  if (first.type !== 'save' || second.type !== 'save') return null;
  if (!follows(second, first) || first.rescued || first.save.id !== second.save.id) return null;
  return {
    ...second,
    basis: first.basis,
    chunks: { ...first.chunks, ...second.chunks },
    gain:
      first.gain && second.gain
        ? addProfiles(first.gain, second.gain)
        : (first.gain ?? second.gain),
  };
}

/** Keeps the queue short however long storage stays away. */
export function compact(changes: readonly Change[]): Change[] {
  const result: Change[] = [];
  for (const change of changes) {
    const last = result.at(-1);
    const joined = last && join(last, change);
    if (joined) result[result.length - 1] = joined;
    else result.push(change);
  }
  return result;
}
