/** The built command against the usual match-3 loop, taking turns so both meet the same machine. */
import { execFileSync } from 'node:child_process';
import { percentile, report, whole } from './report';

const ROUNDS = 3;
const SIMULATE = 'dist-cli/gemmatch.js simulate --mode classic --bot random --json --games';

const node = (line: string) =>
  execFileSync(process.execPath, line.split(' '), { encoding: 'utf8' });
const speedOver = (games: number): number =>
  JSON.parse(node(`${SIMULATE} ${games}`)).movesPerCpuSecond;

const rounds = Array.from({ length: ROUNDS }, () => ({
  baseline: Number(node('tests/bench/baseline.mjs')),
  speeds: new Map([1000, 5000].map((games) => [games, speedOver(games)])),
}));

const baseline = percentile(
  rounds.map((round) => round.baseline),
  0.5,
);
report('Baseline', `${whole(baseline)} moves per CPU-second`);
// The baseline warms up before it counts and the command does not, which tells on a short run.
for (const games of rounds[0].speeds.keys()) {
  const speed = percentile(
    rounds.map(({ speeds }) => speeds.get(games)!),
    0.5,
  );
  report(
    `All the rules, ${whole(games)} games`,
    `${whole(speed)} moves per CPU-second, ${(speed / baseline).toFixed(2)}× the baseline`,
    { text: '2× or more', met: speed >= 2 * baseline },
  );
}
