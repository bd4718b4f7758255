import type { Locator, Page } from '@playwright/test';
import { parseCell, printBoard } from '../../../../src/engine/notation';
import { battle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { cellOf, readBoard, waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/languages';
import { after, afterCasts, CROWDS, EMPTY_POOLS, fightAt, handOf } from '../ui/positions';
import { withEnemies, withHero, withRoom } from '../ui/positions';
import { atMap, FIRST_BOSS } from '../ui/rooms';
import { enter, openAt } from './support';

/** A row goes by the digit on the board's edge. */
const ROW = /\u2068[1-8]\u2069/;

const sturdy = (game) => withEnemies(game, { health: 900, maxHealth: 900 });

/** With nothing to cover what is to be seen: no hint by itself, and no card under the mouse. */
async function open(page: Page, game: BattleGame): Promise<void> {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Button only' }).dispatchEvent('click');
  await openAt(page, game);
  await page.mouse.move(0, 0);
  if (game.state.run.phase === 'fighting') await waitForRest(page);
}

test(
  'the fullest fight, with a tip and a hint',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await open(page, CROWDS['a Mage against three']);
    await page.getByRole('region', { name: 'Tip' }).waitFor();
    await expectWhole('fight-tip');
    await page.getByRole('button', { name: 'Got it' }).press('Enter');
    await expectWhole('fight');
    await page.keyboard.press('h');
    await page.getByRole('note', { name: 'Hint' }).waitFor();
    await expectWhole('fight-hint', { untranslated: ROW });
  },
);

test(
  'the fullest fight, with a preview and an aim',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await open(page, CROWDS['a Mage against three']);
    await page.keyboard.press('2');
    await page.getByRole('button', { name: 'Cast', exact: true }).waitFor();
    await expectWhole('fight-preview');
    await page.keyboard.press('4');
    await page.getByRole('button', { name: 'Cancel' }).waitFor();
    await expectWhole('fight-aiming');
    await page.keyboard.press('ArrowDown');
    await page.getByRole('button', { name: 'Cast', exact: true }).waitFor();
    await expectWhole('fight-aimed', { untranslated: ROW });
  },
);

test('five open combos', { tag: '@long' }, async ({ page, expectWhole }) => {
  await open(page, CROWDS['five open combos']);
  await page.getByRole('button', { name: 'Got it' }).press('Enter');
  await expectWhole('fight-combos');
});

test(
  'the longest names, a refusal and a fatal cast',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const mana = { ...EMPTY_POOLS, ember: 20 };
    const game = withEnemies(withHero(CROWDS['a Warrior against three'], { health: 1, mana }), {
      statuses: [{ id: 'thorns', stacks: 20 }],
    });
    await open(page, game);
    const preview = page.getByRole('region', { name: 'Cast preview' });
    await page
      .getByRole('button', { name: /needs \d+ \w+ mana/ })
      .first()
      .press('Enter');
    await expect(preview).toContainText('needs');
    await expectWhole('fight-refusal');
    await page
      .getByRole('button', { name: /kills you/ })
      .first()
      .press('Enter');
    await expect(preview).toContainText('kills you');
    await expectWhole('fight-fatal');
  },
);

test(
  'a range of damage, and a column about to be locked',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const start = sturdy(fightAt('frozen-quarry', { classId: 'warrior' }));
    await open(page, afterCasts(start, 'crushing-blow', 'slash'));
    await page.getByRole('button', { name: /^Shield Bash/ }).press('Enter');
    await expect(page.getByRole('region', { name: 'Enemies' })).toContainText(/\d+ to \d+/);
    await expectWhole('fight-range');
  },
);

test(
  'the buttons that a phone has no room for',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, fightAt('steam-vent'));
    await page.getByRole('button', { name: 'More', exact: true }).press('Enter');
    await page.getByRole('dialog').waitFor();
    await expectWhole('fight-more');
  },
);

test('the lesson', { tag: '@long' }, async ({ page, expectWhole }) => {
  const start = battle.start('layout', 'warrior');
  await open(page, withRoom(withHero(start, { mana: EMPTY_POOLS }), { turn: 2 }));
  await page.getByRole('region', { name: 'Tips' }).waitFor();
  await expectWhole('fight-lesson');
});

test('a finisher', { tag: '@long' }, async ({ page, expectWhole }) => {
  const primed = afterCasts(sturdy(fightAt('frozen-quarry')), 'fire-bolt', 'ice-shard');
  // It is placed as it begins, so it has to begin on the smaller screen.
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, withHero(primed, { overcharge: 4 }));
  await holdEffects(page);
  await page.keyboard.type('33');
  await page.locator('[data-finisher]').waitFor();
  // Popups lie over the fight's words on purpose.
  await page.locator('.layer > b').evaluateAll((popups) => popups.forEach((each) => each.remove()));
  await expectWhole('fight-finisher');
});

test('a boss’s title', { tag: '@long' }, async ({ page, expectWhole }) => {
  const game = atMap(FIRST_BOSS - 1);
  await open(page, game);
  await holdEffects(page);
  await enter(page, game, { type: 'travel', lane: 0 });
  await page.getByText('The boss of act 1', { exact: true }).waitFor();
  await expectWhole('fight-boss');
});

/** Finishers and popups go after a second or so, which is too soon to look at them. */
const holdEffects = (page: Page) =>
  page.evaluate(() => {
    const start = window.setTimeout;
    const held = (run, delay = 0) => start(run, delay > 1000 ? 600_000 : delay);
    Object.assign(window, { setTimeout: held });
  });

async function middleOf(element: Locator): Promise<number> {
  const { x, width } = (await element.boundingBox())!;
  return x + width / 2;
}

test('right to left, aims, hazards and popups are where they belong', async ({ page }) => {
  const start = withHero(sturdy(fightAt('frozen-quarry')), { hand: handOf('earthshaker') });
  const game = withRoom(start, { locks: [{ column: 7, turns: 2, owner: 1 }] });
  await open(page, game);
  await page.goto('?lang=ar-XB#/battle');
  await waitForRest(page);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  const expectOver = async (mark: string, subject: Locator) =>
    expect(await middleOf(page.locator(mark).first())).toBeCloseTo(await middleOf(subject), -1);
  await expectOver('.hazards .lock', cellOf(page, 'h8'));

  await page.keyboard.press('1');
  await page.keyboard.press('ArrowRight');
  await expect(cellOf(page, 'b8')).toBeFocused();
  await expectOver('.aiming svg.cover > rect', cellOf(page, 'b8'));

  await holdEffects(page);
  await page.keyboard.press('Enter');
  await expectOver('.layer .hit', page.locator('[data-combatant="1"]'));
  await waitForRest(page);
  const cast = after(game, { type: 'cast', ability: 'earthshaker', aim: parseCell('b8') });
  expect(await readBoard(page)).toBe(printBoard(cast.board));
});
