/** A phone-sized Chromium on the built game, driven so that the driving costs the page little. */
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { ensureChromium } from '../../scripts/browsers';
import type { Move } from '../../src/engine/board';
import type { Game } from '../../src/engine/game';
import { printBoard } from '../../src/engine/notation';
import { openGame, type Point } from '../e2e/support/board';
import { DIST, openSite } from '../e2e/support/site';

export interface Phone {
  readonly page: Page;
  readonly devTools: CDPSession;
}

export const launchOptions = () => ({ executablePath: ensureChromium(), args: ['--disable-gpu'] });
export const launchChromium = () => chromium.launch(launchOptions());

export async function onPhone<Result>(
  use: (phone: Phone) => Promise<Result>,
  build = DIST,
): Promise<Result> {
  const site = await openSite(build);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      baseURL: site.url,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      hasTouch: true,
      isMobile: true,
    });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('window.__name = (target) => target');
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    // Installing for offline use happens once, and is no part of play.
    await openGame(page, '#/practice');
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    return await use({ page, devTools });
  } finally {
    await browser.close();
    await site.stop();
  }
}

export async function metricsOf({ devTools }: Phone): Promise<Record<string, number>> {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

export function cellCentres(page: Page): Promise<Point[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('[data-cell]')].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
}

/** Waits, with no polling, until the page rests on the board that Node reached. */
export function restOn(page: Page, { board }: Game): Promise<void> {
  return page.evaluate(
    (expected) =>
      new Promise<void>((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`No rest on ${expected}`)), 60_000);
        const observer = new MutationObserver(check);
        function check() {
          const grid = document.querySelector<HTMLElement>('[role=grid][data-state=idle]');
          const cells = [...(grid?.querySelectorAll<HTMLElement>('[data-cell]') ?? [])];
          if (cells.map((cell) => cell.dataset.tile).join('') !== expected) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve();
        }
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributeFilter: ['data-state', 'data-tile'],
        });
        check();
      }),
    printBoard(board).replaceAll('/', ''),
  );
}

/** As a finger does it, which stays down for a few frames. */
async function tap({ page, devTools }: Phone, point: Point, hold: number): Promise<void> {
  const down = devTools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [point],
  });
  if (hold > 0) await page.waitForTimeout(hold);
  await Promise.all([
    down,
    devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

/** At a person's pace, or else as fast as the page will go. */
export async function tapMove(
  phone: Phone,
  centres: Point[],
  move: Move,
  isHuman = true,
): Promise<void> {
  const [hold, pause] = isHuman ? [50, 120] : [0, 0];
  await tap(phone, centres[move.from], hold);
  if (pause > 0) await phone.page.waitForTimeout(pause);
  await tap(phone, centres[move.to], hold);
}
