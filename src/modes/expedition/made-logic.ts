/** Made levels without their screens. It is fetched when one is first opened. */
import type { ModeRoute } from '../../../machines/app-context';
import type { Journal } from '../../engine/journal';
import { parseSeed } from '../../engine/notation';
import { isAskedFor, randomSeed, resumeOrDeal } from '../../platform/session/open-slot';
import type { Found, OpenContext } from '../../platform/session/open-slot';
import { readCode } from './rules/code';
import * as levelSchemas from './save-schema';

export { madeLevel as rules } from './rules/made';
export { readCode };

export const schemas = { ...levelSchemas, state: levelSchemas.madeState };

/** A level that holds its author's game is dealt as theirs was, so that the race is fair. */
export function openMadeLevel(route: ModeRoute, context: OpenContext): Promise<Found> {
  const { setup = '' } = route;
  const named = route.seed && parseSeed(route.seed);
  const seed = named ?? readCode(setup).win?.seed.toString() ?? randomSeed();
  const is = (saved: Journal): boolean =>
    isAskedFor(saved, { mode: 'level', seed: named, setup }, context);
  const origin = { ranked: false, setup };
  return resumeOrDeal({ slot: 'level', mode: 'level', seed, origin, is }, context);
}
