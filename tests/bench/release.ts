import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit that the benchmarks compare with: release 0.2.0, unless another is named. */
export const YARDSTICK = process.env.AGAINST ?? '125ff55';

/** Builds a commit from this repository's history, once, and returns the folder to serve. */
export function builtRelease(commit: string): string {
  const folder = join(tmpdir(), `gemmatch-${commit}`);
  const dist = join(folder, 'dist');
  if (existsSync(join(dist, 'sw.js'))) return dist;
  console.log(`Building ${commit} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { input, cwd: folder });
  execFileSync('npm', ['run', 'prepare'], { cwd: folder, stdio: 'ignore' });
  return dist;
}

/** Each one's results. They take turns to go first, so that a machine that drifts favours none. */
export async function inTurns<Result>(
  rounds: number,
  measures: readonly (() => Result | Promise<Result>)[],
): Promise<Result[][]> {
  const results = measures.map((): Result[] => []);
  const order = [...measures.keys()];
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? order.toReversed() : order) {
      results[index].push(await measures[index]());
    }
  }
  return results;
}
