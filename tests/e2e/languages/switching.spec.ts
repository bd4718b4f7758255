import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { builtFiles, nextRelease } from '../saves/next-release';
import { cachedAddresses, waitForServiceWorker } from '../saves/screens';
import { openGame, playMoves, readBoard, waitForRest } from '../support/board';
import { DIST_TEST, expect, inLanguage, test } from '../support/languages';
import { overflowOf } from '../support/looks';

const notices = (page) => page.getByRole('region', { name: inLanguage('en-XA', 'Notices') });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
const buttonIn = (page, code, english) =>
  page.getByRole('button', { name: inLanguage(code, english) });

/** The folders of the catalogues in the offline copy, such as `assets/locales/en-XA`. */
async function keptLanguages(page, site) {
  const addresses = await cachedAddresses(page, `gemmatch-offline:${site.url}`);
  return addresses.flatMap((address) => /assets[^/]*\/locales\/[^/]+/.exec(address) ?? []);
}
const allOf = (folder) =>
  builtFiles(DIST_TEST)
    .filter((file) => file.includes('en-XA'))
    .map(() => folder);

test('the real build has no test language', () => {
  expect(builtFiles().filter((file) => /en-XA|ar-XB/.test(file))).toEqual([]);
  expect(allOf('').length).toBeGreaterThan(1);
});

test('a catalogue is fetched with its part, and English fetches none', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/(?<=locales\/).+\/[a-z]+/.exec(request.url()) ?? [])),
  );
  await openGame(page, '#/classic');
  expect(fetched).toEqual([]);
  await openGame(page, '?lang=en-XA#/classic');
  expect(fetched).toEqual(['en-XA/shell']);
  await openGame(page, '?lang=en-XA#/daily');
  await expect.poll(() => fetched).toEqual(['en-XA/shell', 'en-XA/daily']);
});

test('a mode whose catalogue fails is played in English, with a notice', async ({
  page,
  errors,
}) => {
  errors.allow(/locales/);
  await page.route('**/locales/*/daily-*', (route) => route.abort());
  await openGame(page, '?lang=en-XA#/daily');
  await expect(notices(page)).toContainText(inLanguage('en-XA', 'is in English for now'));
  await playMoves(page, 1);

  await page.unrouteAll();
  const arrival = page.waitForResponse('**/locales/*/daily-*');
  await buttonIn(page, 'en-XA', 'Try again').click();
  expect((await arrival).ok()).toBe(true);
  await expect(notices(page)).not.toContainText(inLanguage('en-XA', 'is in English for now'));
});

test('a name that is too long for the row of tools leaves its icon', async ({ page }) => {
  const name = 'Lösungsvorschlagsanzeigeschaltfläche';
  const json = { [generateMessageId('Hint')]: [name] };
  await page.route('**/locales/de/*', (route) => route.fulfill({ json }));
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, '?lang=de#/puzzle?number=24');

  await expect(page.getByRole('button', { name })).toHaveCSS('font-size', '0px');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCSS('font-size', '12px');
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

test('a right-to-left seed does not reorder the message around it', async ({ page }) => {
  await page.goto(`#/expedition?level=${encodeURIComponent('שלום 12')}`);
  const lefts = await page.getByText(/שלום/).evaluate((message) => {
    const text = [...message.childNodes].find((node) => node.data?.includes('שלום'));
    const range = document.createRange();
    const [open, close] = [text.data.indexOf('\u2068'), text.data.indexOf('\u2069')];
    message.style.whiteSpace = 'nowrap';
    return [open - 1, open + 2, close + 1].map((at) => {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('only the chosen language is kept, and it lasts through an update', async ({
    page,
    site,
    errors,
  }, info) => {
    errors.allow(/locales|sw\.js|fetching the script/);
    await page.goto('#/settings');
    await waitForServiceWorker(page);
    expect(await keptLanguages(page, site)).toEqual([]);
    await choose(page, 'Right to left');
    await expect.poll(() => keptLanguages(page, site)).toEqual(allOf('assets/locales/ar-XB'));
    await choose(page, 'Longer');
    await expect.poll(() => keptLanguages(page, site)).toEqual(allOf('assets/locales/en-XA'));
    await openGame(page, '#/classic');
    await playMoves(page, 1);
    const board = await readBoard(page);

    site.serve(nextRelease(info.outputPath('next'), DIST_TEST));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const update = buttonIn(page, 'en-XA', 'Update');
    await update.waitFor();
    await site.stop();
    await Promise.all([page.waitForEvent('load'), update.click()]);

    await waitForRest(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
    expect(await readBoard(page)).toBe(board);
    expect(await keptLanguages(page, site)).toEqual(allOf('assets-next/locales/en-XA'));
    await page.goto('#/battle');
    await expect(buttonIn(page, 'en-XA', 'Mage').first()).toBeVisible();

    await page.goto('#/settings');
    await choose(page, 'Right to left');
    await expect(page.getByRole('alert')).toContainText(
      inLanguage('en-XA', 'could not be downloaded'),
    );
    await expect(page.getByRole('radio', { name: 'Longer' })).toBeChecked();
  });
});
