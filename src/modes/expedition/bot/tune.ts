/** Rates a level, and proposes its moves and stars, from the bots' play. Each attempt is one step. */
import { autoplay } from '../../../coach/bot/autoplay';
import { seedOfGame } from '../../../coach/bot/simulation';
import type { Work } from '../../../platform/worker/work';
import type { MoveRange } from '../rules/check';
import type { LevelGame, LevelPlan } from '../rules/level';
import { rulesOfLevel } from '../rules/level-rules';
import { LEVEL_BOTS } from '.';

/** How many attempts each bot makes. */
interface Attempts {
  readonly greedy: number;
  readonly planner: number;
}

export interface TuningAim {
  /** The share of attempts that greedy should win. */
  readonly share: number;
  readonly range: MoveRange;
  readonly attempts: Attempts;
}

export interface Tuning extends Pick<LevelPlan, 'moves' | 'stars'> {
  /** The share of attempts that greedy wins with those moves. */
  readonly share: number;
}

/** The benchmark of levels keeps clear of it. */
const SEED = 'tuning';

/** A limit is raised until the planner wins this share, so that skill is enough and luck is not needed. */
const PLANNER_AIM = 0.72;

/** The shares of wins that fall short of the second star for greedy, and the third for the planner. */
const SHORT_OF_TWO = 0.4;
const SHORT_OF_THREE = 0.7;
const STAR_STEP = 100;

/** The attempts that a bot wins. It stops early once it can no longer win the number `wanted`. */
export function* winsOf(
  level: LevelPlan,
  bot: keyof typeof LEVEL_BOTS,
  attempts: number,
  wanted = 0,
): Work<LevelGame[]> {
  const rules = rulesOfLevel(level);
  const wins: LevelGame[] = [];
  for (let index = 0; index < attempts && wins.length + attempts - index >= wanted; index++) {
    const end = autoplay(rules, rules.start(seedOfGame(SEED, index)), LEVEL_BOTS[bot], Infinity);
    if (end.outcome === 'victory') wins.push(end as LevelGame);
    yield;
  }
  return wins;
}

/** Greedy takes no notice of the limit, so one trial at the longest gives its wins at every other. */
export function* movesForGreedy(
  level: LevelPlan,
  { share, range, attempts }: TuningAim,
): Work<number> {
  const wins = yield* winsOf({ ...level, moves: range.most }, 'greedy', attempts.greedy);
  const lengths = wins.map(({ moves }) => moves).sort((a, b) => a - b);
  return Math.max(range.fewest, lengths[Math.ceil(share * attempts.greedy) - 1] ?? range.most);
}

function scoreAt(share: number, wins: readonly LevelGame[]): number {
  const scores = wins.map(({ score }) => score).sort((a, b) => a - b);
  return STAR_STEP * Math.round(scores[Math.floor(share * scores.length)] / STAR_STEP);
}

function starsFrom(ordinary: LevelGame[], good: LevelGame[]): LevelPlan['stars'] {
  const two = Math.max(STAR_STEP, scoreAt(SHORT_OF_TWO, ordinary.length > 0 ? ordinary : good));
  return [two, Math.max(two + STAR_STEP, scoreAt(SHORT_OF_THREE, good))];
}

/** Keeps the level's moves, unless the planner needs more. Null if it needs more than `most`. */
export function* tuneUpTo(level: LevelPlan, most: number, attempts: Attempts): Work<Tuning | null> {
  const wanted = PLANNER_AIM * attempts.planner;
  for (let { moves } = level; moves <= most; moves++) {
    const good = yield* winsOf({ ...level, moves }, 'planner', attempts.planner, wanted);
    if (good.length < wanted) continue;
    const ordinary = yield* winsOf({ ...level, moves }, 'greedy', attempts.greedy);
    return { moves, stars: starsFrom(ordinary, good), share: ordinary.length / attempts.greedy };
  }
  return null;
}

/** Null if the level is too hard at any limit in the range. */
export function* tune(level: LevelPlan, aim: TuningAim): Work<Tuning | null> {
  const moves = yield* movesForGreedy(level, aim);
  return yield* tuneUpTo({ ...level, moves }, aim.range.most, aim.attempts);
}
