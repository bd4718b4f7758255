import { openGame, practiceAddress, readScore, waitForRest } from '../support/board';
import { expect, test } from '../support/fixtures';
import { translatorInto } from '../support/languages';

test.describe('a browser in Portugal', () => {
  test.use({ locale: 'pt-PT' });

  test('fetches only Portuguese, and shows no English while it waits', async ({ page }) => {
    const words = await translatorInto('pt-BR');
    const fetched = [];
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/locales/**', async (route) => {
      fetched.push(/locales\/([^/]+)/.exec(route.request().url())[1]);
      await released;
      await route.continue();
    });

    await page.goto('#/classic');
    await expect.poll(() => fetched).toEqual(['pt-BR']);
    // That line would show after four seconds.
    await expect(page.locator('#waiting')).toHaveCount(0);
    expect(await page.evaluate(() => document.body.innerText.trim())).toBe('');
    release();

    await waitForRest(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
    await expect(page.getByRole('grid', { name: words('Board') })).toBeVisible();
    expect(new Set(fetched)).toEqual(new Set(['pt-BR']));
  });

  test('keeps English once it is chosen', async ({ page }) => {
    await page.goto('#/settings');
    await page.getByRole('radio', { name: 'English' }).click();
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
    await openGame(page, '#/classic');

    await page.reload();

    await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
  });
});

test.describe('a browser in Mexico', () => {
  test.use({ locale: 'es-MX', serviceWorkers: 'allow' });

  test('has all of Spanish offline, with nothing chosen', async ({ page, site, errors }) => {
    errors.allow(/sw\.js|fetching the script/);
    const words = await translatorInto('es');
    await page.goto('#/settings');
    await page.getByText(words('Ready to play offline')).waitFor();
    await site.stop();

    await page.goto('#/battle');
    await page.reload();

    await expect(page.getByRole('heading', { name: words('Choose your hero') })).toBeVisible();
  });
});

test('a move is typed through a Japanese input method', async ({ page, context }) => {
  const board = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOYGCPO/OYGCPOYG/RCPOYGCP/PRRGCPOY';
  await openGame(page, `?lang=ja${practiceAddress(board)}`);
  await page.keyboard.press('t');
  const field = page.getByRole('dialog').getByRole('textbox');
  await expect(field).toBeFocused();
  const devTools = await context.newCDPSession(page);

  for (const text of ['あ', 'あ２', 'あ２あ', 'あ２あ１']) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await devTools.send('Input.imeSetComposition', { text, ...caret });
  }
  // The first Enter belongs to the input method, and only settles the text.
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await devTools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...enter });
  await devTools.send('Input.insertText', { text: 'あ２あ１' });
  await expect(field).toHaveValue('あ２あ１');
  expect(await readScore(page)).toBe(0);

  await page.keyboard.press('Enter');

  await expect.poll(() => readScore(page)).toBeGreaterThan(0);
});
