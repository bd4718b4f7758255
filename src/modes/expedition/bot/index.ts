import { BOTS, type Bot, type BotName } from '../../../coach/bot/bots';
import { simulateBoards, type BoardFigures, type Trial } from '../../../coach/bot/simulation';
import type { Mode } from '../../../engine/mode';
import { starsFor, type LevelGame, type LevelPlan, type LevelState } from '../rules/level';
import { rulesOfLevel } from '../rules/level-rules';
import { planMove } from './planner';

export const LEVEL_BOTS: Readonly<Record<BotName, Bot>> = {
  ...BOTS,
  planner: (mode, game) => planMove(mode as Mode<LevelState>, game as LevelGame),
};

export interface LevelFigures extends BoardFigures {
  /** Both are shares of all attempts, from 0 to 1. */
  readonly winRate: number;
  readonly threeStarRate: number;
}

/** The figures of `gemmatch simulate`. */
export function simulateLevel(bot: Bot, level: LevelPlan, trial: Trial): LevelFigures {
  const stars: number[] = [];
  const figures = simulateBoards(rulesOfLevel(level), bot, trial, undefined, (end) => {
    if (end.outcome === 'victory') stars.push(starsFor(end.score, level.stars));
  });
  return {
    ...figures,
    winRate: stars.length / trial.games,
    threeStarRate: stars.filter((count) => count === 3).length / trial.games,
  };
}
