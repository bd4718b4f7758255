import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { combosInHand, idsInHand } from '../../../../src/modes/battle/rules/rulebook';
import { t } from '../../../../src/platform/language/t';
import { find, reload, renderApp, shownBoard } from '../../../support/screen';
import { withRoom } from './positions';
import { renderRun } from './render-run';

const DEALT = /^You were dealt/;

it('names the combos that were dealt, and opens their recipes', async () => {
  const game = battle.start('dealt', 'rogue 0 3');
  const { user } = renderRun(game);
  const note = screen.getByRole('button', { name: DEALT });
  for (const { name } of combosInHand(CONTENT, 'rogue', idsInHand(game.state.run.hero)))
    expect(note).toHaveTextContent(t(name));

  await user.click(note);
  expect(screen.getByRole('dialog', { name: 'Combo book' })).toBeInTheDocument();
});

it.each([
  ['a fixed kit', battle.start('dealt', 'rogue')],
  ['a later turn', withRoom(battle.start('dealt', 'rogue 0 3'), { turn: 2 })],
])('says nothing of a deal with %s', (_, game) => {
  renderRun(game);
  expect(screen.queryByRole('button', { name: DEALT })).toBeNull();
});

it.each(['#/battle?class=mage&kit=3', '#/battle', ''])(
  'is not dealt again before the first move, on a reload at "%s"',
  async (hash) => {
    // The board comes from the same seed, so it shows a new deal even if the combos come up again.
    const deal = async () => [(await find('button', DEALT)).textContent, shownBoard()];
    const { store } = await renderApp('#/battle?class=mage&kit=3');
    const first = await deal();
    await reload(store, hash);
    expect(await deal()).toEqual(first);
  },
);
