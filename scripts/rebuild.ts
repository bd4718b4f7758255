import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['src', 'machines', 'static', 'scripts'];
const ROOT_SOURCES = /^(index\.html|package.*\.json|tsconfig\.json|(vite|svelte)\..*config\..s)$/;

/** What each of the package's build scripts makes. */
const OUTPUTS = {
  build: ['dist/index.html', 'dist-cli/gemmatch.js'],
  'build:test': ['dist-test/index.html'],
};

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders are listed too, since only their dates show that a file was deleted. */
function sources(): string[] {
  const nested = SOURCE_FOLDERS.filter(existsSync).flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ]);
  return [...nested, ...readdirSync('.').filter((name) => ROOT_SOURCES.test(name))];
}

export function buildIfStale(script: keyof typeof OUTPUTS = 'build'): void {
  const builtAt = Math.min(...OUTPUTS[script].map(changedAt));
  if (sources().every((path) => changedAt(path) < builtAt)) return;
  console.error('Building GemMatch…');
  // A test runner sets NODE_ENV, which would otherwise give a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const build = spawnSync(`npm run --silent ${script}`, { env, shell: true, encoding: 'utf8' });
  if (build.status !== 0) throw new Error(`The build failed.\n${build.stdout}${build.stderr}`);
}
