import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { depthText, traitText } from '../../../../src/modes/battle/text/entries';
import { comboBook } from '../../../../src/modes/battle/text/offers';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { dialog } from './between-fights';
import { afterCasts, fightAt, withEnemies, withHero, withRelics, withRun } from './positions';
import { button, renderRun, settle } from './render-run';

const START = withEnemies(fightAt('quarry'), { health: 90, maxHealth: 90 });

it('lists every recipe in the combo book, with the open one first', async () => {
  const { user } = renderRun(afterCasts(START, 'fire-bolt', 'ice-shard'));
  await user.click(button('Combos'));
  const pages = within(dialog('Combo book')).getAllByRole('article');
  expect(pages).toHaveLength(comboBook('mage', []).length);
  expect(pages[0]).toHaveTextContent(/^Elemental Burst.*66%.*Next: Lightning on Basalt Brute/);
  expect(pages.at(-1)).toHaveTextContent('Still to learn:');
  expect(dialog('Combo book')).toHaveTextContent('“Make a chain of 2” is a feat');

  await user.click(button('Close'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('explains the sum behind a hit in the log', async () => {
  const { user } = renderRun(afterCasts(START, 'fire-bolt', 'ice-shard'));
  await user.keyboard('33');
  await settle();
  await user.keyboard('l');
  expect(dialog('Log')).toHaveTextContent(
    /from Lightning\. The sum: Lightning \d+, .*Elemental Burst ×2/,
  );
});

it("explains the hero's statuses, abilities and relics", async () => {
  const { user } = renderRun(withHero(START, { block: 3, statuses: [{ id: 'weak', stacks: 2 }] }));
  await user.click(button('Mage'));
  for (const words of [
    'Stops the next 3 damage',
    'Weak. You deal',
    'Ice Shard.',
    'Focusing Lens.',
  ]) {
    expect(dialog('Your hero')).toHaveTextContent(words);
  }
});

it("gives each relic's count, and the handicaps of the depth", async () => {
  const counting = CONTENT.relics.find(({ triggers }) => triggers[0].counter?.every > 1);
  const game = withHero(withRelics(START, counting.id), { counters: { [counting.id]: 1 } });
  const { user } = renderRun(withRun(game, { depth: 2 }));
  await user.keyboard('k');
  const [first, second, third] = CONTENT.depths.map((depth) => depthText(depth).text);
  for (const words of [`So far: 1 of ${counting.triggers[0].counter.every}.`, first, second]) {
    expect(dialog('Your hero')).toHaveTextContent(words);
  }
  expect(dialog('Your hero')).not.toHaveTextContent(third);
});

it("explains each enemy's next move and traits", async () => {
  const { user } = renderRun(fightAt('tide-pool'));
  await user.keyboard('d');
  const [urchin] = within(dialog('Enemies')).getAllByRole('article');
  expect(urchin).toHaveTextContent('Next move.');
  expect(urchin).toHaveTextContent(traitText(entry(CONTENT.enemies, 'urchin').traits[0]).text);
});

it('casts nothing from keys pressed while it is open', async () => {
  const { user, session } = renderRun(START);
  await user.keyboard('b11');
  expect(session.game).toBe(START);
});
