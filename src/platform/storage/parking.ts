/**
 * A mode with a list of games to choose from may keep an unfinished attempt at each. The latest is in
 * the mode's slot, and the others are "parked" together in one record.
 */
import type { ModeSaves } from '../mode-definition';
import { allModes, findMode } from '../modes';
import type { Save } from './saved-game';

export const parkingIn = (mode: unknown): ModeSaves['parking'] => findMode(mode)?.saves?.parking;

/** The record is keyed by setup alone, so only one mode can use it. */
export const parkingSlot = (): string | undefined => allModes().find(({ id }) => parkingIn(id))?.id;

export const parkingKey = ({ origin }: Save): string => origin.setup ?? '';

/** Whether it is not yet won and has moves or a hint in it, which another game must not erase. */
export const isWorthParking = ({ game, origin, undo }: Save): boolean =>
  !!parkingIn(game.mode) && game.outcome !== 'victory' && (undo.furthest > 0 || !origin.ranked);
