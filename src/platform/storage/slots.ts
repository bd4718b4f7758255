/** A slot is the key under which one game is saved. Each saved mode has one, named by its id. */
import type { ModeId } from '../../engine/game';
import { allModes } from '../modes';

export type Slot = string;

/** A challenge has its own, so that it replaces no other game. */
export const allSlots = (): Slot[] => [
  ...allModes().flatMap(({ id, isSaved }) => (isSaved ? [id] : [])),
  'challenge',
  ...allModes().flatMap(({ saves }) => saves?.extraSlot?.id ?? []),
];

/** Null for the challenge's slot, which takes a game of any mode. */
export const modeIn = (slot: Slot): ModeId | null =>
  allModes().find(({ id, saves }) => id === slot || saves?.extraSlot?.id === slot)?.id ?? null;
