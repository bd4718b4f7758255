import { previewText } from '../../../../src/modes/battle/text/preview';
import { battle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { handOf, previewCast } from '../../../../src/modes/battle/view';
import { waitForRest } from '../../../e2e/support/board';
import { test } from '../../../e2e/support/fixtures';
import { CROWDS, EMPTY_POOLS, withHero, withRoom } from '../ui/positions';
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
