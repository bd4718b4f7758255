/** What only a real compositor and a real worker can show. */
import { FLAME, TWO_MOVES } from '../support/positions';
import { clickSwap, endsOf, openGame, practiceAddress, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

test.use({ reducedMotion: 'no-preference' });

test('a blast is painted by the worker, and then nothing is left running', async ({ page }) => {
  const starting = page.waitForEvent('worker');
  await openGame(page, practiceAddress(FLAME));
  const painter = await starting;
  await painter.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { createRadialGradient } = prototype;
    prototype.createRadialGradient = function (...circles) {
      self.fireballWidth = this.canvas.width;
      return createRadialGradient.apply(this, circles);
    };
    // A clock that moves only with the frames, so that a slow machine skips no sprite.
    let frames = 0;
    const ask = requestAnimationFrame;
    self.requestAnimationFrame = (draw) => ask((time) => (frames++, draw(time)));
    performance.now = () => frames * 50;
  });
  await clickSwap(page, 'e5-e4');
  await expect.poll(() => painter.evaluate(() => self.fireballWidth)).toBeGreaterThan(300);
  await expect(page.locator('canvas')).toBeHidden();
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation instanceof CSSAnimation),
  );
});

test('a gem that has just moved follows the finger', async ({ page }) => {
  await openGame(page, practiceAddress(TWO_MOVES));
  // A swap that goes back leaves both gems holding their last pose.
  await clickSwap(page, 'e5-e6');
  await expect(page.getByRole('log')).toContainText('swap back');
  await waitForRest(page);
  const [from, to] = await endsOf(page, 'e5-f5');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + (to.x - from.x) * 0.2, from.y);
  const { x, width } = await page.locator('.lifted').boundingBox();
  expect(x + width / 2).toBeGreaterThan(from.x + 3);
});
