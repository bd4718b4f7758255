/** Plays the built game, and keeps pictures for the install dialog, link previews and the README. */
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { addDays } from '../src/engine/calendar';
import { EMPTY_PROFILE } from '../src/platform/profile/profile';
import { DEFAULT_SETTINGS } from '../src/platform/profile/settings';
import { wrap } from '../src/platform/storage/format';
import { clickSwap, openGame, playMoves, readScore, waitForRest } from '../tests/e2e/support/board';
import { buttonOf, cast, CHAIN, view } from '../tests/e2e/support/inspector-panel';
import { putRecord } from '../tests/e2e/support/records';
import { openSite } from '../tests/e2e/support/site';
import { TILE_LESSONS } from '../tests/support/lessons';
import { findChromium } from './browsers';
import { PREVIEW, SCREENSHOTS } from './build/screenshots';
import { buildIfStale } from './rebuild';

const TODAY = '2027-03-10';
const STREAK = [1, 2, 3, 4, 5, 6, 7, 8].map((ago) => addDays(TODAY, -ago));
const STARS = [3, 3, 2, 3];

/** A player in their second week, who needs no more tips. */
const RECORDS = {
  settings: {
    ...DEFAULT_SETTINGS,
    seen: ['swap', 'backup', 'mode:classic', 'mode:practice', ...TILE_LESSONS],
  },
  profile: {
    ...EMPTY_PROFILE,
    dailyScores: Object.fromEntries(STREAK.map((day, at) => [day, 2600 + (at % 3) * 1500])),
    dailyPuzzles: Object.fromEntries(STREAK.map((day, at) => [day, 1 + (at % 2)])),
    dailyLevels: Object.fromEntries(STREAK.map((day, at) => [day, 3 - (at % 3)])),
    bests: Object.fromEntries(STARS.map((stars, at) => [`stars:${at + 1}`, stars])),
  },
};

buildIfStale();
const site = await openSite();
const browser = await chromium.launch({ executablePath: findChromium() ?? undefined });

async function newPlayer(width: number, height: number): Promise<Page> {
  const viewport = { width, height };
  const page = await browser.newPage({ baseURL: site.url, viewport, reducedMotion: 'reduce' });
  await page.clock.setFixedTime(new Date(`${TODAY}T12:00`));
  await page.goto('#/help', { waitUntil: 'networkidle' });
  for (const [key, record] of Object.entries(RECORDS)) await putRecord(page, key, wrap(record));
  await page.reload();
  return page;
}

/** A reload brings a screen back without the last move's callouts and notices. */
async function photograph(page: Page, path?: string): Promise<Buffer> {
  await page.reload({ waitUntil: 'networkidle' });
  // The scenery is painted, and the medals are worked out, after the screen appears.
  await page.waitForTimeout(3000);
  await page.mouse.move(0, 0);
  return page.screenshot({ path, type: 'jpeg', quality: path ? 70 : 95, animations: 'disabled' });
}

async function playClassic(page: Page): Promise<void> {
  await openGame(page, '#/classic?seed=gems');
  await playMoves(page, 6);
}

async function takePhones(): Promise<void> {
  const page = await newPlayer(390, 844);
  await playClassic(page);
  const pictures = [await photograph(page)];
  for (const address of ['#/today', '#/expedition']) {
    await page.goto(address);
    pictures.push(await photograph(page));
  }
  await openGame(page, '#/battle?class=mage&seed=gems');
  await page.getByRole('button', { name: 'Skip tips' }).click();
  await cast(page, 'fire-bolt');
  await waitForRest(page);
  pictures.push(await photograph(page));

  const sheet = await browser.newPage({ viewport: { width: 4 * 410 + 20, height: 884 } });
  await sheet.setContent(
    `<body style="display: flex; gap: 20px; margin: 20px; background: #0d0a1f">${pictures
      .map((picture) => `data:image/jpeg;base64,${picture.toString('base64')}`)
      .map((source) => `<img style="border-radius: 20px" src="${source}">`)
      .join('')}`,
  );
  await sheet.screenshot({ path: 'docs/screenshots/phones.jpg', quality: 82 });
}

async function takeInspector(): Promise<void> {
  const page = await newPlayer(1440, 900);
  await openGame(page, CHAIN.address);
  await view(page, 'Log');
  await buttonOf(page, 'Pause').click();
  await clickSwap(page, CHAIN.move);
  // On to the fall after the third clear.
  while ((await readScore(page)) < 210) await buttonOf(page, 'Step').click();
  await buttonOf(page, 'Step').click();
  await page.screenshot({ path: 'docs/screenshots/inspector.jpg', quality: 80 });
}

try {
  for (const { file, width, height } of [...SCREENSHOTS, PREVIEW]) {
    const page = await newPlayer(width, height);
    await playClassic(page);
    await photograph(page, join('static', file));
  }
  await takePhones();
  await takeInspector();
} finally {
  await browser.close();
  await site.stop();
}
