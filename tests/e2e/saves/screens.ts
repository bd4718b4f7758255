import type { Page } from '@playwright/test';
import { printBoard } from '../../../src/engine/notation';
import { readBoard, readScore, waitForRest } from '../support/board';

export const noticesOf = (page: Page) => page.getByRole('region', { name: 'Notices' });

/** What `readPosition` must give for this game. */
export const positionOf = (game) => ({ board: printBoard(game.board), score: game.score });

export async function readPosition(page: Page) {
  await waitForRest(page);
  return { board: await readBoard(page), score: await readScore(page) };
}

/** Opens Statistics, and gives the number over a label such as "Moves made". */
export async function figureOn(page: Page, label: string) {
  await page.goto('#/stats');
  return page.locator(`dt:text-is("${label}") + dd`);
}

/** From here on, every file of the game is on the device. */
export async function waitForServiceWorker(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const cacheNames = (page: Page) => page.evaluate(async () => (await caches.keys()).sort());

/** What one cache holds, or all of the origin's. */
export const cachedAddresses = (page: Page, only?: string) =>
  page.evaluate(async (only) => {
    const names = only ? [only] : await caches.keys();
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flatMap((requests) => requests.map(({ url }) => url)).sort();
  }, only);
