/** A play screen shows only what its mode needs. */
import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, find, inDialog, renderApp } from '../../support/screen';

async function open(address) {
  const app = await renderApp(address);
  await find('grid', 'Board');
  return app;
}

it.each([
  '#/classic',
  '#/daily',
  '#/expedition?level=1',
  '#/puzzle?number=1',
  '#/battle?class=mage',
])('%s has Mute in its header, and nothing to pause', async (address) => {
  const { user } = await open(address);
  expect(button('Mute').closest('header')).toContainElement(button('Menu'));
  expect(screen.queryByRole('button', { name: 'Pause' })).toBeNull();

  await user.click(button('Menu'));
  await user.click((await inDialog('Menu')).getByRole('button', { name: 'Keys' }));
  expect(screen.getByText('Open or close the menu')).toBeInTheDocument();
});

it('leads from Classic to Timed, which can be paused', async () => {
  const { user } = await open('#/classic');
  const modes = within(screen.getByRole('navigation', { name: 'Arcade' }));
  await user.click(modes.getByRole('link', { name: 'Timed' }));
  await user.click(await find('button', 'Pause'));
  expect(await find('dialog', 'Paused')).toBeInTheDocument();
});

it.each([
  ['#/classic', true],
  ['#/expedition?level=1', false],
  ['#/puzzle?number=1', false],
])('%s has the logo and the list of modes: %s', async (address, hasThem) => {
  await open(address);
  expect(!!screen.queryByRole('img', { name: 'GemMatch' })).toBe(hasThem);
  expect(!!screen.queryByText('Two minutes on the clock')).toBe(hasThem);
});
