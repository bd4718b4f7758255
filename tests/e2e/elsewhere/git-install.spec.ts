import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '../support/fixtures';
import { expectWorkingCommand, run } from '../support/installed';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'dist-cli', 'test-results'];
const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];

test('the package, installed from a git URL, serves the game', async ({ page }) => {
  // npm fetches every development package for this, and builds.
  test.slow();
  const home = mkdtempSync(join(tmpdir(), 'gemmatch-'));
  try {
    // A repository of its own, so that what is tested is the files as they are now.
    const repository = join(home, 'repository');
    cpSync('.', repository, {
      recursive: true,
      filter: (path) => !NOT_SOURCE.includes(basename(path)),
    });
    await run(repository, 'git', 'init');
    await run(repository, 'git', 'add', '.');
    await run(repository, 'git', ...AUTHOR, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'All');

    const url = `git+${pathToFileURL(repository)}`;
    await run(home, 'npm', 'install', '--global', '--prefer-offline', '--prefix', home, url);
    await expectWorkingCommand(page, join(home, 'bin'));
  } finally {
    rmSync(home, { recursive: true });
  }
});
