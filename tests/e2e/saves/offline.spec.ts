import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ensureChromium } from '../../../scripts/browsers';
import { languageOfFile } from '../../../src/platform/offline/worker/kept-language';
import { boardOf, chooseSpeed, openGame, playMoves, readBoard } from '../support/board';
import { waitForRest } from '../support/board';
import { expect, test } from '../support/fixtures';
import { DIST, openSite } from '../support/site';
import { builtFiles, isPicture, nextRelease } from './next-release';
import { cachedAddresses, cacheNames, noticesOf, readPosition } from './screens';
import { waitForServiceWorker } from './screens';

test.use({ serviceWorkers: 'allow' });

async function startFight(page) {
  await page.goto('#/battle');
  await page.getByRole('button', { name: /^Mage/ }).click();
  await waitForRest(page);
}

test('Chromium finds it installable under a sub-path', { tag: '@long' }, async ({ site }, info) => {
  // Neither the headless shell nor an incognito profile, as other tests use, can install anything.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
    executablePath: ensureChromium(),
  });
  try {
    const page = await context.newPage();
    await openGame(page, site.url);
    await waitForServiceWorker(page);
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });

    const { errors, manifest, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: site.url, startUrl: site.url, scope: site.url });
    expect(manifest.shortcuts.map(({ url }) => url)).toContain(`${site.url}#/today`);
    const { launch_handler, screenshots } = JSON.parse(data);
    expect(launch_handler).toEqual({ client_mode: 'focus-existing' });
    expect(screenshots.map(({ form_factor }) => form_factor)).toEqual(['narrow', 'wide']);
    for (const { src, sizes } of screenshots) {
      const measured = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(measured).toBe(sizes);
      expect(statSync(join(DIST, src)).size).toBeLessThan(120_000);
    }
    expect((await cachedAddresses(page)).join()).not.toContain('screenshots');
    const apple = await page.locator('link[rel="apple-touch-icon"]').evaluate(({ href }) => href);
    expect((await page.request.get(apple)).headers()['content-type']).toBe('image/png');
  } finally {
    await context.close();
  }
});

test('after one visit, every screen, mode and worker runs with the server stopped', async ({
  page,
  site,
  context,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await openGame(page);
  await waitForServiceWorker(page);
  await site.stop();

  await openGame(page, './?from=launcher');
  const needed = builtFiles().filter(
    (name) => name !== 'sw.js' && !isPicture(name) && !languageOfFile(name),
  );
  const answers = await page.evaluate(
    (names) =>
      Promise.all(
        names.map((name) =>
          fetch(name).then(
            ({ ok }) => ok,
            () => name,
          ),
        ),
      ),
    needed,
  );
  expect(answers.filter((answer) => answer !== true)).toEqual([]);

  await chooseSpeed(page, 'instant');
  await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
  for (const [address, title] of [
    ['#/stats', 'Statistics'],
    ['#/help', /help|how to play/i],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
  }
  for (const mode of ['classic', 'timed', 'daily', 'practice', 'zen']) {
    await page.goto('#/settings');
    await expect(boardOf(page)).toBeHidden();
    await openGame(page, `#/${mode}`);
    await playMoves(page, 1);
  }

  await page.getByRole('button', { name: 'Finish' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Finish/ })
    .click();
  await page.getByRole('button', { name: /^Coach/ }).click();
  // The review is worked out in a worker.
  await expect(page.getByRole('list', { name: 'Your moves by grade' })).toBeVisible();

  await startFight(page);
  await playMoves(page, 1);
  await page.goto('./?inspect#/classic');
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeVisible();
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test(
  'a copy that has lost a file is not called ready, and is mended once it can be',
  { tag: '@long' },
  async ({ page, site, errors }) => {
    errors.allow(/fetching the script|Failed to load resource/);
    await page.goto('#/settings');
    await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
    const whole = await cachedAddresses(page);
    await site.stop();
    await page.evaluate(async () => {
      const [name] = await caches.keys();
      await (await caches.open(name)).delete('index.html', { ignoreSearch: true });
    });
    await openGame(page, '#/classic');
    await page.goto('#/settings');
    await expect(page.getByText('Not yet ready to play offline')).toBeVisible();

    await site.start();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
    expect(await cachedAddresses(page)).toEqual(whole);
    await site.stop();
    await openGame(page, './?offline#/zen');
  },
);

test(
  'the game is stored again after the site’s data is cleared',
  { tag: '@long' },
  async ({ page, site, context }) => {
    await page.goto('#/settings');
    await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
    const whole = await cachedAddresses(page);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.clearDataForOrigin', {
      origin: new URL(site.url).origin,
      storageTypes: 'service_workers,cache_storage',
    });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => cachedAddresses(page)).toEqual(whole);
    await waitForServiceWorker(page);
    await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
    expect(await page.getByRole('button', { name: /new version/ }).count()).toBe(0);
  },
);

test('the security policy stops the page from reaching another origin', async ({
  page,
  errors,
}) => {
  errors.allow(/Content Security Policy/);
  const other = await openSite();
  try {
    await openGame(page);
    const outcome = await page.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'reached',
          () => 'stopped',
        ),
      other.url,
    );
    expect(outcome).toBe('stopped');
  } finally {
    await other.stop();
  }
});

test.describe('a new release', () => {
  const updateButton = (page) => noticesOf(page).getByRole('button', { name: 'Update' });
  const releaseOf = (page) => page.evaluate(() => document.body.dataset.release ?? 'first');

  async function deploy(site, page, folder) {
    site.serve(nextRelease(folder));
    // The game looks for a new release whenever it is brought back into view.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await updateButton(page).waitFor();
  }

  async function acceptInSettings(page) {
    await page.goto('#/settings');
    const button = page.getByRole('button', { name: 'Switch to the new version' });
    await Promise.all([page.waitForEvent('load'), button.click()]);
  }

  test('waits during a first visit, and reloads only the tab that accepts it', async ({
    page,
    site,
    context,
  }, info) => {
    await openGame(page, '#/classic');
    await waitForServiceWorker(page);
    await deploy(site, page, info.outputPath('next'));
    // Opened only now: under Playwright, any update check hangs once a second tab is open.
    const other = await context.newPage();
    await openGame(other, '#/zen');
    await page.bringToFront();
    await playMoves(page, 1);
    const position = await readPosition(page);
    expect(await releaseOf(page)).toBe('first');

    // Settings is a script that the server no longer has.
    await acceptInSettings(page);
    expect(await releaseOf(page)).toBe('next');
    await openGame(page, '#/classic');
    expect(await readPosition(page)).toEqual(position);
    await other.bringToFront();
    await playMoves(other, 1);
    await other.goto('#/stats');
    await expect(other.getByRole('heading', { name: 'Statistics' })).toBeVisible();
    expect(await releaseOf(other)).toBe('first');

    await other.close();
    await page.reload();
    await expect.poll(() => cacheNames(page)).toEqual([`gemmatch-offline:${site.url}`]);
    expect((await cachedAddresses(page)).join()).not.toContain('/assets/');
  });

  test(
    'is offered even if its first download failed',
    { tag: '@long' },
    async ({ page, site }, info) => {
      await openGame(page, '#/classic');
      await waitForServiceWorker(page);
      const broken = nextRelease(info.outputPath('broken'));
      rmSync(join(broken, 'assets-next'), { recursive: true });
      site.serve(broken);
      await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise(requestAnimationFrame);
      });
      expect(await updateButton(page).count()).toBe(0);
      await deploy(site, page, info.outputPath('next'));
    },
  );

  test(
    'waits during a fight, which goes on once it is accepted',
    { tag: '@long' },
    async ({ page, site }, info) => {
      await chooseSpeed(page, 'instant');
      await waitForServiceWorker(page);
      await page.reload();
      await startFight(page);
      await playMoves(page, 1);
      const board = await readBoard(page);
      await deploy(site, page, info.outputPath('next'));
      await updateButton(page).focus();
      expect(await releaseOf(page)).toBe('first');

      await Promise.all([page.waitForEvent('load'), updateButton(page).click()]);
      expect(await releaseOf(page)).toBe('next');
      await waitForRest(page);
      expect(await readBoard(page)).toBe(board);
      await playMoves(page, 1);
    },
  );
});
