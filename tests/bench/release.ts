import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Version 0.1, the yardstick for smoothness. */
const RELEASE = '3eaf119';

/** Builds it from this repository's history, once, and returns the folder to serve. */
export function builtRelease(): string {
  const folder = join(tmpdir(), `gemmatch-${RELEASE}`);
  const dist = join(folder, 'dist');
  if (existsSync(join(dist, 'sw.js'))) return dist;
  console.log(`Building ${RELEASE} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { input, cwd: folder });
  execFileSync('npm', ['run', 'prepare'], { cwd: folder, stdio: 'ignore' });
  return dist;
}
