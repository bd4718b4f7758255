/** What saving a move and resuming cost in Chromium, in a long game, a very long one, and after ten years. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findChromium } from '../../scripts/browsers';
import { CHUNK_LENGTH } from '../../src/platform/storage/saved-game';
import { withoutScreens } from '../../vite.cli.config';
import { openSite } from '../e2e/support/site';
import { report } from './report';

const GAMES = [
  { moves: 1000, days: 0 },
  { moves: 10_000, days: 0 },
  { moves: 1000, days: 3650 },
];
const MOST_GROWTH = 2;
/** Whole chunks, so that the move that fills one is counted at its true share. */
const SAMPLES = 2 * CHUNK_LENGTH;

const folder = mkdtempSync(join(tmpdir(), 'gemmatch-saves-'));
const outDir = join(folder, 'site');
await build({
  configFile: false,
  logLevel: 'error',
  plugins: [withoutScreens],
  build: {
    outDir,
    lib: {
      entry: 'tests/bench/saves-page.ts',
      name: 'bench',
      formats: ['iife'],
      fileName: () => 'bench.js',
    },
  },
});
writeFileSync(join(outDir, 'index.html'), '<!doctype html><script src="bench.js"></script>');

// A profile on disk, since an incognito one keeps IndexedDB in memory. Each game has its own origin.
const browser = await chromium.launchPersistentContext(join(folder, 'profile'), {
  executablePath: findChromium() ?? undefined,
});
const sites = await Promise.all(GAMES.map(() => openSite(outDir)));
try {
  const pages = await Promise.all(sites.map(() => browser.newPage()));
  for (const [index, page] of pages.entries()) {
    await page.goto(sites[index].url);
    await page.evaluate(`bench.playUpTo(${GAMES[index].moves}, ${GAMES[index].days})`);
  }

  for (const [label, call] of [
    ['Saving a move', 'timeSaving'],
    ['Resuming', 'timeResuming'],
  ]) {
    const means = GAMES.map(() => 0);
    // The games take turns, so that whatever else the machine does falls on both.
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [index, page] of pages.entries()) {
        means[index] += (await page.evaluate<number>(`bench.${call}()`)) / SAMPLES;
      }
    }
    const [short, long, loyal] = means;
    report(
      label,
      `${short.toFixed(2)} ms at move 1,000 and ${long.toFixed(2)} ms at move 10,000, ` +
        `${(long / short).toFixed(2)} times as long`,
      { text: `${MOST_GROWTH} at most`, met: long / short <= MOST_GROWTH },
    );
    report(
      `${label}, after ten years of Dailies and Daily Puzzles`,
      `${loyal.toFixed(2)} ms, ${(loyal / short).toFixed(2)} times as long as with none`,
    );
  }
} finally {
  await browser.close();
  await Promise.all(sites.map((site) => site.stop()));
  rmSync(folder, { recursive: true, force: true });
}
