/** What the Expedition's map costs to open, to scroll and to come back to, beside the last release. */
import type { Browser, Page } from '@playwright/test';
import { putRecord } from '../e2e/support/records';
import { DIST, openSite } from '../e2e/support/site';
import { profileWith } from '../modes/expedition/ui/stars';
import { launchChromium } from './phone';
import { builtRelease, inTurns, YARDSTICK } from './release';
import { reportRatio } from './report';
import { SCREEN } from './starting';

const ROUNDS = Number(process.env.ROUNDS ?? 9);

/** The levels won in each build. The release has fifty, so its player is as far into those. */
const PLAYERS = { 'A new player': [0, 0], 'A player at level 180': [29, 179] };

const ELSEWHERE = '#/settings';
/** Milliseconds with no long task, after which the page has settled. */
const QUIET = 800;

/** In milliseconds. */
interface Cost {
  /** Until the frame after the one that first draws the result. */
  readonly shown: number;
  /** All the long tasks until the page settles, so that work which is only put off still shows. */
  readonly busy: number;
}

/** Runs in the page. */
async function timeAction([action, quiet]: readonly ['open' | 'scroll', number]): Promise<Cost> {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const start = performance.now();

  if (action === 'open') {
    location.hash = '#/expedition';
    while (!document.querySelector('.caves [aria-current]')) await frame();
  } else {
    const caves = document.querySelector('.caves')!;
    for (let step = 0; step <= 100; step++) {
      caves.scrollTop = (caves.scrollHeight * step) / 100;
      await frame();
    }
  }
  await frame();
  const shown = performance.now() - start;

  for (let count = -1; count < tasks.length;) {
    count = tasks.length;
    await new Promise((resolve) => setTimeout(resolve, quiet));
  }
  observer.disconnect();
  return { shown, busy: tasks.reduce((sum, { duration }) => sum + duration, 0) };
}

async function restElsewhere(page: Page): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), ELSEWHERE);
  await page.getByRole('heading', { name: 'Settings', level: 1 }).waitFor();
  await page.waitForTimeout(QUIET);
}

async function visit(browser: Browser, url: string, won: number) {
  const page = await browser.newPage({ ...SCREEN, serviceWorkers: 'block' });
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.addInitScript('window.__name = (target) => target');
  await page.goto(url + ELSEWHERE);
  await restElsewhere(page);
  // Both builds read the release's format.
  const data = profileWith(Array(won).fill(2));
  await putRecord(page, 'profile', { format: 1, data, revision: 'bench' });
  await page.reload();
  await restElsewhere(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  const opening = await page.evaluate(timeAction, ['open', QUIET] as const);
  const elements = await page.evaluate(() => document.querySelectorAll('main *').length);
  await page.getByText(`Play level ${won + 1}:`).waitFor();
  await restElsewhere(page);
  const returning = await page.evaluate(timeAction, ['open', QUIET] as const);
  const scrolling = await page.evaluate(timeAction, ['scroll', QUIET] as const);
  await page.close();
  return { opening, returning, scrolling, elements };
}

const sites = await Promise.all([builtRelease(YARDSTICK), DIST].map((build) => openSite(build)));
const browser = await launchChromium();
for (const [player, won] of Object.entries(PLAYERS)) {
  const turns = sites.map(
    ({ url }, build) =>
      () =>
        visit(browser, url, won[build]),
  );
  const visits = await inTurns(ROUNDS, turns);
  const each = (read: (one: (typeof visits)[number][number]) => number) =>
    visits.map((some) => some.map(read));

  console.log(player);
  reportRatio(
    '  Size',
    each(({ elements }) => elements),
    'elements',
  );
  for (const [what, action] of [
    ['Opening', 'opening'],
    ['Coming back', 'returning'],
    ['Scrolling through five caves', 'scrolling'],
  ] as const) {
    reportRatio(
      `  ${what}`,
      each((one) => one[action].shown),
      'ms',
    );
    reportRatio(
      '    Long tasks',
      each((one) => one[action].busy),
      'ms',
    );
  }
}
await browser.close();
for (const { stop } of sites) await stop();
