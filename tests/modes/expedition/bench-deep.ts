/** How hard the levels of the Deep are, and whether any of them drags. The argument is a seed. */
import { sumOf } from '../../../src/engine/sum';
import { LEVEL_BOTS, simulateLevel } from '../../../src/modes/expedition/bot';
import { MOST_DRAG, paceOf } from '../../../src/modes/expedition/bot/pace';
import { levelAt } from '../../../src/modes/expedition/content/levels';
import { schedule } from '../../../src/modes/expedition/scripts/deep/schedule';
import {
  expectShare,
  misses,
  percent,
  printHeadings,
  printRow,
  printVerdict,
  SEED,
} from './bench-report';

const ATTEMPTS = { random: 50, greedy: 200, planner: 20 };
const GREEDY = [0.25, 0.8] as const;
const PLANNER = 0.5;

/** Among 200 levels, chance alone puts a few outside a target. Those are judged on a larger sample. */
const SECOND_LOOK = 5;
let secondLooks = 0;

function measure<Figures>(play: (times: number) => Figures, passes: (it: Figures) => boolean) {
  const figures = play(1);
  if (passes(figures)) return figures;
  secondLooks++;
  return play(SECOND_LOOK);
}

function measureLevel(number: number) {
  const level = levelAt(number);
  const winRateOf = (bot: 'random' | 'planner', times = 1): number =>
    simulateLevel(LEVEL_BOTS[bot], level, {
      games: times * ATTEMPTS[bot],
      seed: SEED,
      maxMoves: Infinity,
    }).winRate;
  const {
    winRate: greedy,
    drag,
    reshuffles,
  } = measure(
    (times) => paceOf(level, times * ATTEMPTS.greedy, SEED),
    (pace) => pace.winRate >= GREEDY[0] && pace.winRate <= GREEDY[1] && pace.drag <= MOST_DRAG,
  );
  const planner = measure(
    (times) => winRateOf('planner', times),
    (share) => share >= PLANNER,
  );
  expectShare(`Level ${number}: greedy's win rate`, greedy, ...GREEDY);
  expectShare(`Level ${number}: the planner's win rate`, planner, PLANNER);
  if (drag > MOST_DRAG) misses.push(`Level ${number} has a drag of ${drag.toFixed(2)}.`);
  return { random: winRateOf('random'), greedy, planner, reshuffles, drag };
}

type Row = ReturnType<typeof measureLevel>;

const cellsOf = (figure: (key: keyof Row) => number): string[] => [
  ...(['random', 'greedy', 'planner', 'reshuffles'] as const).map(figure).map(percent),
  figure('drag').toFixed(2),
];

const meanOf = (some: readonly Row[], key: keyof Row): number =>
  sumOf(some, (row) => row[key]) / some.length;

printHeadings(['Level', 'Moves', 'Random', 'Greedy', 'Planner', 'Reshuffles', 'Drag']);
const rows = schedule().map(({ number, share }) => {
  const { name, moves } = levelAt(number);
  const row = measureLevel(number);
  printRow([`${number} ${name.message}`, moves, ...cellsOf((key) => row[key])]);
  return { ...row, aim: share };
});

for (const aim of [...new Set(rows.map((row) => row.aim))].sort().reverse()) {
  const some = rows.filter((row) => row.aim === aim);
  printRow([
    `${some.length} that aim at ${percent(aim)}`,
    'mean',
    ...cellsOf((key) => meanOf(some, key)),
  ]);
}
printRow(['All', 'mean', ...cellsOf((key) => meanOf(rows, key))]);
printRow(['All', 'least', ...cellsOf((key) => Math.min(...rows.map((row) => row[key])))]);
printRow(['All', 'most', ...cellsOf((key) => Math.max(...rows.map((row) => row[key])))]);
expectShare("Random's mean", meanOf(rows, 'random'), 0, 0.15);
console.log(`Figures that needed a second look: ${secondLooks}.`);
printVerdict();
