/** Play goes on after any dialog, even if the garbage was collected while it was open. */
import { legalMoves } from '../../src/engine/moves';
import { parseBoard } from '../../src/engine/notation';
import { battle } from '../../src/modes/battle/rules/mode';
import { openAt } from '../modes/battle/e2e/support';
import { withEnemies, withHero } from '../modes/battle/ui/positions';
import { chooseSpeed, openGame, playMove, playMoves, readBoard } from './support/board';
import { expect, test } from './support/fixtures';

test.use({ reducedMotion: 'no-preference' });

const press = (page, name) => page.getByRole('button', { name }).last().click();

/** `open` is a key, or the buttons to press in turn. */
async function linger(page, title, open) {
  if (typeof open === 'string') await page.keyboard.press(open);
  else for (const name of open) await press(page, name);
  const dialog = page.getByRole('dialog', { name: title });
  await expect(dialog).toBeVisible();
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation instanceof CSSAnimation),
  );
  const browser = await page.context().newCDPSession(page);
  await browser.send('HeapProfiler.collectGarbage');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

/** The controls that a press at their centre would miss. */
const deafControls = (page) =>
  page.locator('main :is(button, [role=gridcell]):visible').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return hit?.closest('main') && hit.closest('button, [role=gridcell]')
        ? []
        : control.outerHTML;
    }),
  );

test('a board answers after each of its dialogs', { tag: '@long' }, async ({ page }) => {
  async function expectPlayToGoOn(title) {
    await playMoves(page, 1);
    expect(await deafControls(page), title).toEqual([]);
  }

  await chooseSpeed(page, 'fast');
  await openGame(page, '#/zen?seed=linger');
  await playMoves(page, 1);
  for (const [title, open] of [
    ['Menu', ['Menu']],
    ['Keyboard shortcuts', '?'],
    ['Start a new game?', ['Menu', 'New game']],
    ['Type a move', 't'],
    ['Finish this game?', ['Finish']],
  ]) {
    await linger(page, title, open);
    await expectPlayToGoOn(title);
  }

  for (const [title, button] of [
    ['Coach', /^Coach/],
    ['Share', 'Share'],
  ]) {
    for (const name of ['Finish', 'Finish game']) await press(page, name);
    await linger(page, title, [button]);
    await press(page, 'New game');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectPlayToGoOn(title);
  }
});

test('a fight answers after each of its dialogs', { tag: '@long' }, async ({ page }) => {
  const health = async () =>
    /(\d+) of \d+ health/.exec(
      await page.getByRole('button', { name: /^Warrior, / }).ariaSnapshot(),
    )[1];

  /** A blow that hurts the hero shakes the whole screen. */
  async function takeABlow() {
    const before = await health();
    do await playMove(page, legalMoves(parseBoard(await readBoard(page)))[0]);
    while ((await health()) === before);
  }

  await page.setViewportSize({ width: 1440, height: 900 });
  // Both sides must outlast all the blows.
  const sturdy = { health: 999, maxHealth: 999 };
  await openAt(
    page,
    withEnemies(withHero(battle.start('linger', 'warrior'), sturdy), sturdy),
    'fast',
  );
  await press(page, /^Skip/);
  await takeABlow();
  for (const [title, key] of [
    ['Menu', 'p'],
    ['Keyboard shortcuts', '?'],
    ['Type a move', 't'],
    [/^Combo/, 'b'],
    [/log/i, 'l'],
    [/hero/i, 'k'],
    [/enem/i, 'd'],
    [/map/i, 'g'],
  ]) {
    await linger(page, title, key);
    await takeABlow();
    expect(await deafControls(page), `${title}`).toEqual([]);
  }
});

test('the whole menu is in view on a phone that is held sideways', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, '#/classic');
  await press(page, 'Menu');

  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu.getByRole('link', { name: 'Help' })).toBeInViewport({ ratio: 1 });
});
