/** The keyboard's focus is never left on nothing. */
import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { THREE } from '../../support/positions';
import { button, cell, find, grid, renderApp, rest, wait } from '../../support/screen';

it('goes to the title when the menu turns into the list of keys, and back to Menu after it', async () => {
  const { user } = await renderApp('#/classic');
  await user.click(button('Menu'));
  await user.click(button('Keys'));
  expect(screen.getByRole('heading', { name: 'Keyboard shortcuts' })).toHaveFocus();
  await user.click(button('Resume'));
  expect(button('Menu')).toHaveFocus();
});

it('goes to the result of a game that ended under the menu, once the menu has closed', async () => {
  const { user, store } = await renderApp(`#/practice?board=${THREE}`);
  store.changeSettings({ speed: 'normal' });
  await user.click(cell('c2'));
  await user.click(cell('c1'));
  await user.keyboard('p');
  await find('dialog', 'Menu');
  await rest();
  const result = await find('dialog', 'No Moves');
  await wait(TIME_TO_SEE);
  expect(result).not.toContainElement(document.activeElement);
  await user.click(button('Resume'));
  expect(result).toContainElement(document.activeElement);
});

it('returns to the board when a result is undone', async () => {
  const { user } = await renderApp(`#/practice?board=${THREE}`);
  await user.click(cell('c2'));
  await user.click(cell('c1'));
  await rest();
  const result = await find('dialog', 'No Moves');
  await user.keyboard('u');
  await rest();
  expect(result).not.toBeInTheDocument();
  expect(grid()).toContainElement(document.activeElement);
});
