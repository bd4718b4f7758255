import type { Game } from '../../../engine/game';
import { levelAt } from '../content/levels';
import { readCode } from './code';
import type { LevelPlan, LevelSource } from './level';

/** The level that a game is an attempt at. */
export function levelIn({ state }: Game): LevelPlan {
  const { code, level = 1 } = state as LevelSource;
  return code === undefined ? levelAt(level) : readCode(code);
}
