import { BOTS, type Bot, type BotName } from '../../../coach/bot/bots';
import { simulateBoards, type BoardFigures, type Trial } from '../../../coach/bot/simulation';
import { starsFor, type LevelGame } from '../rules/level';
import { expedition } from '../rules/mode';
import { planMove } from './planner';

export const LEVEL_BOTS: Readonly<Record<BotName, Bot>> = {
  ...BOTS,
  planner: (_, game) => planMove(game as LevelGame),
};

export interface LevelFigures extends BoardFigures {
  /** Both are shares of all attempts, from 0 to 1. */
  readonly winRate: number;
  readonly threeStarRate: number;
}

/** The figures of `gemmatch simulate`. `watch` sees each attempt that is won. */
export function simulateLevel(
  bot: Bot,
  level: number,
  trial: Trial,
  mode = expedition,
  watch?: (win: LevelGame) => void,
): LevelFigures {
  const stars: number[] = [];
  const figures = simulateBoards(mode, bot, trial, String(level), (end) => {
    if (end.outcome !== 'victory') return;
    const win = end as LevelGame;
    stars.push(starsFor(win.score, win.state.stars));
    watch?.(win);
  });
  return {
    ...figures,
    winRate: stars.length / trial.games,
    threeStarRate: stars.filter((count) => count === 3).length / trial.games,
  };
}
