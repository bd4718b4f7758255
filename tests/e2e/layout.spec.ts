import { LONG_CHAIN, SPECIALS } from '../support/positions';
import { boardOf, cellOf, clickSwap, openGame, practiceAddress } from './support/board';
import { waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { overflowOf, SIZES } from './support/looks';

test.use({ reducedMotion: 'no-preference' });

test(
  'every board mode fits every size, and fills the width of a phone',
  { tag: '@long' },
  async ({ page }) => {
    for (const mode of ['Classic', 'Zen', 'Timed', 'Daily', 'Practice']) {
      await openGame(page, `#/${mode.toLowerCase()}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(mode);
      const ways = page.getByRole('navigation', { name: /Modes|Pages/, includeHidden: true });
      for (const size of SIZES) {
        await page.setViewportSize(size);
        const where = `${mode} at ${size.width}×${size.height}`;
        // A phone has the tabs alone, and does not build the side panel's two lists.
        await expect(ways).toHaveCount(Math.min(size.width, size.height) < 400 ? 1 : 3);
        expect(await overflowOf(page), where).toEqual({ across: 0, down: 0 });
        const { width } = await boardOf(page).boundingBox();
        if (size.width < 400) expect(width / size.width, where).toBeGreaterThanOrEqual(0.92);
      }
    }
  },
);

test('a newcomer on a phone sees the way to Zen, Timed and Today', async ({ page }) => {
  await openGame(page, '#/classic');
  for (const size of SIZES.slice(0, 3)) {
    await page.setViewportSize(size);
    for (const name of ['Zen', 'Timed', 'Today'])
      await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test('in a small window the links to pages keep to one row, and Classic fits', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await openGame(page, '#/classic');

  const links = page.getByRole('navigation', { name: 'Pages' }).getByRole('link');
  const tops = await links.evaluateAll((all) => all.map((link) => link.offsetTop));
  expect(new Set(tops).size).toBe(1);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

/** The parts of the screen that lie over another, stick out sideways, or are too small to read. */
const crowdedParts = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll('main :is(button, [role=grid], [role=img], p > *)')]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .filter((part) => !part.closest('.unseen, [aria-hidden]'))
      .map((part) => ({ part, box: part.getBoundingClientRect() }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    return parts
      .filter(
        ({ part, box }) =>
          box.left < 0 ||
          box.right > innerWidth ||
          parseFloat(getComputedStyle(part).fontSize) < 12 ||
          parts.some((other) => other.part !== part && overlap(box, other.box)),
      )
      .map(({ part }) => part.ariaLabel ?? part.textContent);
  });

test(
  'on a small screen nothing is covered, and the logo gives way first',
  { tag: '@long' },
  async ({ page }) => {
    for (const mode of ['Zen', 'Timed', 'Daily']) {
      await openGame(page, `#/${mode.toLowerCase()}`);
      await expect(page.getByRole('heading', { level: 1 })).toContainText(mode);
      for (const [width, height] of [
        [320, 256],
        [480, 320],
        [568, 320],
        [320, 568],
        [360, 560],
      ]) {
        await page.setViewportSize({ width, height });
        const where = `${mode} at ${width}×${height}`;
        expect(await crowdedParts(page), where).toEqual([]);
        await expect(boardOf(page), where).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator('[data-score]'), where).toBeInViewport();
        if (height > width) expect(await overflowOf(page), where).toEqual({ across: 0, down: 0 });
      }
    }
  },
);

test('specials, the selection and the logo move, and all rest when the player does', async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, practiceAddress(SPECIALS));
  await cellOf(page, 'a1').click();
  const running = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .filter((each) => each.playState === 'running')
        .map((each) => each.animationName?.replace(/.*-/, '') ?? 'script'),
    );
  await expect.poll(running).toEqual(expect.arrayContaining(['turn', 'pulse', 'wave']));
  await page.clock.fastForward(16_000);
  await expect.poll(running).toEqual([]);
  await page.mouse.move(5, 5);
  await expect.poll(running).toContain('turn');
});

test('under reduced motion nothing shakes, flashes or bursts, and the words still show', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, `#/practice?seed=${LONG_CHAIN.seed}`);
  await page.evaluate(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      if (document.querySelector('canvas, [data-flash]')) window.seen.add('effect');
      if (document.body.textContent.includes('UNBELIEVABLE!')) window.seen.add('word');
      const others = document
        .getAnimations()
        .filter((each) => !each.effect.target.closest('[data-tile-id]'));
      if (others.length > 0) window.seen.add('motion');
    }).observe(document.body, { subtree: true, childList: true });
  });
  await clickSwap(page, LONG_CHAIN.move);
  await expect(page.locator('[data-score="2660"]')).toBeVisible();
  await waitForRest(page);
  expect(await page.evaluate(() => [...window.seen])).toEqual(['word']);
});
