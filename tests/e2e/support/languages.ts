/**
 * Checks a screen in the two test languages. Use this file's `test`, which serves a build that has
 * them. Walk to a screen in English, and call `await expectWhole('its name')`. That picks each
 * language in a second tab's Settings, checks the screen at both sizes, and puts everything back.
 * Set SCREENSHOTS to a folder to get pictures too, and LANGUAGES to codes such as `de,ja` to check
 * those in place of the test languages. A page may also be opened with `?lang=ar-XB`.
 */
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { setupI18n } from '@lingui/core';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { readCatalogue } from '../../../scripts/messages/catalogue';
import { PARTS } from '../../../scripts/messages/parts';
import { disguised, TEST_LANGUAGES } from '../../../scripts/messages/test-languages';
import { LANGUAGES } from '../../../src/platform/language/languages';
import { expect, test as base } from './fixtures';
import { expectNoFaults, overflowOf, resize, waitForStillness } from './looks';
import { openSite } from './site';
import { cutText, looseText } from './text-faults';

export { expect };

export const DIST_TEST = fileURLToPath(new URL('../../../dist-test', import.meta.url));

const SIZES = [
  { width: 360, height: 640 },
  { width: 1440, height: 900 },
];

const languageOf = (code) => LANGUAGES.find((language) => language.code === code)!;

/** Real ones fit or not according to the machine's fonts, so CI leaves them out. */
const CHECKED = process.env.LANGUAGES?.split(',').map(languageOf) ?? TEST_LANGUAGES;

/** Gives a function from a plain message to its translation, so that a correction breaks no test. */
export async function translatorInto(code) {
  const parts = await Promise.all(PARTS.map(({ name }) => readCatalogue(languageOf(code), name)));
  const i18n = setupI18n({ locale: code, messages: { [code]: Object.assign({}, ...parts) } });
  return (message) => i18n._(generateMessageId(message), {}, { message });
}

/** What some English looks like in a test language, for finding a control by its name. */
export const inLanguage = (code, english) =>
  disguised(
    english,
    TEST_LANGUAGES.find((language) => language.code === code)!,
  );

interface Options {
  /** Text that no language translates, such as a seed or a file's name. */
  untranslated?: RegExp;
}

async function layoutFaults(page: Page) {
  const { across, down } = await overflowOf(page);
  // A board in a dialog does not make a play screen of the page behind it.
  const isPlayScreen = (await page.locator('[data-state]:not(dialog *)').count()) > 0;
  return [
    ...(across > 0 ? [`scrolls across by ${across}`] : []),
    ...(isPlayScreen && down > 0 ? [`scrolls down by ${down}`] : []),
    ...(await page
      .locator('main [role=dialog]')
      .evaluateAll((results) =>
        results.flatMap(({ scrollHeight, clientHeight }) =>
          scrollHeight > clientHeight
            ? [`its result scrolls by ${scrollHeight - clientHeight}`]
            : [],
        ),
      )),
    ...(await page.evaluate(cutText)),
  ];
}

async function expectToFit(page: Page, name: string) {
  // A resize is slow, so the size that the page has goes first.
  const sizes = page.viewportSize()!.width === SIZES[1].width ? SIZES.toReversed() : SIZES;
  for (const size of sizes) {
    const where = `${name}-${size.width}`;
    await resize(page, size);
    await waitForStillness(page);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
    await expectNoFaults(where, () => layoutFaults(page));
  }
}

export const test = base.extend<{
  expectWhole: (name: string, options?: Options) => Promise<void>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  site: async ({}, use) => {
    const site = await openSite(DIST_TEST);
    await use(site);
    await site.stop();
  },

  expectWhole: async ({ page, context }, use) => {
    let settings: Page | undefined;
    async function choose({ code, name }) {
      if (!settings) {
        settings = await context.newPage();
        // Nobody looks at it, and drawing is most of a test's time.
        await settings.setViewportSize({ width: 320, height: 40 });
        await settings.goto('#/settings');
      }
      await settings.getByRole('radio', { name, exact: true }).dispatchEvent('click');
      await page.waitForFunction((code) => document.documentElement.lang === code, code);
    }
    await use(async (name, { untranslated } = {}) => {
      const size = page.viewportSize()!;
      for (const language of CHECKED) {
        await choose(language);
        await expectToFit(page, `${name}-${language.code}`);
      }
      // The page is now right to left, where dates, lists and numbers differ from the English too.
      if (CHECKED === TEST_LANGUAGES)
        expect.soft(await page.evaluate(looseText, untranslated?.source), name).toEqual([]);
      await choose({ code: 'en', name: 'English' });
      await page.setViewportSize(size);
    });
  },
});
