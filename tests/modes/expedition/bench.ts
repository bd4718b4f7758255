/** How hard the five caves are, by the same attempts as `gemmatch simulate`. The argument is a seed. */
import type { BotName } from '../../../src/coach/bot/bots';
import { CAVES } from '../../../src/kit/caves/caves';
import { LEVEL_BOTS, simulateLevel } from '../../../src/modes/expedition/bot';
import { MOST_DRAG, paceOf } from '../../../src/modes/expedition/bot/pace';
import { LEVEL_NUMBERS, levelAt } from '../../../src/modes/expedition/content/levels';
import { caveOf } from '../../../src/modes/expedition/rules/level';
import {
  expectShare,
  misses,
  percent,
  printHeadings,
  printRow,
  printVerdict,
  SEED,
} from './bench-report';

const ATTEMPTS: Record<BotName, number> = { random: 200, greedy: 200, planner: 40 };

const DRAG_ATTEMPTS = 400;
/** They were changed to cure their drag. Any others that have too much are only listed. */
const CURED = [9, 13, 18];

const SHARES = ['Random', 'Greedy', 'Planner', 'Greedy, three stars', 'Planner, three stars'];

/** Its shares, in the order of SHARES. */
function measureLevel(level: number): number[] {
  const [random, greedy, planner] = (['random', 'greedy', 'planner'] as const).map((bot) =>
    simulateLevel(LEVEL_BOTS[bot], levelAt(level), {
      games: ATTEMPTS[bot],
      seed: SEED,
      maxMoves: Infinity,
    }),
  );
  expectShare(`Level ${level}: greedy's win rate`, greedy.winRate, level <= 3 ? 0.9 : 0.25);
  expectShare(`Level ${level}: the planner's win rate`, planner.winRate, 0.5);
  if (planner.threeStarRate === 0)
    misses.push(`Level ${level}: the planner never has three stars.`);
  return [
    random.winRate,
    greedy.winRate,
    planner.winRate,
    greedy.threeStarRate,
    planner.threeStarRate,
  ];
}

printHeadings(['Level', 'Moves', ...SHARES, 'Drag']);
const dragging: number[] = [];
const levels = LEVEL_NUMBERS.filter((number) => caveOf(number) < CAVES.length).map((number) => {
  const level = levelAt(number);
  const shares = measureLevel(number);
  const { drag } = paceOf(level, DRAG_ATTEMPTS, SEED);
  if (drag > MOST_DRAG) dragging.push(number);
  printRow([
    `${number} ${level.name.message}`,
    level.moves,
    ...shares.map(percent),
    drag.toFixed(2),
  ]);
  return shares;
});

let greedyBefore = 1;
CAVES.forEach(({ name: { message: name } }, cave) => {
  const rows = levels.filter((_, index) => caveOf(index + 1) === cave);
  const means = SHARES.map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
  printRow([name, 'mean', ...means.map(percent)]);
  const [random, greedy] = means;
  expectShare(`${name}: greedy's mean`, greedy, cave === 0 ? 0.8 : 0, greedyBefore);
  if (cave === CAVES.length - 1) expectShare(`${name}: greedy's mean`, greedy, 0.35, 0.55);
  if (cave >= 2) expectShare(`${name}: random's mean`, random, 0, 0.15);
  greedyBefore = greedy;
});

console.log(`The drag is above ${MOST_DRAG} on levels ${dragging.join(', ')}.`);
for (const number of CURED) if (dragging.includes(number)) misses.push(`Level ${number} drags.`);
printVerdict();
