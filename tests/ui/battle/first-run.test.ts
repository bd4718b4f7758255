import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { battle } from '../../../src/modes/battle';
import { lessonFor } from '../../../src/ui/battle/fight/lesson';
import { find, renderApp } from '../../support/screen';
import { afterCasts, FULL_POOLS, withHero } from './positions';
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

  expect(lessonFor(drained.state)).toMatch(`gems: ${second.name} needs ${second.cost}`);
  expect(lessonFor(opened.state)).toMatch(`Cast ${second.name} to carry on`);
  expect(lessonFor(afterCasts(start, ...abilities).state)).toMatch('Now win the fight.');
});
