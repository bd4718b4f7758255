/** `npm run bench [-- NAME…]`. Each benchmark has a process of its own, so none warms up another. */
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = {
  engine: 'engine.ts',
  sizes: 'sizes.ts',
  start: 'start.ts',
  frames: 'frames.ts',
  map: 'map.ts',
  idle: 'idle.ts',
  memory: 'memory.ts',
  saves: 'saves.ts',
  review: 'review.ts',
  grades: 'grades.ts',
  workshop: 'workshop.ts',
  levels: '../modes/expedition/bench.ts',
  deep: '../modes/expedition/bench-deep.ts',
  puzzles: '../modes/puzzles/bench.ts',
};
const NAMES = Object.keys(BENCHMARKS);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !NAMES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${NAMES.join(', ')}.`);
  process.exit(1);
}

console.log(
  `Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}, ` +
    `load ${loadavg()[0].toFixed(1)}`,
);
for (const name of asked.length > 0 ? asked : NAMES) {
  console.log(`\n# ${name}`);
  const script = fileURLToPath(new URL(BENCHMARKS[name], import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
