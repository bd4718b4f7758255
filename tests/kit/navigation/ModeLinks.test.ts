import { render, screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import ModeLinks from '../../../src/kit/navigation/ModeLinks.svelte';
import ModeSwitch from '../../../src/kit/navigation/ModeSwitch.svelte';

const addresses = () => screen.getAllByRole('link').map((link) => link.getAttribute('href'));

const ARCADE = ['#/classic', '#/zen', '#/timed'];

const OWN_TABS = ['#/expedition', '#/puzzles', '#/today', '#/battle'];

it('has five tabs, of which the first opens Classic', () => {
  render(ModeLinks, { layout: 'tabs', current: 'battle' });
  expect(addresses()).toEqual(['#/classic', ...OWN_TABS]);
  expect(screen.getByRole('link', { current: 'page' })).toHaveAccessibleName('Battle');
});

it('does not leave Zen when its own tab is pressed', () => {
  render(ModeLinks, { layout: 'tabs', current: 'zen' });
  expect(addresses()).toEqual(['#/zen', ...OWN_TABS]);
  expect(screen.getByRole('link', { current: true })).toHaveAccessibleName('Arcade');
});

it('has a switch between the modes that share the first tab', () => {
  render(ModeSwitch, { current: 'zen' });
  expect(screen.getByRole('navigation')).toHaveAccessibleName('Arcade');
  expect(addresses()).toEqual(ARCADE);
  expect(screen.getByRole('link', { current: 'page' })).toHaveAccessibleName('Zen');
});

it('lists all seven where there is room', () => {
  render(ModeLinks, { layout: 'list' });
  expect(addresses()).toEqual([...ARCADE, '#/today', '#/battle', '#/expedition', '#/puzzles']);
});
