/** Whether the coach's grades tell players apart, over Classic games. The argument is a seed. */
import { BOTS } from '../../src/coach/bot/bots';
import { seedOfGame } from '../../src/coach/bot/simulation';
import { summariseGrades } from '../../src/coach/squares';
import { classic } from '../../src/modes/arcade/rules/classic';
import { decisionsOf, followsHints, soundShareOf } from '../coach/players';
import { percentile, report } from './report';

const [seed = 'held-out'] = process.argv.slice(2);
const GAMES = 100;
/** Most games end sooner, but the planner's would hardly ever. */
const MOST_MOVES = 150;
const LEAST_GAP = 0.15;
const PLAYERS = { random: BOTS.random, hint: followsHints, planner: BOTS.planner };

const percent = (share: number): string => `${Math.round(100 * share)}%`;

let below = 0;
for (const [name, bot] of Object.entries(PLAYERS)) {
  const games = Array.from({ length: GAMES }, (_, index) =>
    decisionsOf(classic, bot, seedOfGame(seed, index), MOST_MOVES),
  );
  const moves = games.flat();
  const { forced, ...tally } = summariseGrades(moves.map(({ grade }) => grade)).tally;
  const graded = moves.length - forced;
  const grades = Object.entries(tally).map(
    ([grade, count]) => `${percent(count / graded)} ${grade}`,
  );
  const [low, high] = [0.1, 0.9].map((rank) => percent(percentile(games.map(soundShareOf), rank)));
  const share = soundShareOf(moves);
  const met = share >= below + LEAST_GAP;
  report(
    name,
    `${percent(share)} best or good, and ${low} to ${high} in four games of five. Of ${graded} moves, ${grades.join(', ')}`,
    { text: `${percent(below + LEAST_GAP)} or more`, met },
  );
  if (!met) process.exitCode = 1;
  below = share;
}
