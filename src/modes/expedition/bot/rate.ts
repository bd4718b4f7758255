/** How hard a level is, for whoever is making it. */
import { autoplay } from '../../../coach/bot/autoplay';
import { sumOf } from '../../../engine/sum';
import type { Work } from '../../../platform/worker/work';
import { ANY_MOVES } from '../rules/check';
import type { LevelGame, LevelPlan } from '../rules/level';
import { rulesOfLevel } from '../rules/level-rules';
import { LEVEL_BOTS } from '.';
import { tune, tuneUpTo, winsOf, type Tuning } from './tune';

export interface Rating {
  /** The share of its attempts that greedy won. */
  readonly share: number;
  /** A full rating has one of these: what to change, or the goal that no limit makes fair. */
  readonly tuning?: Tuning;
  readonly hardestGoal?: number;
}

const QUICK_ATTEMPTS = 40;
const ATTEMPTS = { greedy: 200, planner: 16 };

/** A level whose share lies between these keeps its moves. Any other is tuned for the aim. */
const FAIR = [0.25, 0.9];
const AIM = 0.65;

function* hardestGoalOf(level: LevelPlan): Work<number> {
  const rules = rulesOfLevel({ ...level, moves: ANY_MOVES.most });
  const ends: LevelGame[] = [];
  while (ends.length < QUICK_ATTEMPTS) {
    const start = rules.start(String(ends.length));
    ends.push(autoplay(rules, start, LEVEL_BOTS.greedy, Infinity) as LevelGame);
    yield;
  }
  const misses = level.goals.map((_, index) =>
    sumOf(ends, ({ state }) => Math.sign(state.goals[index].left)),
  );
  return misses.indexOf(Math.max(...misses));
}

/** The attempts are the same every time, so a level always gets the same rating. */
export function* rateLevel(level: LevelPlan, isQuick: boolean): Work<Rating> {
  const attempts = isQuick ? QUICK_ATTEMPTS : ATTEMPTS.greedy;
  const share = (yield* winsOf(level, 'greedy', attempts)).length / attempts;
  if (isQuick) return { share };

  const isFair = share >= FAIR[0] && share <= FAIR[1];
  const tuning = yield* isFair
    ? tuneUpTo(level, ANY_MOVES.most, ATTEMPTS)
    : tune(level, { share: AIM, range: ANY_MOVES, attempts: ATTEMPTS });
  return tuning ? { share, tuning } : { share, hardestGoal: yield* hardestGoalOf(level) };
}
