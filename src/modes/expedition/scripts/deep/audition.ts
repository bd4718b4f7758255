/** Lets the bots play a draft. The cheap trials come first, because most drafts fail one. */
import { finish } from '../../../../platform/worker/work';
import { paceOf, type Pace } from '../../bot/pace';
import { movesForGreedy, tuneUpTo, winsOf } from '../../bot/tune';
import { EXPEDITION_MOVES } from '../../rules/check';
import type { LevelPlan } from '../../rules/level';

/** These are stricter than the benchmark, so that its other seed seldom finds a level outside. */
const LIMITS = { drag: 1.1, reshuffles: 0.03, onFirstGoal: 0.6, offAim: 0.08 };

/** A few attempts measure roughly, so they are allowed so many times the limits. */
const ROUNDS = [
  { attempts: 10, slack: 1.5 },
  { attempts: 40, slack: 1.1 },
  { attempts: 160, slack: 1 },
];

const ATTEMPTS = { random: 40, greedy: 80, planner: 20 };
const MOST_RANDOM_WINS = 0.2;

const isLively = (pace: Pace, slack: number): boolean =>
  pace.drag <= LIMITS.drag * slack &&
  pace.reshuffles <= LIMITS.reshuffles * slack &&
  pace.onFirstGoal >= LIMITS.onFirstGoal / slack;

/** The moves with which greedy wins `share` of its attempts, or null if the level fails a round. */
function movesFor(level: LevelPlan, share: number): number | null {
  const range = EXPEDITION_MOVES;
  let [moves, winRate] = [range.most, 0];
  for (const { attempts, slack } of ROUNDS) {
    const aim = { share, range, attempts: { greedy: attempts, planner: 0 } };
    moves = finish(movesForGreedy(level, aim));
    if (moves === range.most) return null;
    const pace = paceOf({ ...level, moves }, attempts, 'audition');
    winRate = pace.winRate;
    const isTooEasy = moves === range.fewest && winRate > share * slack + LIMITS.offAim;
    if (isTooEasy || !isLively(pace, slack)) return null;
  }
  return Math.abs(winRate - share) <= LIMITS.offAim ? moves : null;
}

/** The level with its moves and stars, or null if it drags, misses its aim, or comes down to luck. */
export function audition<Plan extends LevelPlan>(level: Plan, share: number): Plan | null {
  const moves = movesFor(level, share);
  if (moves === null) return null;
  const flukes = finish(winsOf({ ...level, moves }, 'random', ATTEMPTS.random));
  if (flukes.length > MOST_RANDOM_WINS * ATTEMPTS.random) return null;
  // If the planner needs more moves than these, the level would be easier than its aim.
  const tuning = finish(tuneUpTo({ ...level, moves }, moves, ATTEMPTS));
  return tuning && { ...level, moves, stars: tuning.stars };
}
