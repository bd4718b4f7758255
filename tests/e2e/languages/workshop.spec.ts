import { linkTo, madeLevel, withWin } from '../../modes/expedition/made-levels';
import { cellOf, openGame, tapSwap } from '../support/board';
import { expect, test } from '../support/languages';
import { button, waitForRating } from '../support/workshop';

test.use({ hasTouch: true });

test('the Workshop’s screens are whole', { tag: '@long' }, async ({ page, expectWhole }) => {
  // A player's own words are in no catalogue.
  const own = { untranslated: /Mine|^http/ };
  await openGame(page, linkTo(withWin(madeLevel()).level));
  await expectWhole('made-level', own);
  await tapSwap(page, 'e4-e5');
  const result = page.getByRole('dialog', { name: 'Level Complete' });
  await expect(result.getByRole('button', { name: 'Remix' })).toBeEnabled({ timeout: 120_000 });
  await expectWhole('made-level-won', own);

  await result.getByRole('button', { name: 'Remix' }).click();
  await waitForRating(page);
  await cellOf(page, 'b6').press('Enter');
  await waitForRating(page);
  await expectWhole('editor', own);
  await button(page, 'Goals').press('Enter');
  await expectWhole('editor-goals', own);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Back to the Workshop' }).press('Enter');
  await expect(button(page, 'Rename')).toBeVisible();
  await expectWhole('workshop', own);
  await button(page, 'New puzzle').press('Enter');
  await waitForRating(page);
  await cellOf(page, 'd4').press('Enter');
  await expectWhole('editor-puzzle', own);
});
