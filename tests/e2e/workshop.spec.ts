import type { Page } from '@playwright/test';
import { cellOf, readScore, tapSwap, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { accessFaults, overflowOf, resize, SIZES } from './support/looks';
import { button, linkOf, ratingOf, stroke, waitForRating } from './support/workshop';

test.use({ hasTouch: true, viewport: SIZES[0] });

/** A tap so soon after one that changed the screen under it would be taken for half of a double tap. */
const tapUntil = (target, isDone) =>
  expect(async () => {
    if (await target.isVisible()) await target.tap();
    await expect(isDone).toBeVisible({ timeout: 1000 });
  }).toPass();

test('a level is made, tested, shared, opened and remixed by touch', async ({
  page,
  context,
  browser,
  errors,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const devTools = await context.newCDPSession(page);
  await page.goto('#/expedition');
  await page.getByRole('link', { name: 'Workshop' }).tap();
  await button(page, 'New level').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill('Thin Ice');

  // Each brush is tapped straight after a quick stroke, which Chrome could take for a fling.
  await button(page, 'Mirror').tap();
  await button(page, 'hole').tap();
  await stroke(page, devTools, 'a8 a1');
  await button(page, 'Mirror').tap();
  await expect(cellOf(page, 'h4')).toHaveAccessibleName('h4, hole');
  await button(page, 'frost').tap();
  await stroke(page, devTools, 'c4 e4');
  await button(page, 'red').tap();
  await stroke(page, devTools, 'c4 e4');
  await expect(ratingOf(page)).toContainText('The gems on c4, d4, and e4 already match');
  await button(page, 'Undo').tap();
  await stroke(page, devTools, 'c4 d4');
  await cellOf(page, 'e5').tap();
  await expect(ratingOf(page)).toContainText('Easy: bots won 100%');

  await button(page, 'Test').tap();
  await waitForRest(page);
  await tapSwap(page, 'e5-e4');
  const result = page.getByRole('dialog', { name: 'Level Complete' });
  await expect(result.getByRole('link')).toBeEnabled({ timeout: 120_000 });
  const score = (await readScore(page)).toLocaleString('en');
  await tapUntil(result.getByRole('link', { name: 'Back to the editor' }), linkOf(page));
  await tapUntil(button(page, 'Share'), button(page, 'Send link'));
  await tapUntil(button(page, 'Send link'), page.getByText('Copied.'));
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const theirs = await browser.newContext({ hasTouch: true, viewport: SIZES[0] });
  errors.watch(theirs);
  const friend = await theirs.newPage();
  await friend.goto(link);
  await waitForRest(friend);
  await expect(friend.getByRole('heading', { name: 'Thin Ice' })).toBeVisible();
  await expect(friend.getByText(`Score to beat: ${score}`)).toBeVisible();

  await button(friend, 'Remix').tap();
  await expect(linkOf(friend)).toHaveValue(link);
  await button(friend, 'moss').tap();
  await cellOf(friend, 'd7').tap();
  await friend.reload();
  await expect(cellOf(friend, 'd7')).toHaveAccessibleName('d7, moss');
  await expect(cellOf(friend, 'c4')).toHaveAccessibleName('c4, red, on 1 layer of frost');
  await theirs.close();
});

/** Knows the page only by what a screen reader would say of the focus. */
function keysOn(page: Page) {
  const { keyboard } = page;
  async function heard() {
    const focus = page.locator(':focus');
    return (await focus.count()) > 0 ? (await focus.ariaSnapshot()).split('\n')[0] : '';
  }
  async function pressUntil(key: string, wanted: RegExp) {
    for (let presses = 0; !wanted.test(await heard()); presses++) {
      expect(presses, `${key} leads to ${wanted}`).toBeLessThan(40);
      await keyboard.press(key);
    }
  }
  async function use(wanted: RegExp, key = 'Tab') {
    await pressUntil(key, wanted);
    await expect(page.locator(':focus')).toBeEnabled();
    await keyboard.press('Enter');
  }
  async function pressOn(cells: string, key = 'Enter') {
    for (const cell of cells.split(' ')) {
      await keyboard.press('Home');
      await keyboard.press('PageDown');
      await pressUntil('ArrowUp', new RegExp(`"a${cell[1]},`));
      await pressUntil('ArrowRight', new RegExp(`"${cell},`));
      await keyboard.press(key);
    }
  }
  async function paint(brush: string, cells: string) {
    await pressUntil('Tab', /\[pressed\]/);
    await use(new RegExp(`"${brush}"`), 'ArrowRight');
    await keyboard.press('Shift+Tab');
    await pressOn(cells);
  }
  return { pressUntil, use, pressOn, paint };
}

const spoken = (page: Page) => page.getByRole('log').getByRole('paragraph').last();
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

test('a puzzle is made, tested, shared, opened and remixed by keys and the accessibility tree', async ({
  page,
  context,
  newPlayer,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const keys = keysOn(page);
  await page.goto('#/puzzles');
  await expect(heading(page, 'Puzzles')).toBeFocused();
  await keys.use(/link "Workshop"/);
  await expect(heading(page, 'Workshop')).toBeFocused();
  await keys.use(/button "New puzzle"/);
  await expect(heading(page, 'Editing Untitled puzzle')).toBeFocused();
  await keys.pressUntil('Tab', /textbox "Name"/);
  await page.keyboard.type('Zip');

  await keys.paint('red', 'a1 b1 d1');
  await expect(spoken(page)).toContainText('cannot be emptied');
  await keys.paint('green', 'c1 e1 f1');
  await expect(spoken(page)).toContainText('It can be emptied in 1 move');

  await keys.use(/button "Test"/);
  await expect(heading(page, 'Zip')).toBeVisible();
  await keys.pressUntil('ArrowDown', /gridcell/);
  await keys.pressOn('c1', 'Shift+ArrowRight');
  await expect(page.getByRole('dialog', { name: 'Solved' })).toBeVisible();
  await keys.use(/link "Back to the editor"/);
  await expect(heading(page, 'Editing Zip')).toBeFocused();
  await keys.use(/button "Share"/);
  await keys.use(/button "Send link"/);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Copied');

  const friend = await newPlayer();
  const theirs = keysOn(friend);
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(heading(friend, 'Zip')).toBeVisible();
  await waitForRest(friend);
  await friend.keyboard.press('p');
  await theirs.use(/button "Remix"/);
  await expect(heading(friend, 'Editing Zip')).toBeAttached();
  await theirs.paint('blue', 'a2 b2 d2');
  await theirs.paint('purple', 'c2 e2 f2');
  await expect(spoken(friend)).toContainText('It can be emptied in 2 moves');
  await expect(linkOf(friend)).toHaveValue(/BBPBPP/);
});

test('the editor fits each size, and axe finds nothing', { tag: '@long' }, async ({ page }) => {
  await page.goto('#/workshop?level=50');
  await waitForRating(page);
  expect(await accessFaults(page)).toEqual([]);
  for (const size of SIZES.toReversed()) {
    await resize(page, size);
    expect.soft(await overflowOf(page), `at ${size.width}`).toEqual({ across: 0, down: 0 });
  }
  for (const name of ['Colours', 'Goals', 'Moves']) {
    await button(page, name).press('Enter');
    expect.soft(await accessFaults(page), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('link', { name: 'Back to the Workshop' }).click();
  await expect(button(page, 'Rename')).toBeVisible();
  expect(await accessFaults(page)).toEqual([]);
});
