/** What only a real browser does with a gesture: the click that trails a touch, and Back. */
import { THREE } from '../support/positions';
import {
  endsOf,
  openGame,
  playMoves,
  practiceAddress,
  readBoard,
  readScore,
  readState,
} from './support/board';
import { expect, test } from './support/fixtures';

const menuOf = (page) => page.getByRole('dialog', { name: 'Menu' });
const press = (page, name) => page.getByRole('button', { name }).last().click();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test('a tap outside the menu closes it, and presses nothing underneath', async ({ page }) => {
    await openGame(page, '#/classic');
    const mute = page.getByRole('button', { name: 'Mute', exact: true });
    const overMute = await centreOf(mute);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(menuOf(page)).toBeVisible();
    await page.touchscreen.tap(...overMute);
    await expect(menuOf(page)).toBeHidden();
    await expect(mute).toBeVisible();
  });

  test('the menu and Help offer no list of keys, but ? still opens it', async ({ page }) => {
    await openGame(page, '#/classic');
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(menuOf(page).getByRole('button', { name: 'Resume' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Keys' })).toHaveCount(0);
    await page.keyboard.press('p');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();

    await page.goto('#/help');
    await expect(page.getByRole('heading', { name: 'Modes' })).toBeVisible();
    await expect(page.getByText('Keyboard', { exact: true })).toHaveCount(0);
  });

  test('a double tap on Menu opens it, and leaves it open', async ({ page }) => {
    await page.clock.install();
    await openGame(page, '#/classic');
    const overMenu = await centreOf(page.getByRole('button', { name: 'Menu' }));
    // With the clock stopped, the two taps are close together on the slowest machine.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.touchscreen.tap(...overMenu);
    await expect(menuOf(page)).toBeVisible();
    await page.touchscreen.tap(...overMenu);
    await expect(menuOf(page)).toBeVisible();
  });
});

test('a right click calls a drag off', async ({ page }) => {
  await openGame(page, practiceAddress(THREE));
  const [from, to] = await endsOf(page, 'c2-c1');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  expect([await readState(page), await readBoard(page)]).toEqual(['idle', THREE]);
});

test.describe('Back', () => {
  const title = (page) => page.getByRole('heading', { level: 1 });

  test.beforeEach(async ({ page }) => {
    await page.goto('#/help');
    await openGame(page, '#/classic?seed=back');
    await playMoves(page, 1);
    await press(page, 'Menu');
    await expect(menuOf(page)).toBeVisible();
  });

  test('closes the menu first, and leaves the game next', async ({ page }) => {
    await page.goBack();
    await expect(menuOf(page)).toBeHidden();
    await expect(title(page)).toHaveText('Classic');
    expect(await playMoves(page, 1)).toHaveLength(1);
    await page.goBack();
    await expect(title(page)).toHaveText('How to play');
  });

  test('and Forward each take one press for each screen, after a menu has been used', async ({
    page,
  }) => {
    await menuOf(page).getByRole('link', { name: 'Settings' }).click();
    await expect(title(page)).toHaveText('Settings');
    for (const [way, screen] of [
      ['back', 'Classic'],
      ['back', 'How to play'],
      ['forward', 'Classic'],
      ['forward', 'Settings'],
    ]) {
      await page.evaluate((way) => history[way](), way);
      await expect(title(page)).toHaveText(screen);
    }
  });

  test('does not bring back the seed of a game that the menu has replaced', async ({ page }) => {
    await press(page, 'New game');
    await page.getByRole('button', { name: 'New game' }).press('Enter');
    await expect.poll(() => readScore(page)).toBe(0);
    const board = await readBoard(page);
    await press(page, 'Menu');
    await page.goBack();
    await expect(menuOf(page)).toBeHidden();
    await expect(page).toHaveURL(/#\/classic$/);
    expect(await readBoard(page)).toBe(board);
  });
});
