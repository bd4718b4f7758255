import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { t } from '../../../../src/platform/language/t';
import { find } from '../../../support/screen';
import { dialog } from './between-fights';
import { fightAt, withRoom, withRun } from './positions';
import { button, renderRun } from './render-run';
import { atShop, FIRST_BOSS, wonDownTo } from './rooms';

const header = () => screen.getByRole('heading', { level: 1 }).closest('header');

it('gives the act, the room, the gold, the turn and the depth of a fight', () => {
  const game = withRun(fightAt('quarry', { floor: FIRST_BOSS + 1 }), { gold: 57, depth: 2 });
  renderRun(game, {}, wonDownTo(1));
  expect(header()).toHaveTextContent(
    `The Quarry Act 2 · Room ${FIRST_BOSS + 2} 57 gold Turn 1 Depth 2`,
  );
  expect(header()).not.toHaveTextContent('Trial run');
});

it.each(['Map', 'Log', 'Special gems'])('keeps %s behind More, for a phone', async (name) => {
  const { user } = renderRun(fightAt('quarry'));
  await user.click(button('More'));
  expect(dialog('The Quarry')).toHaveTextContent(/Act 1 · Room 2.*Turn 1/);

  await user.click(button(name, within(dialog('The Quarry'))));
  expect(await find('dialog', name)).toBeInTheDocument();
  expect(screen.getAllByRole('dialog')).toHaveLength(1);
});

it('warns of rage', () => {
  renderRun(withRoom(fightAt('quarry'), { turn: CONTENT.stats.rageTurn + 1 }));
  expect(header()).toHaveTextContent('Rage +2');
});

it('names the act between fights', () => {
  renderRun(atShop(9));
  expect(header()).toHaveTextContent(
    `${t(CONTENT.acts[0].name)} Act 1 · Room 2 9 gold Combos Map Log`,
  );
});

it.each([
  [{ depth: 3 }, 'The Mage has not reached depth 3 yet'],
  [{ kit: 1 }, 'The Pyromancer kit is still locked'],
])('says that a run with %o earns a newcomer nothing, and the sheet says why', async (run, why) => {
  const { user } = renderRun(withRun(fightAt('quarry'), run));
  expect(header()).toHaveTextContent('Trial run');
  await user.keyboard('k');
  expect(dialog('Your hero')).toHaveTextContent(why);
});
