import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { battle } from '../../../src/modes/battle';
import { lessonFor } from '../../../src/ui/battle/fight/lesson';
import { BOARD } from '../../rules/combat/arena';
import { find, renderApp } from '../../support/screen';
import { afterCasts, changed, FULL_POOLS, withHero } from './positions';
import { button, settle } from './render-run';

const tips = () => screen.queryByRole('region', { name: 'Tips' });

it('offers each class and the other modes, then starts the run', async () => {
  const { user } = await renderApp('#/battle');
  expect(screen.getByRole('heading', { name: 'Choose your hero' })).toHaveFocus();
  expect(button('Mage')).toHaveTextContent('Elemental Burst');
  expect(button('Rogue')).toHaveTextContent('Assassinate');
  expect(screen.getByRole('link', { name: 'Classic' })).toHaveAttribute('href', '#/classic');

  await user.click(button('Warrior'));
  expect(await find('button', /^Shield Bash/)).toBeInTheDocument();
});

it('prompts through the first fight until told to skip', async () => {
  const { user, vault } = await renderApp('#/battle?class=mage&seed=a');
  expect(tips()).toHaveTextContent('Press Fire Bolt to see what it will do.');
  await user.keyboard('11');
  await settle();
  expect(tips()).toHaveTextContent(/swap/i);

  await user.click(button('Skip tips'));
  expect(tips()).toBeNull();
  expect(vault.getSnapshot().settings.seen).toContain('battle');
});

it.each(CONTENT.classes)('walks the $name through a first combo', ({ id }) => {
  const [{ steps }] = CONTENT.combos.filter(({ classes }) => classes.includes(id));
  const abilities = steps.map(({ ability }) => ability);
  const second = CONTENT.abilities.find((ability) => ability.id === abilities[1]);
  const start = withHero(battle.start('a', id), { mana: FULL_POOLS });
  const opened = afterCasts(start, abilities[0]);
  const drained = withHero(opened, { mana: { ember: 0, spark: 0, tide: 0 } });

  expect(lessonFor(drained)).toMatch(`${second.name} needs ${second.cost}`);
  expect(lessonFor(opened)).toMatch(`Cast ${second.name} to carry on`);
  expect(lessonFor(afterCasts(start, ...abilities))).toMatch('Now win the fight.');
});

it('asks for gems only if a swap can match them', () => {
  const start = withHero(battle.start('a', 'mage'), { mana: { ember: 0, spark: 0, tide: 0 } });
  const open = { ...start, board: BOARD };
  const locks = [0, 1, 2, 3, 4, 5].map((column) => ({ column, turns: 2, owner: 1 }));
  expect(lessonFor(open)).toMatch('Match red or orange gems: Fire Bolt needs');
  expect(lessonFor(changed(open, { locks }))).toMatch('no red or orange gems line up yet');
});

it('does not urge the player on with a combo that cannot be finished', () => {
  const opened = afterCasts(withHero(battle.start('a', 'mage'), { mana: FULL_POOLS }), 'fire-bolt');
  const windows = opened.state.hero.windows.map((window) => ({ ...window, turnsLeft: 1 }));
  expect(lessonFor(withHero(opened, { windows }))).not.toMatch('Ice Shard');
});
