/** Hosts or installs a build, and times a start of it on a slow phone. */
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { openGame, playMove, tapSwap } from '../e2e/support/board';
import { openSite } from '../e2e/support/site';
import { offlineAppFiles } from './built-files';
import { launchOptions } from './phone';

export const SCREEN = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** Milliseconds with no long task, after which a start is over. */
const QUIET = 800;

/** A host that compresses, as the manual asks. */
export async function serveCompressed(build: string) {
  const folder = mkdtempSync(join(tmpdir(), 'gemmatch-start-'));
  cpSync(build, folder, { recursive: true });
  for (const file of offlineAppFiles(folder)) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  const server = createServer(sirv(folder, { gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => (server.close(), rmSync(folder, { recursive: true })),
  };
}

/** A profile on disk that holds the offline copy and one move of a game. Its site is then gone. */
export async function install(build: string, address: string) {
  const site = await openSite(build);
  const folder = mkdtempSync(join(tmpdir(), 'gemmatch-profile-'));
  const profile = await chromium.launchPersistentContext(folder, { ...launchOptions(), ...SCREEN });
  const page = await profile.newPage();
  await openGame(page, site.url + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(1000);
  await page.keyboard.press('h');
  const hinted = page.locator('[data-hint]');
  await hinted.first().waitFor();
  const cells = await hinted.evaluateAll((all) => all.map((cell) => cell.dataset.cell));
  await playMove(page, cells.join('-'), tapSwap);
  await page.waitForTimeout(1000);
  await page.close();
  await site.stop();
  return {
    profile,
    url: site.url,
    remove: () => profile.close().then(() => rmSync(folder, { recursive: true })),
  };
}

/** In milliseconds. The first two count from the start of the navigation. */
export interface Start {
  /** The frame after the one that first draws a board at rest. */
  readonly playable: number;
  /** The end of the last long task, so that work which is only put off still shows. */
  readonly settled: number;
  /** The longest task after `playable`, which a first touch may have to wait for. */
  readonly longestWait: number;
}

const WATCH = `window.started = new Promise((resolve) => {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const finish = (playable) => {
    const later = tasks.filter(({ startTime, duration }) => startTime + duration > playable);
    const settled = Math.max(playable, ...later.map((task) => task.startTime + task.duration));
    if (performance.now() - settled < ${QUIET}) return setTimeout(finish, 100, playable);
    resolve({ playable, settled, longestWait: Math.max(0, ...later.map((task) => task.duration)) });
  };
  const look = () => document.querySelector('[role=grid][data-state=idle]')
    ? requestAnimationFrame(() => finish(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

/** It closes the page. */
export async function timeStart(page: Page, url: string, { isLineSlow = false } = {}) {
  await page.addInitScript(WATCH);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (isLineSlow) {
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
  }
  await page.goto(url, { waitUntil: 'commit' });
  const start = await page.evaluate<Start>('window.started');
  await page.close();
  return start;
}
