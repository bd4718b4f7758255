/** Every write is a change: plain data that can wait, be joined to the next, and outlive the page. */
import type { PastGame } from '../profile/past-games';
import { addProfiles, hasDailyResults, type Profile } from '../profile/profile';
import type { Settings } from '../profile/settings';
import { chunkKeys, PROFILE_KEYS, secondKey } from './format';
import type { Chunk, Save } from './saved-game';
import type { Slot } from './slots';

/** What the tab believes is in the slot. */
export type Basis =
  | { readonly type: 'read' | 'damaged'; readonly revision: string | null }
  /** The slot could not be read when the game began. */
  | { readonly type: 'unread' }
  /** The player has confirmed that a backup replaces it. */
  | { readonly type: 'anything' };

/** A game for the list of past games, with the save to review it from if it has one. */
export interface Listing {
  readonly entry: PastGame;
  readonly save: Save | null;
}

export interface SaveChange {
  readonly type: 'save';
  readonly slot: Slot;
  readonly basis: Basis;
  /** Who wrote it and their count of writes, as `name.7`. */
  readonly revision: string;
  readonly save: Save;
  readonly chunks: Readonly<Record<string, Chunk>>;
  /** Stored with the save, so a move counts once. A game played without storage keeps it anyway. */
  readonly gain: Profile | null;
  readonly listings?: readonly Listing[];
  /** By setup: an attempt to park, or null where the parked one is no longer wanted. */
  readonly parking?: Readonly<Record<string, Save | null>>;
  /** Set when the player has chosen between the slot's two games. */
  readonly dropsSecond?: boolean;
}

export type Change =
  | SaveChange
  /** A profile to add to the stored one, to merge with it, or to put in its place. */
  | { readonly type: 'gain' | 'merge' | 'profile'; readonly profile: Profile }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'lastSlot'; readonly slot: Slot }
  /** These two replace what is stored, unless `merge` is set. */
  | { readonly type: 'pastGames'; readonly listings: readonly Listing[]; readonly merge?: boolean }
  | {
      readonly type: 'parkedPuzzles';
      readonly saves: Readonly<Record<string, Save>>;
      readonly merge?: boolean;
    }
  /** Whole records, each for a key that holds nothing. */
  | { readonly type: 'fill'; readonly records: Readonly<Record<string, unknown>> }
  | { readonly type: 'discard'; readonly keys: readonly string[] };

/** The keys that must be read before a change can be applied, its own record's first. */
export function keysFor(change: Change): readonly string[] {
  if (change.type === 'fill') return Object.keys(change.records);
  if (change.type === 'discard') return change.keys;
  if ('profile' in change) return PROFILE_KEYS;
  if (change.type !== 'save') return [change.type];
  const { slot, gain, listings = [], parking } = change;
  const copied = [...listings.map(({ save }) => save), ...Object.values(parking ?? {})];
  return [
    slot,
    secondKey(slot),
    ...(gain ? (hasDailyResults(gain) ? PROFILE_KEYS : ['profile']) : []),
    ...(listings.length > 0 ? ['pastGames'] : []),
    ...(parking ? ['parkedPuzzles'] : []),
    ...copied.flatMap((save) => (save ? chunkKeys(save) : [])),
  ];
}

/** `seen` only grows, since the page that changes it may not have been able to read it. */
export function addSettings<Old extends Partial<Settings>>(old: Old, next: Partial<Settings>): Old {
  const seen = old.seen && next.seen && [...new Set([...old.seen, ...next.seen])];
  return { ...old, ...next, ...(seen && { seen }) };
}

const follows = ({ basis }: SaveChange, earlier: SaveChange): boolean =>
  basis.type === 'read' && basis.revision === earlier.revision;

/** One change that does the work of both, if there is one. */
export function join(first: Change, second: Change): Change | null {
  if (first.type === 'settings' && second.type === 'settings') {
    return { type: 'settings', settings: addSettings(first.settings, second.settings) };
  }
  if (first.type !== 'save' || second.type !== 'save') return null;
  if (!follows(second, first) || first.save.id !== second.save.id) return null;
  const gains = [first.gain, second.gain].filter((gain) => gain !== null);
  return {
    ...first,
    ...second,
    basis: first.basis,
    chunks: { ...first.chunks, ...second.chunks },
    gain: gains.length > 0 ? gains.reduce(addProfiles) : null,
    listings: [...(first.listings ?? []), ...(second.listings ?? [])],
    ...(second.parking && { parking: { ...first.parking, ...second.parking } }),
  };
}
