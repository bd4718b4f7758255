import { USUAL_LAWS } from '../../../../src/engine/laws';
import { EXAMPLE_TILES, recipesUnder } from '../../../../src/kit/help/recipes';
import { previewText } from '../../../../src/modes/battle/text/preview';
import { battle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { handOf, previewCast } from '../../../../src/modes/battle/view';
import { waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { afterCasts, CROWDS, EMPTY_POOLS, fightAt, withEnemies } from '../ui/positions';
import { withHero, withRoom } from '../ui/positions';
import { FIRST_BOSS } from '../ui/rooms';
import { coveredLabels } from './covered-labels';
import { expectReadable, openAt } from './support';

function wordiestKey(game: BattleGame): string {
  const lengths = handOf(game.state).map(({ id }) => previewText(previewCast(game, id)).length);
  return `${lengths.indexOf(Math.max(...lengths)) + 1}`;
}

for (const [index, [name, game]] of Object.entries(CROWDS).entries()) {
  const tag = index > 0 ? '@long' : [];
  test(`${name} can be read at every size, with its longest preview`, { tag }, async ({ page }) => {
    await openAt(page, game);
    await waitForRest(page);
    await page.getByRole('button', { name: 'Got it' }).click();
    await expectReadable(page, name, [wordiestKey(game)]);
  });
}

test('a label that covers another is found', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openAt(page, CROWDS['a Mage against three']);
  await waitForRest(page);
  await expect.poll(() => page.evaluate(coveredLabels)).toEqual([]);

  const intent = page.locator('.intent').first();
  await intent.evaluate(({ style }) => (style.translate = '0 1.5em'));
  expect(await page.evaluate(coveredLabels)).not.toEqual([]);
});

test('the longest tip on a tile leaves a combo in view', { tag: '@long' }, async ({ page }) => {
  const [{ face }] = recipesUnder(USUAL_LAWS).toSorted(
    (a, b) => b.effect.message.length - a.effect.message.length,
  );
  const sturdy = withEnemies(fightAt('steam-vent'), { health: 90, maxHealth: 90 });
  const game = afterCasts(sturdy, 'fire-bolt');
  const tile = { ...game.board[0]!, ...EXAMPLE_TILES[face.kind] };
  await page.setViewportSize({ width: 360, height: 640 });
  await openAt(page, { ...game, board: game.board.with(0, tile) });
  await page.getByRole('region', { name: 'Tip' }).waitFor();
  await expect(page.getByRole('button', { name: /^Elemental Burst/ })).toBeInViewport();
  await expectReadable(page, 'a tip on a tile');
});

test(
  'a tip, an aim and a hint can be read in the most crowded fight',
  { tag: '@long' },
  async ({ page }) => {
    const game = CROWDS['a Mage against three'];
    await openAt(page, game);
    await page.getByRole('region', { name: 'Tip' }).waitFor();
    await expectReadable(page, 'a tip');

    await page.keyboard.press(`${handOf(game.state).findIndex(({ aim }) => aim) + 1}`);
    await expectReadable(page, 'the call for an aim');
    await page.keyboard.press('ArrowDown');
    await page.getByRole('button', { name: 'Cast', exact: true }).waitFor();
    await expectReadable(page, 'an aim');

    await page.keyboard.press('h');
    await page.getByRole('note', { name: 'Hint' }).waitFor();
    await expectReadable(page, 'a hint');
  },
);

test('the lesson and the sheets can be read', { tag: '@long' }, async ({ page }) => {
  const start = battle.start('layout', 'warrior');
  await openAt(page, withRoom(withHero(start, { mana: EMPTY_POOLS }), { turn: 2 }));
  await page.getByRole('region', { name: 'Tips' }).waitFor();
  await expectReadable(page, 'the lesson', ['b', 'd']);
});

test('the widest boss stays inside the arena', { tag: '@long' }, async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openAt(page, fightAt('geode-heart', { floor: FIRST_BOSS }));
  const arena = (await page.locator('[data-arena]').boundingBox())!;
  const reach = await page
    .locator('[data-combatant="1"] svg > g')
    .evaluateAll((stones) => Math.max(...stones.map((each) => each.getBoundingClientRect().right)));
  expect(reach).toBeGreaterThan(arena.x);
  expect(reach).toBeLessThanOrEqual(arena.x + arena.width);
});

test('words about a cast hide no face and no gem on a short phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install({ time: 0 });
  const three = fightAt('cinder-nest', { classId: 'warrior' });
  await openAt(page, withEnemies(three, { health: 90, maxHealth: 90 }));
  await waitForRest(page);
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.type('11');
  await page.clock.runFor(100);
  const [status, note, enemy, board] = await Promise.all(
    ['.layer > :text-is("Weak")', '.layer > .opened', '[data-combatant="1"]', '[role=grid]'].map(
      async (each) => (await page.locator(each).first().boundingBox())!,
    ),
  );
  expect(status.y).toBeGreaterThan(enemy.y + enemy.height * 0.7);
  expect(note.y + note.height).toBeLessThan(board.y);
});
