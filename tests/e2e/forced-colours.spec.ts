/** The system's palette replaces the theme's, so a state has to show in a shape. */
import { wrap } from '../../src/platform/storage/format';
import { wonDownTo } from '../modes/battle/ui/rooms';
import { profileWith } from '../modes/expedition/ui/stars';
import { expect, test } from './support/fixtures';
import { putRecord } from './support/records';

test.use({ forcedColors: 'active' });

/** For each element, the styles that are not colours. */
const shapesOf = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { outlineStyle, borderTopStyle, borderTopWidth, clipPath } = getComputedStyle(element);
      return [outlineStyle, borderTopStyle, borderTopWidth, clipPath].join();
    }),
  );

async function expectOneMarked(group): Promise<void> {
  await group.first().waitFor();
  const shapes = await shapesOf(group);
  const isChosen = await group.evaluateAll((elements) =>
    elements.map((each) =>
      each.matches('[aria-current=true], [aria-current=page], [aria-pressed=true]'),
    ),
  );
  const chosen = shapes[isChosen.indexOf(true)];
  expect
    .soft(
      shapes.filter((shape) => shape === chosen),
      `${group}`,
    )
    .toHaveLength(1);
}

test('what is current, chosen or earned differs by more than its colour', async ({ page }) => {
  await page.goto('#/help');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const { totals, bests } = wonDownTo(0);
  const starred = profileWith([2]);
  await putRecord(
    page,
    'profile',
    wrap({ ...starred, totals, bests: { ...bests, ...starred.bests } }),
  );
  await page.reload();

  await page.goto('#/expedition');
  await expectOneMarked(page.getByRole('navigation', { name: 'Caves' }).getByRole('button'));
  await expectOneMarked(page.getByRole('navigation', { name: 'Modes' }).getByRole('link'));
  const isFilled = await page
    .getByRole('img', { name: '2 of 3 stars' })
    .locator('svg')
    .evaluateAll((stars) =>
      stars.map((star) =>
        [...star.querySelectorAll('path')].some(
          (path) =>
            path.getBoundingClientRect().width > 0 && getComputedStyle(path).fill !== 'none',
        ),
      ),
    );
  expect.soft(isFilled).toEqual([true, true, false]);

  await page.goto('#/battle');
  const depths = page.getByRole('button', { name: /^Kit and depth of the Mage/ }).locator('i');
  await depths.first().waitFor();
  const [won, open, locked] = await shapesOf(depths);
  expect.soft(new Set([won, open, locked]).size).toBe(3);
  await page.getByRole('button', { name: 'Compendium' }).click();
  await expectOneMarked(page.getByRole('group', { name: 'Chapters' }).getByRole('button'));
});
