/** The tiles that the coach may name. Each list has the most valuable first. */
import type { TileKind } from '../engine/tile';
import { HELD_WORTH } from './prospects';

const byWorth = <const Kind extends TileKind>(kinds: Kind[]): readonly Kind[] =>
  kinds.sort((a, b) => HELD_WORTH[b] - HELD_WORTH[a]);

/** What a match can make. */
export const MADE_KINDS = byWorth(['flame', 'star', 'hypercube']);
/** What can be swapped when nothing else can. */
export const WAYS_OUT = byWorth(['hypercube', 'rainbow']);
export const HELD_KINDS = byWorth([...MADE_KINDS, 'multiplier', 'wildcard', 'rainbow']);

export type MadeKind = (typeof MADE_KINDS)[number];
export type WayOut = (typeof WAYS_OUT)[number];
export type HeldKind = (typeof HELD_KINDS)[number];
