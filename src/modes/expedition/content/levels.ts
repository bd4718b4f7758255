import { LAST_LEVEL, type Level } from '../rules/level';
import { GLACIER } from './glacier';
import { GROTTO } from './grotto';
import { HOLLOW } from './hollow';
import { MINE } from './mine';
import { TEMPLE } from './temple';

const CAVE_LEVELS: readonly Level[] = [...GROTTO, ...GLACIER, ...MINE, ...TEMPLE, ...HOLLOW];

/** From 1. Players' stars are stored by these numbers. */
export const LEVEL_NUMBERS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);

export const levelAt = (number: number): Level => CAVE_LEVELS[number - 1];
