import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { boardOf, openGame, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { DIST } from './support/site';

/** The page shows one paragraph, and nothing else. */
async function expectOnlyMessage(page: Page, words: RegExp): Promise<void> {
  await expect(page.locator('p:visible')).toHaveText([words], { useInnerText: true });
  await expect(boardOf(page)).toBeHidden();
}

test('opened from the disk, it says that it needs a server', async ({ page, errors }) => {
  errors.allow(/file:/);
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expectOnlyMessage(page, /from the disk.*npm start/);
});

for (const [browser, age] of Object.entries({
  Chrome: () => Reflect.deleteProperty(Array.prototype, 'toSorted'),
  Firefox: () => (CSS.supports = () => false),
  Safari: () => (window.matchMedia = () => Object.assign(new EventTarget(), { matches: false })),
})) {
  test(`an old ${browser} is told which versions will do`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto('./', { waitUntil: 'networkidle' });
    await expectOnlyMessage(page, /too old.*Safari 16\.4, Chrome 110 or Firefox 121/);
  });
}

test.describe('with JavaScript turned off', () => {
  test.use({ javaScriptEnabled: false });

  test('it says so', async ({ page }) => {
    await page.goto('./');
    await expectOnlyMessage(page, /JavaScript is turned off.*Allow it/);
  });
});

for (const type of ['js', 'css']) {
  test(`a failed download of ${type} is named, and a retry keeps the address`, async ({
    page,
    errors,
  }) => {
    errors.allow(/Failed to load resource/);
    await page.route(`**/assets/*.${type}`, (route) => route.abort());
    await page.goto('#/zen?seed=kept');
    await expectOnlyMessage(page, /could not be downloaded.*connection/);
    await page.unrouteAll();
    await page.getByRole('link', { name: 'try again' }).click();
    await waitForRest(page);
    expect(page.url()).toContain('#/zen?seed=kept');
  });
}

test('an error while starting is not blamed on the network', async ({ page, errors }) => {
  errors.allow(/broken/);
  await page.route('**/assets/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("broken")' }),
  );
  await page.goto('./');
  await expectOnlyMessage(page, /error while starting/);
});

test('a start shows no message until it has become slow', async ({ page }) => {
  await page.route('**/assets/*.js', () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.getAnimations().length > 0);
  const windTo = (time: number) =>
    page.evaluate((time) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
    }, time);
  await windTo(3000);
  await expect(page.locator('p:visible')).toHaveCount(0);
  await windTo(5000);
  await expectOnlyMessage(page, /not finished downloading/);
});

test('a script that the host has added may fail without stopping the game', async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/counter\.js/);
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    const extra = '<script src="counter.js"></script></head>';
    await route.fulfill({ response, body: (await response.text()).replace('</head>', extra) });
  });
  await openGame(page);
  await expect(page.getByText('could not be downloaded')).toHaveCount(0);
});
