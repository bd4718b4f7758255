import { boardOf, openGame } from './support/board';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/looks';

test('a move is typed beside a whole board, with its coordinates in view', async ({ page }) => {
  await openGame(page, '#/classic?seed=typed');
  const before = await boardOf(page).boundingBox();
  await page.keyboard.press('t');
  const studs = page.locator('.coordinates b');
  await expect(studs).toHaveCount(16);
  expect(await boardOf(page).boundingBox()).toEqual(before);

  const dialog = page.getByRole('dialog', { name: 'Type a move' });
  async function coversBoard(): Promise<boolean> {
    const [a, b] = [await dialog.boundingBox(), await boardOf(page).boundingBox()];
    return (
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    );
  }

  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(coversBoard, JSON.stringify(size)).toBe(false);
    for (const part of [dialog, studs.first(), studs.last()])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
