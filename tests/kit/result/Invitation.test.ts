import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { printMove } from '../../../src/engine/notation';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { printLink } from '../../../src/platform/links/link';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { playedGame } from '../../platform/links/games';
import { DEAD } from '../../support/positions';
import { button, eventually, find, goTo, playFirstMove, reload } from '../../support/screen';
import { renderApp, rest, shownScore, swap, wait } from '../../support/screen';

const invitation = () => screen.queryByRole('link', { name: /^Try the Expedition/ });

async function finishZen(user) {
  await playFirstMove(user);
  await user.click(button('Finish'));
  await user.click(await find('button', 'Finish game'));
  await rest();
  await find('dialog', 'Well Played');
}

it('leads from the first result to level 1, and leaves the focus on playing again', async () => {
  const { user } = await renderApp('#/zen');
  await finishZen(user);
  expect(button('New game')).toHaveFocus();
  expect(invitation()).toHaveAccessibleName(/250 short levels/);
  expect(invitation()).toHaveAttribute('aria-disabled', 'true');

  await wait(TIME_TO_SEE);
  await user.click(invitation());
  expect(await find('heading', /^Level 1:/)).toBeVisible();
});

it('is still there after a reload, but not on the next result', async () => {
  const { user, store } = await renderApp('#/zen');
  await finishZen(user);
  await reload(store);
  await find('dialog', 'Well Played');
  expect(invitation()).toBeVisible();

  await wait(TIME_TO_SEE);
  await user.click(button('New game'));
  await eventually(() => expect(shownScore()).toBe(0));
  await finishZen(user);
  expect(invitation()).toBeNull();
});

it.each([
  ['finished', { 'games:expedition': 1 }, []],
  ['begun', {}, ['level:order']],
])('is not shown to a player who has %s a level', async (_, totals, seen) => {
  const { user, store } = await renderApp('#/zen');
  store.addToProfile({ ...EMPTY_PROFILE, totals });
  store.changeSettings({ seen });
  await finishZen(user);
  expect(invitation()).toBeNull();
});

it("waits through Practice and a challenge for a game of the player's own", async () => {
  const { user } = await renderApp(`#/practice?board=${DEAD}`);
  await find('dialog', 'No Moves');
  expect(invitation()).toBeNull();

  const { record } = await playedGame('zen', 'sent', { moves: 1 });
  await goTo(printLink('challenge', record));
  await swap(user, printMove(record.commands[0].move));
  await eventually(() => screen.getByRole('dialog'));
  expect(invitation()).toBeNull();

  await goTo('#/zen');
  await finishZen(user);
  expect(invitation()).toBeVisible();
});
