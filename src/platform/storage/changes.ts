/** A change describes one write as plain data, so it can be queued, merged and copied as JSON. */
import type { PastGame } from '../profile/past-games';
import { addProfiles, hasDatedResults, type Profile } from '../profile/profile';
import type { Settings } from '../profile/settings';
import type { DraftChanges } from './drafts';
import { chunkKeys, PROFILE_KEYS, secondKey } from './format';
import type { Chunk, Save } from './saved-game';
import type { Slot } from './slots';

/** What the tab expects to find in the slot. If it finds otherwise, another tab has saved there. */
export type Precondition =
  | { readonly type: 'read' | 'damaged'; readonly revision: string | null }
  /** The slot could not be read when the game began. */
  | { readonly type: 'unread' }
  /** The player has confirmed that a backup replaces it. */
  | { readonly type: 'anything' };

/** A game for the list of past games, with the save to review it from if it has one. */
export interface PastGameRecord {
  readonly entry: PastGame;
  readonly save: Save | null;
}

export interface SaveChange {
  readonly type: 'save';
  readonly slot: Slot;
  readonly basis: Precondition;
  /** The id of the slot handle that wrote it, and that handle's count of writes, as `id.7`. */
  readonly revision: string;
  readonly save: Save;
  readonly chunks: Readonly<Record<string, Chunk>>;
  /** What to add to the profile. It is stored with the save or not at all, so a move counts once. */
  readonly gain: Profile | null;
  /** Games to add to the list of past games. */
  readonly listings?: readonly PastGameRecord[];
  /** By setup: an attempt to park, or null where the parked one is no longer wanted. */
  readonly parking?: Readonly<Record<string, Save | null>>;
  /** Set when the player has chosen between the slot's two games. */
  readonly dropsSecond?: boolean;
}

export type Change =
  | SaveChange
  /** A profile to add to the stored one (`gain`), to merge with it, or to put in its place. */
  | { readonly type: 'gain' | 'merge' | 'profile'; readonly profile: Profile }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'forgetLessons' }
  | { readonly type: 'lastSlot'; readonly slot: Slot }
  /** These two replace what is stored, unless `merge` is set. */
  | {
      readonly type: 'pastGames';
      readonly listings: readonly PastGameRecord[];
      readonly merge?: boolean;
    }
  | {
      readonly type: 'parkedPuzzles';
      readonly saves: Readonly<Record<string, Save>>;
      readonly merge?: boolean;
    }
  /** It leaves the other drafts as they are, unless `replace` is set. */
  | { readonly type: 'drafts'; readonly drafts: DraftChanges; readonly replace?: boolean }
  /** Whole records. Each is written only if its key holds nothing. */
  | { readonly type: 'fill'; readonly records: Readonly<Record<string, unknown>> }
  | { readonly type: 'discard'; readonly keys: readonly string[] };

/** The keys that must be read before a change can be applied, its own record's first. */
export function keysFor(change: Change): readonly string[] {
  if (change.type === 'fill') return Object.keys(change.records);
  if (change.type === 'discard') return change.keys;
  if (change.type === 'forgetLessons') return ['settings'];
  if ('profile' in change) return PROFILE_KEYS;
  if (change.type !== 'save') return [change.type];
  const { slot, gain, listings = [], parking } = change;
  const copied = [...listings.map(({ save }) => save), ...Object.values(parking ?? {})];
  return [
    slot,
    secondKey(slot),
    ...(gain ? (hasDatedResults(gain) ? PROFILE_KEYS : ['profile']) : []),
    ...(listings.length > 0 ? ['pastGames'] : []),
    ...(parking ? ['parkedPuzzles'] : []),
    ...copied.flatMap((save) => (save ? chunkKeys(save) : [])),
  ];
}

/** This only adds to `seen`, since the page that changes it may not have been able to read it. */
export function addSettings<Old extends Partial<Settings>>(old: Old, next: Partial<Settings>): Old {
  const seen = old.seen && next.seen && [...new Set([...old.seen, ...next.seen])];
  return { ...old, ...next, ...(seen && { seen }) };
}

const follows = ({ basis }: SaveChange, earlier: SaveChange): boolean =>
  basis.type === 'read' && basis.revision === earlier.revision;

/** One change that does the work of both, if there is one. */
export function mergeChanges(first: Change, second: Change): Change | null {
  if (first.type === 'settings' && second.type === 'settings') {
    return { type: 'settings', settings: addSettings(first.settings, second.settings) };
  }
  if (first.type === 'drafts' && second.type === 'drafts' && !second.replace) {
    return { ...first, drafts: { ...first.drafts, ...second.drafts } };
  }
  if (first.type !== 'save' || second.type !== 'save') return null;
  if (!follows(second, first) || first.save.id !== second.save.id) return null;
  const earnings = [first.gain, second.gain].filter((earned) => earned !== null);
  return {
    ...first,
    ...second,
    basis: first.basis,
    chunks: { ...first.chunks, ...second.chunks },
    gain: earnings.length > 0 ? earnings.reduce(addProfiles) : null,
    listings: [...(first.listings ?? []), ...(second.listings ?? [])],
    ...(second.parking && { parking: { ...first.parking, ...second.parking } }),
  };
}
