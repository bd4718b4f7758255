/** The smallest phones, upright and on their side. */
import { EMPTY_PROFILE } from '../../src/platform/profile/profile';
import { textFaults } from '../modes/battle/e2e/support';
import { openGame } from './support/board';
import { expect, test } from './support/fixtures';
import { overflowOf } from './support/looks';
import { putRecord } from './support/records';

const UPRIGHT = { width: 320, height: 568 };
const ON_ITS_SIDE = { width: 667, height: 375 };

test.use({ viewport: UPRIGHT });

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function expectTouchable(controls, where): Promise<void> {
  const sides = (await boxesOf(controls)).flatMap(({ width, height }) => [width, height]);
  expect(sides).not.toEqual([]);
  expect.soft(Math.round(Math.min(...sides)), where).toBeGreaterThanOrEqual(44);
}

test('a play screen fits, with whole buttons and labels that stand apart', async ({ page }) => {
  for (const [address, title] of [
    ['#/zen', 'Zen'],
    ['#/timed', 'Timed'],
    ['#/puzzle?number=55', 'Dragon'],
  ]) {
    await openGame(page, address);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    for (const size of [UPRIGHT, ON_ITS_SIDE]) {
      await page.setViewportSize(size);
      const where = `${title} at ${size.width}`;
      expect.soft(await overflowOf(page), where).toEqual({ across: 0, down: 0 });
      await expectTouchable(page.getByRole('main').getByRole('button'), where);
    }
  }
  const [moves, tiles] = await boxesOf(page.getByText(/^(Moves|Gems) left$/));
  expect(tiles.left - moves.right > 10 || tiles.top > moves.bottom).toBe(true);
});

test("the calendar's days can be read and pressed", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 0, 5, 12));
  await openGame(page, '#/daily');
  await putRecord(page, 'profile', {
    format: 1,
    data: { ...EMPTY_PROFILE, dailyScores: { '2026-01-02': 12960 } },
  });
  await page.reload();
  await page.goto('#/today');
  // By key, since a quick click on a day that comes up in its place would count as a double click.
  await page.getByRole('button', { name: 'Month', exact: true }).press('Enter');
  expect.soft(await page.evaluate(textFaults)).toEqual([]);
  await expectTouchable(page.getByRole('table').getByRole('button'), 'days');
  expect((await overflowOf(page)).across).toBe(0);
  await page.getByRole('button', { name: /^Jan 2:.*12,960/ }).click();
  const dialog = page.getByRole('dialog');
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a message has the tabs in one row at the foot', async ({ page }) => {
  await page.goto('#/nowhere');
  const tabs = page.getByRole('navigation', { name: 'Modes' });
  for (const size of [UPRIGHT, ON_ITS_SIDE, { width: 390, height: 844 }]) {
    await page.setViewportSize(size);
    const { y, height } = await tabs.boundingBox();
    expect.soft(height).toBeLessThan(70);
    expect.soft(Math.abs(size.height - y - height)).toBeLessThan(10);
  }
});
