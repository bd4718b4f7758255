import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { comboBook } from '../../../src/content/text/offers';
import { afterCasts, fightAt, withEnemies, withHero } from './positions';
import { button, renderRun, settle } from './render-run';

const START = withEnemies(fightAt('quarry'), { health: 90, maxHealth: 90 });
const dialog = (name) => screen.getByRole('dialog', { name });

it('lists every recipe in the combo book, with the open one first', async () => {
  const { user } = renderRun(afterCasts(START, 'fire-bolt', 'ice-shard'));
  await user.click(button('Combos'));
  const pages = within(dialog('Combo book')).getAllByRole('article');
  expect(pages).toHaveLength(comboBook('mage').length);
  expect(pages[0]).toHaveTextContent(/^Elemental Burst.*66%.*Next: Lightning on the same target/);
  expect(pages.at(-1)).toHaveTextContent('Still to learn:');

  await user.click(button('Close'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('explains the sum behind a hit in the log', async () => {
  const { user } = renderRun(afterCasts(START, 'fire-bolt', 'ice-shard'));
  await user.keyboard('33');
  await settle();
  await user.keyboard('l');
  expect(dialog('Log')).toHaveTextContent(/from Lightning \(\d+ Lightning, .*×2 Elemental Burst/);
});

it("explains the hero's statuses, abilities and relics", async () => {
  const { user } = renderRun(withHero(START, { block: 3, statuses: [{ id: 'weak', stacks: 2 }] }));
  await user.click(button('Mage'));
  for (const words of ['Stops the next 3 damage', 'Weak. Deals', 'Ice Shard.', 'Focusing Lens.']) {
    expect(dialog('Your hero')).toHaveTextContent(words);
  }
});

it('casts nothing from keys pressed while it is open', async () => {
  const { user, session } = renderRun(START);
  await user.keyboard('b11');
  expect(session.game).toBe(START);
});
