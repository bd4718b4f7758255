import { boardOf, openGame, playMoves } from './support/board';
import { expect, test } from './support/fixtures';

test('a retry brings a page, a mode and the worker that failed to download', async ({
  page,
  errors,
}) => {
  errors.allow(/ERR_FAILED/);
  const retry = page.getByRole('button', { name: 'Try again' });
  await openGame(page, '#/classic');
  await page.waitForLoadState('networkidle');

  await page.route('**/assets/*', (route) => route.abort());
  await page.goto('#/puzzle?number=1');
  await expect(page.getByRole('heading', { name: 'Could not download' })).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(boardOf(page)).toBeVisible();

  await page.route('**/assets/*', (route) => route.abort());
  await page.goto('#/help');
  await expect(page.getByRole('heading', { name: 'Could not download' })).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();

  await page.route('**/assets/worker-*', (route) => route.abort());
  await page.goto('#/daily');
  await expect(page.getByRole('alert')).toContainText('The medals are missing');
  await page.unrouteAll();
  await retry.click();
  await expect(boardOf(page)).toBeVisible();
  await expect(page.getByText(/to Bronze$/)).toBeVisible();
});

test('a game ends well without the coach, and a retry brings it', async ({ page, errors }) => {
  errors.allow(/ERR_FAILED/);
  await openGame(page, '#/zen');
  await playMoves(page, 1);
  await page.route('**/assets/on-demand-*', (route) => route.abort());
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Finish game' }).click();

  await page.getByRole('button', { name: 'Coach Could not be downloaded' }).click();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again', exact: true }).click();
  await expect(page.getByRole('button', { name: /^Coach \d+ best/ })).toBeVisible();
});
