import type { Page } from '@playwright/test';
import { openGame, playMoves, readScore } from '../support/board';
import { expect, test } from '../support/fixtures';

const storedIn = (page: Page) =>
  page.evaluate(async () => ({
    keys: [...Object.keys(localStorage), ...Object.keys(sessionStorage)],
    caches: await caches.keys(),
    records: await new Promise((resolve) => {
      const opening = indexedDB.open('gemmatch');
      opening.onsuccess = () => {
        const keys = opening.result.transaction('records').objectStore('records').getAllKeys();
        keys.onsuccess = () => resolve(keys.result);
      };
    }),
  }));

test('erasing leaves nothing, and a game that is open in another tab puts nothing back', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openGame(other, '#/zen');
  await playMoves(other, 3);
  await page.goto('#/settings');
  await page.evaluate(async () => {
    localStorage.setItem('gemmatch:medals', '{}');
    await caches.open(`gemmatch-language:${location.href}`);
  });
  expect((await storedIn(page)).records).toContain('zen');

  await page.getByRole('button', { name: 'Erase all progress' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  for (const tab of [page, other]) {
    await expect(tab.getByRole('alert')).toHaveText('All your progress has been erased.');
  }
  await other.close();
  expect(await storedIn(page)).toEqual({ keys: [], caches: [], records: [] });

  await openGame(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic');
  expect(await readScore(page)).toBe(0);
});
