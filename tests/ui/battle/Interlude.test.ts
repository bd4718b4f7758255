import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { encounterCard, rewardCard } from '../../../src/content/text/offers';
import { TIME_TO_SEE } from '../../../src/ui/input/Arrival.svelte';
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
  await wait(TIME_TO_SEE);
  await user.click(button(rewardCard(won.state, won.state.rewards[1]).name));
  await settle();
  expect(session.game).toEqual(after(won, { type: 'takeReward', index: 1 }));
  expect(heading('Choose your path')).toHaveFocus();

  const { name } = encounterCard(session.game.state.encounters[1], 3);
  await wait(TIME_TO_SEE);
  await user.click(button(name));
  await settle();
  expect(heading(name)).toHaveFocus();
  expect(screen.getByRole('main')).toHaveTextContent('Fight 3 of 7 · Turn 1');
  expect(button('Fire Bolt')).toHaveAccessibleName(/Ready/);
});

it.each(['normal', 'fast', 'instant'])(
  'does not let a second click on a reward choose the path as well, at %s speed',
  async (speed) => {
    const game = atReward();
    const { user, session } = renderRun(game, { speed });
    await wait(TIME_TO_SEE);
    await user.click(button(rewardCard(game.state, game.state.rewards[0]).name));
    await wait(300);
    await user.click(button(encounterCard(session.game.state.encounters[0], 3).name));
    await wait(2000);
    expect(session.game.state.run.phase).toBe('choosingEncounter');
  },
);

it('takes no reward from taps that go on through the winning move, until they pause', async () => {
  const { user, session } = renderRun(nearlyWon());
  await user.keyboard('1');
  await user.click(button('Cast'));
  await wait(5);
  const card = button(rewardCard(session.game.state, session.game.state.rewards[0]).name);
  for (let tap = 0; tap < 15; tap++) {
    await wait(200);
    await user.click(card);
  }
  expect(card).toHaveAttribute('aria-disabled', 'true');
  expect(session.game.state.run.phase).toBe('choosingReward');

  await wait(600);
  await user.click(card);
  expect(session.game.state.run.phase).toBe('choosingEncounter');
});

it('previews an ability for as long as its key is held, and casts nothing', async () => {
  const { user, session } = renderRun(nearlyWon());
  await user.keyboard('{1>6/}');
  expect(screen.getByRole('region', { name: 'Cast preview' })).toBeInTheDocument();
  expect(session.game.state.hasCast).toBe(false);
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
  expect(app.send).not.toHaveBeenCalled();
  await wait(2000);
  await user.click(button('New run'));
  expect(app.send).toHaveBeenCalledExactlyOnceWith({ type: 'NEW_GAME', answers: {} });
});

it('offers each class from an ending, for a run that starts at once', async () => {
  const { user, app } = renderRun(after(fightAt('quarry', { fight: 4 }), { type: 'finish' }));
  await wait(TIME_TO_SEE);
  await user.click(button('Rogue'));
  expect(app.send).toHaveBeenCalledWith({ type: 'NEW_GAME', answers: { setup: 'rogue' } });
});

it('ends in defeat, and says where', () => {
  renderRun(after(fightAt('quarry', { fight: 4 }), { type: 'finish' }));
  expect(heading('Defeat')).toHaveFocus();
  expect(screen.getByText('The Mage fell in fight 4: The Quarry.')).toBeInTheDocument();
  expect(screen.getByRole('img', { name: '3 of 7 fights won' })).toBeInTheDocument();
});
