import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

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
