import type { Locator, Page } from '@playwright/test';
import { suggestMove } from '../../../../src/engine/hint';
import { parseCell } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { intentsOf } from '../../../../src/modes/battle/view';
import { cellOf, chooseSpeed, clickSwap, dragSwap, openGame } from '../../../e2e/support/board';
import { waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults, overflowOf, SIZES } from '../../../e2e/support/looks';
import { after, fightAt, handOf, withEnemies, withHero } from '../ui/positions';
import { buttonsIn, enter, expectShown, findRun, openAt } from './support';

const heading = (page: Page, name: string) => page.getByRole('heading', { name });

/** Damage numbers go on a timer, and axe cannot judge one that goes while it is looking. */
async function expectAccessible(page: Page, what: string): Promise<void> {
  await expect(page.locator('.layer > :is(b, [data-finisher])')).toHaveCount(0);
  expect(await accessFaults(page), what).toEqual([]);
}

async function expectToFitAndBeAccessible(page: Page, what: string): Promise<void> {
  for (const size of SIZES.toReversed()) {
    await page.setViewportSize(size);
    expect(await overflowOf(page), `${what} at ${size.width}`).toEqual({ across: 0, down: 0 });
    // The screen clips its effects, so something pushed off the side would not make it scroll.
    const astray = await page
      .locator('main :is(a, button)')
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.getBoundingClientRect().right > innerWidth)
          .map(({ textContent }) => textContent),
      );
    expect(astray, `${what} at ${size.width}`).toEqual([]);
  }
  await expectAccessible(page, what);
}

test('a run can be won, and its fights fit every size', { tag: '@long' }, async ({ page }) => {
  // Fifteen rooms, each played through the screen.
  test.slow();
  const run = findRun(
    'planner',
    'mage',
    ({ won, game }) => won && game.state.run.hero.hand.length === 5,
  );
  let game = battle.start(run.game.seed, 'mage');
  const positions = run.commands.map((command) => (game = playCommand(battle, game, command).game));
  const clutter = ({
    state: {
      run: { phase, hero },
      room,
    },
  }) =>
    phase === 'fighting'
      ? room.enemies.length * 10 + hero.hand.length * 3 + hero.statuses.length + hero.windows.length
      : 0;
  const fullest = positions.reduce((most, next) => (clutter(next) > clutter(most) ? next : most));

  await chooseSpeed(page, 'instant');
  await page.goto(`#/battle?seed=${game.seed}`);
  await heading(page, 'Choose your hero').waitFor();
  await page.getByRole('button', { name: /^Mage/ }).click();
  game = battle.start(game.seed, 'mage');
  await expectShown(page, game);
  await expectToFitAndBeAccessible(page, 'the first fight');

  for (const [index, command] of run.commands.entries()) {
    game = await enter(page, game, command);
    if (positions[index] === fullest) await expectToFitAndBeAccessible(page, 'the fullest fight');
  }
  await expect(heading(page, 'Victory')).toBeFocused();
  await expectToFitAndBeAccessible(page, 'victory');
  await page.getByRole('button', { name: 'New run' }).click();
  await expect(heading(page, 'Choose your hero')).toBeVisible();
});

test('a card stays put under the pointer', async ({ page }) => {
  await page.goto('#/battle');
  const card = page.getByRole('button', { name: /^Warrior/ });
  const before = await card.boundingBox();
  await card.hover();
  expect(await card.boundingBox()).toEqual(before);
});

test('a run can be lost', { tag: '@long' }, async ({ page }) => {
  const run = findRun('random', 'rogue', ({ game }) => game.outcome === 'defeat');
  let game = battle.start(run.game.seed, 'rogue');
  await chooseSpeed(page, 'instant');
  await openGame(page, `#/battle?seed=${game.seed}&class=rogue`);
  for (const command of run.commands) game = await enter(page, game, command);

  await expect(heading(page, 'Defeat')).toBeFocused();
  await expect(page.getByText(`The Rogue fell in`)).toBeVisible();
  await expectToFitAndBeAccessible(page, 'defeat');
});

const speechOf = (page: Page) =>
  page.getByRole('log', { name: 'Announcements' }).getByRole('paragraph');

/** Presses a key, and returns what a screen reader then says. */
async function ask(page: Page, key: string, answer: RegExp): Promise<string> {
  await page.keyboard.press(key);
  await expect(speechOf(page).last()).toHaveText(answer);
  return speechOf(page).last().innerText();
}

async function tabTo(page: Page, control: Locator): Promise<void> {
  const isFocused = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < 10 && !(await isFocused()); tabs++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}

test('a fight can be won with keys and the accessibility tree alone', async ({ page }) => {
  const said = speechOf(page);
  const won = heading(page, 'Change the board');
  const hearOrWin = (words: RegExp) =>
    expect(said.last().filter({ hasText: words }).or(won)).toBeVisible();

  await chooseSpeed(page, 'instant');
  await page.goto('#/battle?seed=keys');
  await expect(heading(page, 'Choose your hero')).toBeFocused();
  await tabTo(page, page.getByRole('button', { name: /^Warrior/ }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Warrior, / })).toBeVisible();
  expect(await ask(page, 'i', /^Target/)).toMatch(
    /, \d+ of \d+ health\. About to use \w+: It deals \d+ damage to you\./,
  );

  while (!(await won.isVisible())) {
    const abilities = (await ask(page, 'a', /^1: /)).split(/ (?=\d: )/);
    const pick = abilities.find((words) =>
      /Ready\. (Finishes|Advances|Opens)(?!.*Aimed)/.test(words),
    );
    if (pick) {
      await ask(page, pick[0], /Press again to cast/);
      await page.keyboard.press(pick[0]);
      await hearOrWin(/You cast/);
      if (await won.isVisible()) break;
    }
    const [, from, to] = /(\w\d) to (\w\d)/.exec(await ask(page, 'm', /possible swap/))!;
    await page.keyboard.press('t');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type(`${from} ${to}\n`);
    await hearOrWin(/^Cleared .* Turn \d+\./);
  }
  await expect(won).toBeFocused();
  const offer = page.getByLabel('Offers').getByRole('button').first();
  await expect(offer).toBeEnabled();
  await tabTo(page, offer);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Choose your path')).toBeFocused();
});

const GUSTY = withHero(withEnemies(fightAt('quarry'), { health: 900, maxHealth: 900 }), {
  hand: handOf('fire-bolt', 'wind-gust'),
});
const afterGustAt = (cell: string) =>
  after(GUSTY, { type: 'cast', ability: 'wind-gust', aim: parseCell(cell) });

test(
  'an ability can be aimed with keys and the accessibility tree alone',
  { tag: '@long' },
  async ({ page }) => {
    await openAt(page, GUSTY);
    await expect(
      page.getByRole('button', { name: /^Wind Gust.*Aimed at the board/ }),
    ).toBeVisible();
    await ask(page, '2', /Choose a row on the board for Wind Gust/);
    await expect(page.getByRole('gridcell', { name: /^a8/ })).toBeFocused();
    await expectToFitAndBeAccessible(page, 'aiming');
    await ask(page, 'ArrowDown', /^Wind Gust at row 7/);
    await ask(page, 'Escape', /^No longer aiming/);

    await ask(page, '2', /Choose a row/);
    await ask(page, 'ArrowDown', /^Wind Gust at row 6: .*Blasts 8 gems.*Press again to cast/);
    await expectToFitAndBeAccessible(page, 'an aim');
    await page.keyboard.press('Enter');
    await expect(speechOf(page).filter({ hasText: 'You cast Wind Gust' })).toBeAttached();
    await expectShown(page, afterGustAt('a6'));
  },
);

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a drag swaps nothing while aiming, and only a second tap casts', async ({ page }) => {
    await openAt(page, GUSTY);
    await page.getByRole('button', { name: /^Wind Gust/ }).tap();
    await dragSwap(page, suggestMove(battle, GUSTY)!);
    await page.getByRole('button', { name: 'Cancel' }).tap();
    await expectShown(page, GUSTY);

    await page.getByRole('button', { name: /^Wind Gust/ }).tap();
    await cellOf(page, 'd4').tap();
    await expect(page.getByRole('region', { name: 'Cast preview' })).toContainText('at row 4');
    await expectShown(page, GUSTY);
    await cellOf(page, 'd4').tap();
    await expect(speechOf(page).filter({ hasText: 'You cast Wind Gust' })).toBeAttached();
    await expectShown(page, afterGustAt('d4'));
  });
});

test('an enemy that is about to act at a reload acts exactly once', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const start = battle.start('reload', 'mage');
  const move = suggestMove(battle, start)!;
  const expected = playCommand(battle, start, { type: 'swap', move }).game;
  const [{ damage }] = intentsOf(start);
  expect(damage).toBeGreaterThan(0);
  expect(expected.state.run.hero.health).toBe(start.state.run.hero.health - damage);

  // With the clock in hand, the turn cannot get past the moment in question.
  await page.clock.install();
  await openGame(page, '#/battle?seed=reload&class=mage');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await clickSwap(page, move);
  while ((await page.locator('[data-state="resolving.refilling"]').count()) === 0) {
    await page.clock.runFor(50);
  }
  await expect(buttonsIn(page, 'Hero')).toHaveAccessibleName(
    new RegExp(`^Mage, ${start.state.run.hero.health} `),
  );
  await page.reload();
  await page.clock.resume();
  await expectShown(page, expected);

  await page.reload();
  await expectShown(page, expected);
});

test('the preview and every dialog are accessible', { tag: '@long' }, async ({ page }) => {
  await openGame(page, '#/battle?seed=a&class=mage');
  await page.keyboard.press('1');
  await expectToFitAndBeAccessible(page, 'the preview');
  await page.keyboard.press('1');
  await waitForRest(page);
  for (const [key, name] of Object.entries({
    b: 'Combo book',
    l: 'Log',
    k: 'Your hero',
    d: 'Enemies',
    g: 'Map',
  })) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expectAccessible(page, name);
    await page.keyboard.press('Escape');
  }
});
