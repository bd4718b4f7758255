/** How long a first visit takes to reach a board that takes input, beside an earlier commit. */
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { ensureChromium } from '../../scripts/browsers';
import { DIST } from '../e2e/support/site';
import { firstBoardFiles } from './built-files';
import { builtRelease } from './release';
import { percentile, report, whole } from './report';

const ROUNDS = Number(process.env.ROUNDS ?? 20);
const AGAINST = process.env.AGAINST ?? '125ff55';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** A host that compresses, as the manual asks. */
async function serve(build: string) {
  const folder = mkdtempSync(join(tmpdir(), 'gemmatch-start-'));
  cpSync(build, folder, { recursive: true });
  for (const file of firstBoardFiles(folder)) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  const server = createServer(sirv(folder, { gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => (server.close(), rmSync(folder, { recursive: true })),
  };
}

/** Notes the frame after the one that first draws a board at rest. */
const WATCH = `window.playable = new Promise((resolve) => {
  const look = () => document.querySelector('[role=grid][data-state=idle]')
    ? requestAnimationFrame(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

const browser = await chromium.launch({
  executablePath: ensureChromium(),
  args: ['--disable-gpu'],
});

async function visit(url: string, isSlow: boolean): Promise<number> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  await page.addInitScript(WATCH);
  if (isSlow) {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
  }
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate<number>('window.playable');
  await page.close();
  return time;
}

const sites = await Promise.all([builtRelease(AGAINST), DIST].map(serve));
for (const isSlow of [true, false]) {
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Each goes first as often, so that neither gains from its place.
    for (const index of round % 2 ? [1, 0] : [0, 1]) {
      times[index].push(await visit(sites[index].url, isSlow));
    }
  }
  const [before, now] = times.map((each) => percentile(each, 0.5));
  report(
    `A first visit, ${isSlow ? 'throttled' : 'not throttled'}`,
    `${(now / before).toFixed(2)}× of ${AGAINST} (${whole(now)} ms against ${whole(before)})`,
    { text: '1× or less', met: now <= before },
  );
}
await browser.close();
for (const { stop } of sites) stop();
