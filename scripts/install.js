// Installs the project's packages if any is missing. Plain JavaScript, because it runs before
// there is anything to compile TypeScript with.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** For each major version that has one, the first minor that the build tools run on. */
const OLDEST_MINOR = { 20: 19, 22: 13 };

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || minor >= (OLDEST_MINOR[major] ?? Infinity);
}

function isInstalled() {
  // npm writes this file last, so an install that was cut short has none.
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const { packages } = readJson('package-lock.json');
  return Object.keys(packages[''].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  });
}

if (!isSupported(process.versions.node)) {
  console.error(
    `GemMatch is built with Node 20.19, 22.13 or 24 and later, and this is ${process.version}. ` +
      'If a step below fails, update Node.',
  );
}

if (!isInstalled()) {
  console.error('Installing packages…');
  // The npm that called this hands down its own flags, which these three overrule.
  const overrules = '--include=dev --global=false --dry-run=false';
  const { status } = spawnSync(
    `npm ci ${overrules} --ignore-scripts --no-audit --no-fund --loglevel=error`,
    {
      shell: true,
      // Standard output stays clean for whoever reads `npm pack`.
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  if (status !== 0) {
    console.error('The packages could not be installed. Check the connection and try again.');
    process.exitCode = 1;
  }
}
