import { wrap } from '../../../../src/platform/storage/format';
import { chooseSpeed } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults, overflowOf, SIZES } from '../../../e2e/support/looks';
import { putRecord } from '../../../e2e/support/records';
import { profileWith } from '../ui/stars';

/** Runs in the page: the signs and stops that are cut off at a side, spill their text or collide. */
function crowding(): string[] {
  const parts = [...document.querySelectorAll('section .panel, section a > *, .landmark p')];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const cave = document.querySelector('main section')!.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const ownerOf = (part) => part.closest('a, .panel, .landmark');
  return parts
    .filter(
      (part, at) =>
        boxes[at].left < cave.left ||
        boxes[at].right > cave.right ||
        part.scrollWidth > part.clientWidth ||
        parts.some(
          (other, to) => ownerOf(other) !== ownerOf(part) && overlap(boxes[at], boxes[to]),
        ),
    )
    .map((part) => ownerOf(part).textContent);
}

/** Runs in the page: the words of the stops that run on to a second line. */
function brokenWords(): string[] {
  return [...document.querySelectorAll('section a b')].flatMap(({ parentElement }) => {
    const name = parentElement.lastChild;
    const isBroken = ({ 0: word, index }) => {
      const range = new Range();
      range.setStart(name, index);
      range.setEnd(name, index + word.length);
      return range.getClientRects().length > 1;
    };
    return [...name.textContent.matchAll(/\w+/g)].filter(isBroken).map(([word]) => word);
  });
}

test(
  'the map opens at the next step, and is whole and clear at every size',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto('#/expedition');
    await expect(page.getByRole('link', { name: /^Play level 1:/ })).toBeInViewport({ ratio: 1 });
    await putRecord(page, 'profile', { ...wrap(profileWith(Array(25).fill(2))), revision: 'map' });

    for (const size of SIZES) {
      await test.step(`${size.width}×${size.height}`, async () => {
        await page.setViewportSize(size);
        await page.reload();
        for (const name of [/^Play level 26:/, /^Level 26:/, 'Battle']) {
          await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 0.99 });
        }
        await expect(page.getByRole('button', { name: /Mine/ })).toHaveAttribute(
          'aria-current',
          'true',
        );
        expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
        expect(await page.evaluate(crowding)).toEqual([]);
        expect(await accessFaults(page)).toEqual([]);
      });
    }

    await page.setViewportSize(SIZES[0]);
    for (const region of ['Amethyst', 'Jade', 'Sapphire', 'Molten']) {
      await test.step(`${region} Deep`, async () => {
        await page.getByRole('button', { name: /^Go deeper/ }).press('Enter');
        await expect(page.getByRole('heading', { name: `${region} Deep` })).toBeInViewport();
        expect(await page.evaluate(crowding)).toEqual([]);
      });
    }
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    expect(await accessFaults(page)).toEqual([]);

    await test.step('200% text', async () => {
      await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      for (const region of [/^Molten Deep/, /^The Five Caves/]) {
        await page.getByRole('button', { name: /choose another region/ }).press('Enter');
        await page.getByRole('dialog').getByRole('button', { name: region }).press('Enter');
        await expect(page.getByRole('heading', { name: region })).toBeAttached();
        expect(await page.evaluate(crowding)).toEqual([]);
        expect(await page.evaluate(brokenWords)).toEqual([]);
      }
    });
  },
);

test('each cave has a picture, and the keys lead into the last, where a look changes nothing', async ({
  page,
}) => {
  await page.goto('#/expedition');
  const caves = page.getByRole('navigation', { name: 'Caves' }).getByRole('button');
  for (const cave of [0, 1, 2, 3, 4]) {
    await caves.nth(cave).press('Enter');
    const picture = page.locator(`[data-cave="${cave}"] img`);
    await expect(picture).toBeInViewport();
    await picture.evaluate((image: HTMLImageElement) => image.decode());
  }

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/expedition\?level=41$/);
  await page.getByRole('grid', { name: 'Board' }).waitFor();
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Play level 1:/ })).toBeVisible();
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference', viewport: SIZES[0] });

  for (const [place, last] of [
    ['cave', 10],
    ['region', 50],
  ] as const) {
    const tag = place === 'region' ? '@long' : [];
    test(`the view follows the marker into the next ${place}`, { tag }, async ({ page }) => {
      await chooseSpeed(page, 'fast');
      await page.goto('#/expedition');
      await page.getByRole('link', { name: /^Play level 1:/ }).waitFor();
      const profile = profileWith(Array(last).fill(3), { [last]: 0 });
      await putRecord(page, 'profile', { ...wrap(profile), revision: 'map' });
      await page.reload();

      await expect(page.getByRole('link', { name: `Play level ${last + 1}:` })).toBeFocused();
      const reached = page.getByRole('link', { name: new RegExp(`^Level ${last + 1}:.*Open`) });
      await expect(reached).toBeInViewport({ ratio: 0.99 });
      await expect(reached).toHaveAttribute('aria-current', 'step');
    });
  }
});
