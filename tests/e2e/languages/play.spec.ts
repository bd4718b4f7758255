/** The screens and dialogs that every mode shares, as Arcade shows them. */
import type { Page } from '@playwright/test';
import { THREE } from '../../support/positions';
import { openGame, playMove, playMoves, practiceAddress, waitForRest } from '../support/board';
import { expect, test } from '../support/languages';

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last().click();

test(
  'Classic, its lesson, its menu and its dialogs',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await openGame(page, '#/classic?seed=a');
    await expect(page.getByText('Swap two gems to line up three')).toBeVisible();
    await expectWhole('first swap');
    await playMoves(page, 1);
    await expectWhole('classic');

    await page.keyboard.press('t');
    await page.getByRole('textbox').fill('a1 h8');
    await expectWhole('typed move');
    await press(page, 'Swap');
    await expect(page.getByRole('alert')).not.toBeEmpty();
    await expectWhole('typed move refused', { untranslated: /a1 h8/ });
    await press(page, 'Close');

    await press(page, 'Menu');
    await expectWhole('menu');
    await press(page, 'New game');
    await expectWhole('new game');
    await press(page, 'Keep playing');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await expectWhole('keys');
  },
);

test(
  'Zen, its result, sharing it and a challenge',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await openGame(page, '#/zen?seed=a');
    const moves = await playMoves(page, 2);
    await expectWhole('zen');
    await press(page, 'Finish');
    await expectWhole('finish');
    await press(page, 'Finish game');
    await expect(page.getByRole('button', { name: 'Share' })).toBeEnabled();
    await expectWhole('result');

    await press(page, 'Share');
    await press(page, 'Send challenge');
    const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
    await expectWhole('share');

    await page.goto('about:blank');
    await openGame(page, link);
    for (const move of moves) await playMove(page, move);
    await expect(page.getByRole('dialog', { name: 'Your Own Challenge' })).toBeVisible();
    await expectWhole('challenge over');
  },
);

test('Timed, and Practice with one swap left', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openGame(page, '#/timed?seed=a');
  await expectWhole('timed');
  await page.goto(practiceAddress(THREE));
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
  await waitForRest(page);
  await expectWhole('practice');
});

test('the longest tip, and the legend', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openGame(page, practiceAddress(THREE.replace('O', 'Z')));
  await expect(page.locator('[data-scene=rainbow]')).toBeVisible();
  await expectWhole('tip');
  await page.setViewportSize({ width: 360, height: 640 });
  await press(page, 'Special gems');
  await expectWhole('legend');
});

test(
  'a part and a screen that fail to download',
  { tag: '@long' },
  async ({ page, errors, expectWhole }) => {
    errors.allow(/ERR_FAILED/);
    await page.route('**/assets/{sound,Help}-*.js', (route) => route.abort());
    await openGame(page, '#/classic?seed=a');
    await playMoves(page, 1);
    await expect(page.getByRole('region', { name: 'Failed download' })).toBeVisible();
    await expectWhole('missing part');

    await press(page, 'Dismiss');
    await page.goto('#/help');
    await expect(page.getByRole('heading', { name: 'Could not download' })).toBeVisible();
    await expectWhole('missing screen');
  },
);
