/** Whether the coach's accuracy tells players apart, over Classic games. The argument is a seed. */
import { BOTS, type Bot } from '../../src/coach/bot/bots';
import { seedOfGame } from '../../src/coach/bot/simulation';
import { accuracyOf } from '../../src/coach/grade';
import { habitOf } from '../../src/coach/habits';
import { sumOf } from '../../src/engine/sum';
import { classic } from '../../src/modes/arcade/rules/classic';
import { decisionsOf, followsHints } from '../coach/players';
import { percentile, report, type Target } from './report';

const [seed = 'held-out'] = process.argv.slice(2);
const GAMES = 100;
/** Most games end sooner, but the planner's would hardly ever. */
const MOST_MOVES = 150;
/** Its games are long, and judged twice over. */
const PLANNER_GAMES = 10;

/** Prints and returns the mean accuracy. */
function measure(name: string, bot: Bot, games: number, aim?: (mean: number) => Target): number {
  const played = Array.from({ length: games }, (_, index) =>
    decisionsOf(classic, bot, seedOfGame(seed, index), MOST_MOVES),
  );
  const marks = played.flatMap((decisions) => accuracyOf(decisions) ?? []);
  const mean = sumOf(marks, (mark) => mark) / marks.length;
  const spread = `${percentile(marks, 0.1)} to ${percentile(marks, 0.9)}% in four games of five`;
  const habits = played.filter(habitOf).length;
  const target = aim?.(mean);
  report(name, `${mean.toFixed(1)}%, ${spread}, a habit in ${habits} of ${games}`, target);
  if (target?.met === false) process.exitCode = 1;
  return mean;
}

const random = measure('random', BOTS.random, GAMES, (mean) => ({
  text: 'under 40%',
  met: mean < 40,
}));
measure('greedy', BOTS.greedy, GAMES);
measure('hint', followsHints, GAMES, (mean) => ({
  text: '15 points above random',
  met: mean >= random + 15,
}));
measure('planner', BOTS.planner, PLANNER_GAMES, (mean) => ({
  text: '95% or more',
  met: mean >= 95,
}));
