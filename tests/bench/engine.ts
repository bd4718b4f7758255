/** The rules and the bots, beside the usual match-3 loop and the last release. All take turns. */
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { timeInChromium } from './engine-in-chromium';
import { builtRelease, inTurns, YARDSTICK } from './release';
import { percentile, report, reportRatio, whole } from './report';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SOURCES = [dirname(builtRelease(YARDSTICK)), '.'];

const CLASSIC = { mode: 'classic', bot: 'random', games: 5000 };
const JOBS = [
  { what: 'Classic, at random', flags: CLASSIC },
  {
    what: 'Level 25, greedy',
    flags: { mode: 'expedition', level: 25, bot: 'greedy', games: 1000 },
  },
  {
    what: 'Level 25, planner',
    flags: { mode: 'expedition', level: 25, bot: 'planner', games: 20 },
  },
];

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' });

function speedOf(source: string, flags: object): number {
  const options = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const output = node(join(source, 'dist-cli/gemmatch.js'), 'simulate', '--json', ...options);
  return JSON.parse(output).movesPerCpuSecond;
}

// The baseline warms up before it counts, and the command does not.
const [baseline, speed] = (
  await inTurns(ROUNDS, [
    () => Number(node('tests/bench/baseline.mjs')),
    () => speedOf('.', CLASSIC),
  ])
).map((speeds) => percentile(speeds, 0.5));
report(
  `All the rules, ${whole(CLASSIC.games)} games`,
  `${(speed / baseline).toFixed(2)}× the baseline (${whole(speed)} moves per CPU-second against ${whole(baseline)})`,
  { text: '5.5× or more', met: speed >= 5.5 * baseline },
);

for (const { what, flags } of JOBS) {
  const target = 'level' in flags ? { least: 1.4 } : {};
  const inNode = SOURCES.map((source) => () => speedOf(source, flags));
  reportRatio(`${what}, in Node`, await inTurns(ROUNDS, inNode), 'moves per CPU-second', target);
  const inChromium = SOURCES.map((source) => () => timeInChromium(source, flags));
  reportRatio(`${what}, in Chromium`, await inTurns(ROUNDS, inChromium), 'moves a second', target);
}
