import { expect, test as base, type BrowserContext, type Page } from '@playwright/test';
import { openSite, type Site } from './site';

export { expect };

interface ErrorWatch {
  /** Lets through errors that the test provokes on purpose. */
  allow(pattern: RegExp): void;
  /** Watches a context that the test has opened by itself. */
  watch(context: BrowserContext): void;
}

interface Fixtures {
  /** The built game, on an origin of the test's own. `page.goto('#/classic')` opens it. */
  site: Site;
  /** Any console error or uncaught error fails the test. */
  errors: ErrorWatch;
  /** Opens a page in a new browser profile, as another player would. */
  newPlayer: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  site: async ({}, use) => {
    const site = await openSite();
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  // Depending on the site keeps it up for as long as errors are counted.
  errors: async ({ site }, use) => {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({
      allow: (pattern) => void allowed.push(pattern),
      watch(context) {
        context.on('weberror', (event) => seen.push(event.error().stack || event.error().message));
        context.on('console', (message) => {
          if (message.type() === 'error') seen.push(`${message.text()} ${message.location().url}`);
        });
      },
    });
    const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    expect(unexpected, `errors at ${site.url}`).toEqual([]);
  },

  context: async ({ context, errors }, use) => {
    errors.watch(context);
    await use(context);
  },

  newPlayer: async ({ browser, baseURL, viewport, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL, viewport });
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
