import type { Level } from '../rules/level';
import { GLACIER } from './glacier';
import { GROTTO } from './grotto';
import { HOLLOW } from './hollow';
import { MINE } from './mine';
import { TEMPLE } from './temple';

/** A level's number is its place here, from 1. Players' stars are stored by that number. */
export const LEVELS: readonly Level[] = [...GROTTO, ...GLACIER, ...MINE, ...TEMPLE, ...HOLLOW];
