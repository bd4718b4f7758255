import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { encounterCard, rewardCard } from '../../../src/content/text/offers';
import { eventually, wait } from '../../support/screen';
import { after, atReward, fightAt, nearlyWon } from './positions';
import { button, renderRun, settle } from './render-run';

const heading = (name) => screen.getByRole('heading', { name });

it('leads from a won fight through a reward and a path to the next', async () => {
  const { user, session } = renderRun(nearlyWon());
  await user.keyboard('11');
  await wait(5);
  expect(heading('Choose a reward')).toHaveFocus();
  expect(heading('Choose a reward')).toHaveAccessibleDescription(/You win the fight in 1 turn/);

  const won = session.game;
  await user.click(button(rewardCard(won.state, won.state.rewards[1]).name));
  await settle();
  expect(session.game).toEqual(after(won, { type: 'takeReward', index: 1 }));
  expect(heading('Choose your path')).toHaveFocus();

  const { name } = encounterCard(session.game.state.encounters[1], 3);
  await user.click(button(name));
  await settle();
  expect(heading(name)).toHaveFocus();
  expect(screen.getByRole('main')).toHaveTextContent('Fight 3 of 7 · Turn 1');
  expect(button('Fire Bolt')).toHaveAccessibleName(/Ready/);
});

it('does not let a second click on a reward choose the path as well', async () => {
  const game = atReward();
  const { user, session } = renderRun(game, { speed: 'normal' });
  await user.click(button(rewardCard(game.state, game.state.rewards[0]).name));
  await user.click(button(encounterCard(session.game.state.encounters[0], 3).name));
  await wait(2000);
  expect(session.game.state.run.phase).toBe('choosingEncounter');
});

it('ends in victory, with a link to the run and a way to start again', async () => {
  const { user, app } = renderRun(nearlyWon(CONTENT.stages.length));
  await user.keyboard('11');
  await wait(5);
  expect(heading('Victory')).toHaveFocus();
  expect(screen.getByRole('img', { name: '7 of 7 fights won' })).toBeInTheDocument();

  await user.click(button('Share this run'));
  const link = await eventually(() => screen.getByRole('textbox', { name: 'Link to this run' }));
  expect(link.value).toMatch(/mage/);
  await user.click(button('New run'));
  expect(app.newGame).toHaveBeenCalledOnce();
});

it('ends in defeat, and says where', () => {
  renderRun(after(fightAt('quarry', { fight: 4 }), { type: 'finish' }));
  expect(heading('Defeat')).toHaveFocus();
  expect(screen.getByText('The Mage fell in fight 4: The Quarry.')).toBeInTheDocument();
  expect(screen.getByRole('img', { name: '3 of 7 fights won' })).toBeInTheDocument();
});
