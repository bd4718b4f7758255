/** The game at the root of an origin that also has a blog, and another copy at /beta/. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { openGame } from '../support/board';
import { expect, test as base } from '../support/fixtures';
import { DIST, openSite } from '../support/site';
import { cachedAddresses, cacheNames } from './screens';

const test = base.extend<{ publish: (path: string, text: string) => void }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  publish: ({}, use, info) =>
    use((path, text) => {
      const file = info.outputPath('origin', path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }),
  site: async ({ publish }, use, info) => {
    const folder = info.outputPath('origin');
    for (const path of ['', 'beta']) cpSync(DIST, join(folder, path), { recursive: true });
    publish('blog/index.html', '<h1>Blog</h1>');
    const site = await openSite(folder, '/');
    await use(site);
    await site.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function install(page: Page, path: string): Promise<void> {
  await page.goto(`${path}#/settings`);
  await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
  await page.waitForFunction(() => {
    const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
    return scriptURL === new URL('sw.js', location.href).href && state === 'activated';
  });
  // Passing from another copy's worker to its own is no update.
  expect(await page.getByRole('button', { name: /new version/ }).count()).toBe(0);
}

test('other pages and their files are neither stored nor answered for', async ({
  page,
  publish,
}) => {
  await install(page, '/');
  const before = await cachedAddresses(page);
  for (const edition of ['first', 'second edition']) {
    publish('blog/index.html', `<h1>${edition}</h1>`);
    await page.goto('/blog/');
    await expect(page.getByRole('heading')).toHaveText(edition);
    for (const path of ['/blog/assets/main.css', '/assets/theirs.css']) {
      publish(`.${path}`, edition);
      expect(await page.evaluate(async (path) => (await fetch(path)).text(), path)).toBe(edition);
    }
  }
  expect(await cachedAddresses(page)).toEqual(before);
});

test(
  'a copy in a folder still plays offline after one above it is installed',
  { tag: '@long' },
  async ({ page, site }) => {
    await install(page, '/beta/');
    await install(page, '/');
    await site.stop();
    await openGame(page, '/beta/#/zen');
  },
);

test(
  'the caches of release 0.1 go, each with the update of its own copy',
  { tag: '@long' },
  async ({ page, site }) => {
    const firstCopyAt = (path: string) => `workbox-precache-v2-${site.url}${path}`;
    await page.goto('/blog/');
    await page.evaluate(
      async (contents) => {
        for (const [name, paths] of Object.entries(contents))
          for (const path of paths) await (await caches.open(name)).put(path, new Response('old'));
      },
      {
        [firstCopyAt('')]: ['/assets/old.js'],
        [firstCopyAt('beta/')]: ['/beta/assets/old.js'],
        'gemmatch-outgoing': ['/assets/old.js', '/blog/assets/main.css', '/beta/assets/older.js'],
        blog: ['/blog/'],
      },
    );

    await install(page, '/');
    expect(await cacheNames(page)).toContain(firstCopyAt('beta/'));
    expect(await cachedAddresses(page, 'gemmatch-outgoing')).toEqual([
      `${site.url}beta/assets/older.js`,
    ]);

    await install(page, '/beta/');
    // A tab that had stayed on 0.1 would still get its files, until the game is next opened alone.
    expect(await page.evaluate(async () => (await fetch('assets/old.js')).text())).toBe('old');
    for (const path of ['/', '/beta/']) {
      await install(page, path);
      await expect
        .poll(() => cacheNames(page))
        .not.toContain(`gemmatch-outgoing:${new URL(path, site.url)}`);
    }
    expect(await cacheNames(page)).toEqual([
      'blog',
      `gemmatch-offline:${site.url}`,
      `gemmatch-offline:${site.url}beta/`,
    ]);
  },
);
