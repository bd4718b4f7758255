import { boardOf, cellOf, waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { after, fightAt, handOf, primedFor, withEnemies, withHero } from '../ui/positions';
import { expectShown, openAt } from './support';

const START = withEnemies(fightAt('magma-core'), { health: 900, maxHealth: 900 });
const PRIMED = primedFor(withHero(START, { hand: handOf('lightning') }), 'elemental-burst');
const FINISHED = after(PRIMED, { type: 'cast', ability: 'lightning' });

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test('a finisher hides neither the arena nor the board, and a tap skips it', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openAt(page, PRIMED, 'normal');
  await waitForRest(page);
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.type('11');
  await expect(boardOf(page)).toHaveAttribute('data-state', 'buildingUp');

  const [tally, arena, board] = await Promise.all(
    ['.tally', '[data-arena]', '[role=grid]'].map((each) => page.locator(each).boundingBox()),
  );
  expect(tally!.y).toBeGreaterThanOrEqual(arena!.y + arena!.height);
  expect(tally!.y + tally!.height).toBeLessThanOrEqual(board!.y);
  await page.touchscreen.tap(board!.x + 9, board!.y + 9);
  await expect(cellOf(page, 'a8')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('[data-finisher]')).toContainText('Elemental Burst');
});

test('a reload in mid-finisher loses nothing', async ({ page }) => {
  await openAt(page, PRIMED, 'normal');
  await waitForRest(page);
  await boardOf(page).evaluate((grid: HTMLElement) => {
    const reload = () => grid.dataset.state === 'buildingUp' && location.reload();
    new MutationObserver(reload).observe(grid, { attributeFilter: ['data-state'] });
  });
  await page.keyboard.press('1');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('1')]);
  await expectShown(page, FINISHED);
});

test('a finisher gives way to the preview of the next cast', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openAt(page, PRIMED);
  await waitForRest(page);
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.type('11');
  await page.clock.runFor(100);
  const name = page.locator('[data-finisher]').getByText('Elemental Burst');
  await expect(name).toBeVisible();
  await page.keyboard.press('1');
  await expect(name).toBeHidden();
});
