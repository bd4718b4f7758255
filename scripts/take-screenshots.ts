/** Plays a few moves of the built game at each size, and keeps a picture for the install dialog. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../src/platform/profile/settings';
import { openGame, playMoves, waitForRest } from '../tests/e2e/support/board';
import { putRecord } from '../tests/e2e/support/records';
import { openSite } from '../tests/e2e/support/site';
import { TILE_LESSONS } from '../tests/support/lessons';
import { findChromium } from './browsers';
import { PREVIEW, SCREENSHOTS } from './build/screenshots';
import { buildIfStale } from './rebuild';

const NO_TIPS = { ...DEFAULT_SETTINGS, seen: ['swap', 'mode:classic', ...TILE_LESSONS] };

buildIfStale();
const site = await openSite();
const browser = await chromium.launch({ executablePath: findChromium() ?? undefined });
try {
  for (const { file, width, height } of [...SCREENSHOTS, PREVIEW]) {
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
    await openGame(page, `${site.url}#/classic?seed=gems`);
    await playMoves(page, 6);
    await putRecord(page, 'settings', { format: 1, data: NO_TIPS });
    // A reload brings the game back without the last move's callouts and notices.
    await page.reload({ waitUntil: 'networkidle' });
    await waitForRest(page);
    await page.mouse.move(0, 0);
    // The gems drop in as the board opens, and this skips to where they land.
    await page.screenshot({ path: join('static', file), quality: 70, animations: 'disabled' });
    await page.close();
  }
} finally {
  await browser.close();
  await site.stop();
}
