/** Whether a level keeps moving, by how greedy's attempts at it go. */
import { autoplay } from '../../../coach/bot/autoplay';
import { BOTS } from '../../../coach/bot/bots';
import { seedOfGame } from '../../../coach/bot/simulation';
import { sumOf } from '../../../engine/sum';
import { movesOn } from '../../../engine/turn';
import type { LevelGame, LevelPlan } from '../rules/level';
import { rulesOfLevel } from '../rules/level-rules';
import { workLeft } from '../rules/progress';

export interface Pace {
  /** The moves in an attempt, won or lost, that are spent waiting for its last pieces. */
  readonly drag: number;
  /** The share of moves after which the board has to be reshuffled. */
  readonly reshuffles: number;
  /** The share of moves that are made while the first goal is still to meet. */
  readonly onFirstGoal: number;
  readonly winRate: number;
}

/** A level with more drag than this ends in a wait for luck. */
export const MOST_DRAG = 1.5;
const LAST_PIECES = 2;

/** A move that lowers an idol, or shifts something that is in the way, is no wait. */
const isWait = (before: LevelGame, after: LevelGame): boolean =>
  sumOf(before.state.goals, ({ left }) => left) <= LAST_PIECES &&
  workLeft(after) >= workLeft(before);

export function paceOf(level: LevelPlan, attempts: number, seed: string): Pace {
  const rules = rulesOfLevel(level);
  let [moves, waits, reshuffles, onFirstGoal, wins] = [0, 0, 0, 0, 0];
  for (let index = 0; index < attempts; index++) {
    let before = rules.start(seedOfGame(seed, index));
    const end = autoplay(rules, before, BOTS.greedy, Infinity, ({ game, events }) => {
      const after = game as LevelGame;
      moves++;
      if (isWait(before, after)) waits++;
      if (before.state.goals[0].left > 0) onFirstGoal++;
      // One that comes after the win holds nobody up.
      if (!after.outcome && events.some(({ type }) => type === 'shuffled')) reshuffles++;
      before = after;
    });
    if (end.outcome === 'victory') wins++;
  }
  return {
    drag: waits / attempts,
    reshuffles: reshuffles / moves,
    onFirstGoal: onFirstGoal / moves,
    winRate: wins / attempts,
  };
}

/** How many swaps a deal offers, on average. With few, the first moves play themselves. */
export function openingSwaps(level: LevelPlan, deals: number, seed: string): number {
  const rules = rulesOfLevel(level);
  const starts = Array.from({ length: deals }, (_, index) => rules.start(seedOfGame(seed, index)));
  return sumOf(starts, (start) => movesOn(rules, start).length) / deals;
}
