import type { Page } from '@playwright/test';
import { briefLines } from '../../src/content/text/preview';
import { battle } from '../../src/modes/battle';
import { previewCast } from '../../src/modes/battle-view';
import type { BattleGame } from '../../src/rules/combat/state';
import { DATABASE_NAME, STORE_NAME } from '../../src/storage/database';
import { wrap } from '../../src/storage/format';
import { newSave } from '../../src/storage/saved-game';
import { atReward, changed, CROWDS, fightAt, withHero } from '../ui/battle/positions';
import { chooseSpeed, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { overflowOf, SIZES } from './support/looks';

/** These may scroll, but only down. The last is a desktop window at 400% zoom. */
const CRAMPED = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 320, height: 256 },
];

/** Stores a position as the run in progress, and opens it. */
async function openAt(page: Page, game: BattleGame): Promise<void> {
  await chooseSpeed(page, 'instant');
  const save = newSave('layout', game, { setup: game.state.hero.kind, ranked: false });
  await page.evaluate(
    ([database, store, record]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          transaction.objectStore(store).put(record, 'battle');
          transaction.oncomplete = resolve;
        };
      }),
    [DATABASE_NAME, STORE_NAME, { ...wrap(save), revision: 'layout' }] as const,
  );
  await page.goto('#/battle');
  await page.locator(`[data-phase="${game.state.run.phase}"]`).waitFor();
}

/** Runs in the page. Text that is under 12 px, cut off, out of its button, or on top of something. */
function textFaults(): string[] {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main')!;
  const board = root.querySelector('[role="grid"]')?.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const across = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const within = (a, b) => across(a, b) && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

  const faults: string[] = [];
  const lines: { text: string; box: object }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement!;
    const text = walker.currentNode.textContent!.trim();
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!text || !isShown || element.closest('.unseen')) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) faults.push(`${size} px: ${text}`);
    // The wide screen's log lets its oldest lines slide out of view.
    if (element.closest('.latest')) continue;

    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      const middle = top + height / 2;
      const box = { left, right, top: middle - size * 0.42, bottom: middle + size * 0.42 };
      const holder = element.closest('button, section')?.getBoundingClientRect();
      const fits = element.closest('.tag') ? across : within;
      if (holder && !fits(box, holder)) faults.push(`spills: ${text}`);
      for (let outer = element; outer !== root; outer = outer.parentElement!) {
        const clips = /hidden|clip/.test(getComputedStyle(outer).overflowX);
        if (clips && !within(box, outer.getBoundingClientRect())) faults.push(`cut off: ${text}`);
      }
      if (board && !element.closest('.board') && overlap(box, board))
        faults.push(`on the board: ${text}`);
      for (const other of lines)
        if (overlap(box, other.box)) faults.push(`${text} on ${other.text}`);
      lines.push({ text, box });
    }
  }
  const parts = [...root.querySelectorAll('.fight > *')].map((part) =>
    part.getBoundingClientRect(),
  );
  if (parts.some((part, at) => parts.slice(0, at).some((other) => overlap(part, other)))) {
    faults.push('two parts of the fight overlap');
  }
  return faults;
}

/** Looks at the screen as it is, and at what each key opens. */
async function expectReadable(page: Page, what: string, keys: readonly string[] = []) {
  for (const size of [...SIZES, ...CRAMPED]) {
    await page.setViewportSize(size);
    for (const key of [null, ...keys]) {
      if (key) await page.keyboard.press(key);
      const where = `${what} at ${size.width}×${size.height}, key ${key}`;
      const { across, down } = await overflowOf(page);
      const faults = await page.evaluate(textFaults);
      if (across > 0 || (down > 0 && SIZES.includes(size)))
        faults.push(`scrolls ${across}, ${down}`);
      expect.soft(faults, where).toEqual([]);
      if (key) await page.keyboard.press('Escape');
    }
  }
}

function wordiestKey(game: BattleGame): string {
  const lengths = game.state.hero.hand.map(
    ({ id }) => briefLines(previewCast(game, id)).join().length,
  );
  return `${lengths.indexOf(Math.max(...lengths)) + 1}`;
}

for (const [name, game] of Object.entries(CROWDS)) {
  test(`${name} can be read at every size, with its longest preview`, async ({ page }) => {
    await openAt(page, game);
    await waitForRest(page);
    await expectReadable(page, name, [wordiestKey(game)]);
  });
}

test('the lesson, the sheets and the screens between fights can be read', async ({ page }) => {
  await page.goto('#/battle');
  await page.getByRole('heading', { name: 'Choose your hero' }).waitFor();
  await expectReadable(page, 'the class choice');

  const start = battle.start('layout', 'warrior');
  await openAt(
    page,
    changed(withHero(start, { mana: { ember: 0, spark: 0, tide: 0 } }), { turn: 2 }),
  );
  await page.getByRole('region', { name: 'Tips' }).waitFor();
  await expectReadable(page, 'the lesson', ['b', 'd']);

  await openAt(page, atReward());
  await expectReadable(page, 'the rewards');
  await page.locator('[aria-label="Choices"] > button').first().click();
  await page.getByRole('heading', { name: 'Choose your path' }).waitFor();
  await expectReadable(page, 'the paths');

  const doomed = withHero(fightAt('cinder-nest'), { health: 1 });
  await openAt(page, changed(doomed, { target: 2 }));
  await waitForRest(page);
  // The Urchin's thorns end the run.
  for (const key of '11') await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Defeat' }).waitFor();
  await expectReadable(page, 'the ending');
});
