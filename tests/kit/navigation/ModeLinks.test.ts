import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import ModeLinks from '../../../src/kit/navigation/ModeLinks.svelte';

const addresses = () => screen.getAllByRole('link').map((link) => link.getAttribute('href'));
const arcade = () => screen.getByRole('button', { name: 'Arcade' });

const ARCADE = ['#/classic', '#/zen', '#/timed'];

it('has five tabs, and every mode within two presses', async () => {
  render(ModeLinks, { layout: 'tabs', current: 'zen' });
  const ownTabs = ['#/expedition', '#/puzzles', '#/today', '#/battle'];
  expect(addresses()).toEqual(ownTabs);
  expect(screen.getByRole('button', { current: true, expanded: false })).toBe(arcade());

  await userEvent.click(arcade());

  expect(addresses()).toEqual([...ARCADE, ...ownTabs]);
  expect(screen.getByRole('link', { current: 'page' })).toHaveAccessibleName(/^Zen/);
});

it.each([
  ['a choice', () => userEvent.click(screen.getByRole('link', { name: /^Timed/ }))],
  ['a press elsewhere', () => userEvent.click(document.body)],
  ['a second press', () => userEvent.click(arcade())],
  ['a Tab past its end', () => userEvent.keyboard('{Tab}{Tab}{Tab}{Tab}')],
])('closes the Arcade after %s', async (_, act) => {
  render(ModeLinks, { layout: 'tabs' });
  await userEvent.click(arcade());
  await act();
  expect(arcade()).toHaveAttribute('aria-expanded', 'false');
});

it('gives the focus back to the tab on Escape', async () => {
  render(ModeLinks, { layout: 'tabs' });
  await userEvent.keyboard('{Tab}{Enter}{Tab}');
  expect(screen.getByRole('link', { name: /^Classic/ })).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  expect(screen.getByRole('button', { name: 'Arcade', expanded: false })).toHaveFocus();
});

it('lists all seven where there is room', () => {
  render(ModeLinks, { layout: 'list' });
  expect(addresses()).toEqual([...ARCADE, '#/today', '#/battle', '#/expedition', '#/puzzles']);
});
