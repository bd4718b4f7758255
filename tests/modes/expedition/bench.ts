/** How hard the levels are, by the same attempts as `gemmatch simulate`. The argument is a seed. */
import type { BotName } from '../../../src/coach/bot/bots';
import { CAVES } from '../../../src/kit/caves/caves';
import { LEVEL_BOTS, simulateLevel } from '../../../src/modes/expedition/bot';
import { LEVEL_NUMBERS, levelAt } from '../../../src/modes/expedition/content/levels';
import { caveOf } from '../../../src/modes/expedition/rules/level';

const [seed = 'held-out'] = process.argv.slice(2);
const ATTEMPTS: Record<BotName, number> = { random: 200, greedy: 200, planner: 40 };

const misses: string[] = [];
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function expectShare(what: string, share: number, least: number, most = 1): void {
  if (share >= least && share <= most) return;
  misses.push(`${what} is ${percent(share)}, outside ${percent(least)} to ${percent(most)}.`);
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

const SHARES = ['Random', 'Greedy', 'Planner', 'Greedy, three stars', 'Planner, three stars'];

/** Its shares, in the order of SHARES. */
function measureLevel(level: number): number[] {
  const [random, greedy, planner] = (['random', 'greedy', 'planner'] as const).map((bot) =>
    simulateLevel(LEVEL_BOTS[bot], levelAt(level), {
      games: ATTEMPTS[bot],
      seed,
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

printRow(['Level', 'Moves', ...SHARES]);
console.log(`${'|---'.repeat(2 + SHARES.length)}|`);
const levels = LEVEL_NUMBERS.map(levelAt).map(({ name, moves }, index) => {
  const shares = measureLevel(index + 1);
  printRow([`${index + 1} ${name.message}`, moves, ...shares.map(percent)]);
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

console.log(misses.length > 0 ? misses.join('\n') : 'Every target is met.');
if (misses.length > 0) process.exitCode = 1;
