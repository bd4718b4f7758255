import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from './support/fixtures';
import { expectWorkingCommand, run } from './support/installed';

test(
  "the package's tarball, installed elsewhere, serves the game",
  { tag: '@long' },
  async ({ page }) => {
    const home = mkdtempSync(join(tmpdir(), 'gemmatch-'));
    try {
      await run('.', 'npm', 'pack', '--pack-destination', home);
      const tarball = join(home, readdirSync(home)[0]);
      await run(home, 'npm', 'install', '--global', '--offline', '--prefix', home, tarball);
      await expectWorkingCommand(page, join(home, 'bin'));
    } finally {
      rmSync(home, { recursive: true });
    }
  },
);
