import { readCode } from '../rules/code';
import { LAST_LEVEL, type Level } from '../rules/level';
import { DEEP } from './deep';
import { GLACIER } from './glacier';
import { GROTTO } from './grotto';
import { HOLLOW } from './hollow';
import { MINE } from './mine';
import { TEMPLE } from './temple';

const CAVE_LEVELS: readonly Level[] = [...GROTTO, ...GLACIER, ...MINE, ...TEMPLE, ...HOLLOW];

/** Those of the Deep that have been asked for. */
const unpacked: Level[] = [];

function unpack(index: number): Level {
  const [name, idea, code] = DEEP[index];
  return { ...readCode(code), name, idea };
}

/** From 1. Players' stars are stored by these numbers. */
export const LEVEL_NUMBERS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);

export function levelAt(number: number): Level {
  const index = number - 1 - CAVE_LEVELS.length;
  return index < 0 ? CAVE_LEVELS[number - 1] : (unpacked[index] ??= unpack(index));
}
