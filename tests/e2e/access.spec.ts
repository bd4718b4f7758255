import { movesOn } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { printLink } from '../../src/platform/links/link';
import { DEAD, SHORT_GAME } from '../support/positions';
import { boardOf, chooseSpeed, playMoves, practiceAddress, readScore } from './support/board';
import { waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { accessFaults, overflowOf } from './support/looks';

const [move] = movesOn(classic, classic.start('a'));
const RECORD = { mode: 'classic', seed: 'a', commands: [{ type: 'swap', move }] };

/** Visits every screen and dialog outside Battle and the inspector, which have their own tours. */
async function tour(page, look) {
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const dialog = async (name) => {
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await look(`the dialog ${name}`);
  };
  const screen = async (address, heading) => {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
    await look(address);
  };

  await screen('#/today', 'Today');
  await screen('#/stats', 'Statistics');
  await screen('#/settings', 'Settings');
  await screen('#/help', 'How to play');
  await screen('#/nowhere', 'That link');
  await screen(printLink('replay', RECORD), 'Replay');
  await screen(printLink('challenge', RECORD), 'Classic challenge');
  await screen('#/daily', 'Daily');
  await screen('#/today', 'Today');
  await page.getByRole('button', { name: /^Today, / }).click();
  await dialog(/\d{4}$/);
  await page.goto(practiceAddress(DEAD));
  await dialog('No Moves');

  await screen('#/zen?seed=tour', 'Zen');
  await boardOf(page).evaluate((board) => board.scrollIntoView({ block: 'center' }));
  await playMoves(page, 3);
  await page.keyboard.press('t');
  await dialog('Type a move');
  await press('Close');
  await page.keyboard.press('?');
  await dialog('Keyboard shortcuts');
  // A second click in the same place could be taken for a double tap.
  await page.keyboard.press('Escape');
  await press('Menu');
  await dialog('Menu');
  await press('New game');
  await dialog('Start a new game?');
  await screen('#/zen?seed=other', 'Replace your game?');
  await press('Keep my game');
  await press('Finish');
  await dialog('Finish this game?');
  await press('Finish game');
  await expect(page.getByRole('button', { name: 'Share' })).toBeEnabled();
  await dialog('Well Played');
  await press('Share');
  await dialog('Share');
  await press('Close');
  await press(/^Coach/);
  await expect(page.getByRole('list', { name: 'Your moves by grade' })).toBeVisible();
  await look('the review');
  await screen('#/stats', 'Statistics');
  await screen('#/timed', 'Timed');
}

for (const { tag, ...viewport } of [
  { width: 360, height: 640 },
  { width: 1440, height: 900, tag: '@long' },
]) {
  test(
    `at ${viewport.width} px, axe finds nothing and every control is 44 px`,
    { tag },
    async ({ page }) => {
      await page.setViewportSize(viewport);
      await chooseSpeed(page, 'instant');
      await tour(page, async (where) => expect.soft(await accessFaults(page), where).toEqual([]));
    },
  );
}

test(
  'with text at 200% and forced colours, all is in reach, and nothing runs off the side or shows through',
  { tag: '@long' },
  async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ forcedColors: 'active' });
    await chooseSpeed(page, 'instant');
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await tour(page, async (where) => {
      expect.soft((await overflowOf(page)).across, where).toBe(0);
      const sideways = await page
        .getByRole('dialog')
        .evaluateAll(
          (dialogs) => dialogs.filter((each) => each.scrollWidth > each.clientWidth).length,
        );
      expect.soft(sideways, where).toBe(0);
      const seeThrough = await page
        .locator('dialog, [role=dialog], .toast')
        .evaluateAll((boxes) =>
          boxes
            .map((box) => getComputedStyle(box).backgroundColor)
            .filter((colour) => colour.startsWith('rgba')),
        );
      expect.soft(seeThrough, where).toEqual([]);
    });
  },
);

test(
  'a Classic game is played to its end with only keys and the accessibility tree',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto('#/settings');
    await page.getByRole('radio', { name: /^normal/i }).press('ArrowLeft');
    await expect(page.getByRole('radio', { name: /^instant/i })).toBeChecked();
    await page.goto(`#/classic?seed=${SHORT_GAME}`);
    await expect(boardOf(page)).toBeVisible();
    await page.keyboard.press('ArrowDown');

    const log = page.getByRole('log', { name: 'Announcements' });
    // The warning of the last moves follows the move's own news.
    const heard = log
      .getByRole('paragraph')
      .filter({ hasNotText: /^Only [12] possible swap/ })
      .last();
    const focused = async () =>
      (await page.locator(':focus').ariaSnapshot()).match(/"([a-h][1-8]),/)[1];
    async function walkTo(cell) {
      const here = await focused();
      const [across, up] = [0, 1].map((part) => cell.charCodeAt(part) - here.charCodeAt(part));
      for (let step = 0; step < Math.abs(across); step++)
        await page.keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
      for (let step = 0; step < Math.abs(up); step++)
        await page.keyboard.press(up > 0 ? 'ArrowUp' : 'ArrowDown');
    }

    let points = 0;
    for (let said = ''; !said.includes('The game is over');) {
      await page.keyboard.press('m');
      await expect(heard).toHaveText(/^\d+ possible swap/);
      // The first in reading order, because that is what makes this seed's game short.
      const place = (cell) => (8 - cell[1]) * 8 + cell.charCodeAt(0);
      const [[, from, to]] = [
        ...(await heard.textContent()).matchAll(/(\w\d) to (\w\d) clears/g),
      ].sort((a, b) => place(a[1]) - place(b[1]) || place(a[2]) - place(b[2]));
      for (const cell of [from, to]) {
        await walkTo(cell);
        await page.keyboard.press('Enter');
      }
      await expect(heard).toHaveText(/^Cleared/);
      said = await heard.textContent();
      points += Number(said.match(/for ([\d,]+) points/)[1].replace(',', ''));
    }

    await expect(page.getByRole('dialog', { name: 'No Moves' })).toHaveAccessibleDescription(
      new RegExp(`^${points.toLocaleString('en')} ?points`),
    );
    const again = page.getByRole('button', { name: 'New game' });
    await expect(again).toBeFocused();
    await expect(again).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await waitForRest(page);
    expect([await readScore(page), await focused()]).toEqual([0, expect.any(String)]);
  },
);
