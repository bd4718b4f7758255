import { openGame, playMoves } from './support/board';
import { expect, test } from './support/fixtures';
import { accessFaults, resize, SIZES } from './support/looks';

test('a first result borrows the picture behind the screen, and fits every size', async ({
  page,
}) => {
  await openGame(page, '#/zen?seed=a');
  await playMoves(page, 1);
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Finish game' }).click();
  const result = page.getByRole('dialog', { name: 'Well Played' });
  await expect(result.getByRole('link', { name: /^Try the Expedition/ })).toBeEnabled();
  expect(await accessFaults(page)).toEqual([]);

  const look = () =>
    result.evaluate((box) => ({
      scrollsBy: box.scrollHeight - box.clientHeight,
      isBorrowed: box.querySelector('img')?.src === document.querySelector('[data-cave] img').src,
    }));
  for (const size of SIZES) {
    await resize(page, size);
    await expect.poll(look, `at ${size.width}`).toEqual({ scrollsBy: 0, isBorrowed: true });
  }
});
