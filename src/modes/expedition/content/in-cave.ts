import { LEVEL_VERSION, type Level } from '../rules/level';

/** Gives each of a cave's levels what they all share, so that it stands alone. */
export const inCave = (
  cave: number,
  laws: Level['laws'],
  levels: readonly Omit<Level, 'version' | 'cave' | 'laws'>[],
): Level[] => levels.map((level) => ({ version: LEVEL_VERSION, cave, laws, ...level }));
