import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { wait } from '../../../support/screen';
import { arriveAt, heading, offers } from './between-fights';
import { after, atReward, nearlyWon, withRoom } from './positions';
import { button, renderRun } from './render-run';
import { atCamp, atEvent, atMap, atShop, offerOf } from './rooms';

const openFight = () => screen.getAllByRole('button', { name: /^Fight: .*The way is open/ })[0];

it('leads from a won fight through a reward and the map to the next', async () => {
  const { user, session, press } = await arriveAt(nearlyWon(0));
  await user.keyboard('11');
  await wait(5);
  expect(heading('Change the board')).toHaveFocus();
  expect(heading('Change the board')).toHaveAccessibleDescription(/You won \d+ gold/);

  const won = session.game;
  await wait(TIME_TO_SEE);
  await user.click(offers()[1]);
  await wait(TIME_TO_SEE);
  expect(session.game).toEqual(after(won, { type: 'take', index: 1 }));
  expect(heading('Choose your path')).toHaveFocus();

  await wait(TIME_TO_SEE);
  await user.click(openFight());
  const { textContent: name } = screen.getByRole('heading', { level: 3 });
  await press('Go');
  expect(screen.getByRole('heading', { name })).toHaveFocus();
  expect(screen.getByRole('main')).toHaveTextContent(/Act 1 · Room 2 \d+ gold Turn 1/);
});

it.each(['normal', 'fast', 'instant'])(
  'does not let more clicks after a reward choose the path as well, at %s speed',
  async (speed) => {
    const { user, session } = await arriveAt(atReward(0), { speed });
    await user.click(offers()[0]);
    await wait(300);
    await user.dblClick(openFight());
    await wait(2000);
    expect(session.game.state.run.phase).toBe('choosingRoute');
  },
);

it('takes no reward from taps that go on through the winning move, until they pause', async () => {
  const { user, session } = renderRun(nearlyWon());
  await user.keyboard('1');
  await user.click(button('Cast'));
  await wait(5);
  const [card] = offers();
  for (let tap = 0; tap < 15; tap++) {
    await wait(200);
    await user.click(card);
  }
  expect(card).toHaveAttribute('aria-disabled', 'true');
  expect(session.game.state.run.phase).toBe('choosingReward');

  await wait(600);
  await user.click(card);
  expect(session.game.state.run.phase).toBe('choosingRoute');
});

it('previews an ability for as long as its key is held, and casts nothing', async () => {
  const { user, session } = renderRun(nearlyWon());
  await user.keyboard('{1>6/}');
  expect(screen.getByRole('region', { name: 'Cast preview' })).toBeInTheDocument();
  expect(session.game.state.room.casts).toBe(0);
});

const atBargain = () =>
  withRoom(atEvent('sealed-coffer'), { offers: [offerOf('relic', 'jade-sieve')] });

it.each([
  ['battle-camp', atCamp(), /A camp gives one thing/, 'Move on'],
  ['battle-shop', atShop(0), /costs less if you trade/, 'Leave'],
  ['battle-price', atBargain(), /drawback lasts the whole run/, 'Walk on'],
])('gives the tip %s until the player has acted on it', async (id, game, text, leave) => {
  const { app, press } = await arriveAt(game);
  expect(screen.getByRole('note', { name: 'Tip' })).toHaveTextContent(text);
  expect(app.store.changeSettings).not.toHaveBeenCalled();

  await press(leave);
  expect(app.store.changeSettings).toHaveBeenCalledWith({ seen: [id] });
  expect(screen.getByRole('note', { name: 'Tip' })).toHaveTextContent(/Lost health stays lost/);
});

it('gives no tip twice', () => {
  renderRun(atMap(), { seen: ['battle-map'] });
  expect(screen.queryByRole('note')).toBeNull();
});
