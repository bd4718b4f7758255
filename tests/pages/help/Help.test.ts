import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { beforeAll, expect, it } from 'vitest';
import { fetchScreens } from '../../../src/kit/mode-screens';
import Help from '../../../src/pages/help/Help.svelte';
import { allModes } from '../../../src/platform/modes';

// The app fetches the modes' sections before it shows this page.
beforeAll(() => Promise.all(allModes().map(({ id }) => fetchScreens(id))), 120_000);

it.each([
  ['Flame Gem', 'Four in a line'],
  ['Star Gem', 'Five or more in a line'],
  ['Hypercube', 'An L, T or + shape'],
  ['Multiplier', 'A combo of 3'],
  ['Wildcard', 'A combo of 4'],
  ['Rainbow', 'A combo of 5 or more'],
])('pictures the %s and says how to make it', (name, recipe) => {
  render(Help);
  const card = screen.getByRole('heading', { name }).closest('li');
  expect(card).toHaveTextContent(recipe);
  expect(card.querySelector('svg use')).not.toBeNull();
});

it('owns up to the help that Classic gives at level 1', () => {
  render(Help);
  expect(screen.getByText(/At level 1, the new gems are picked to keep you/)).toBeInTheDocument();
});

it.each(['Modes', 'Expedition', 'Daily', 'Battle', 'Keyboard'])(
  'leads straight to %s',
  async (name) => {
    render(Help);
    await userEvent.click(screen.getByRole('button', { name }));
    expect(screen.getByRole('heading', { name, level: 2 })).toHaveFocus();
  },
);

it('tells of the Daily’s medals and its past days', () => {
  render(Help);
  expect(screen.getByRole('region', { name: 'Medals' })).toHaveTextContent(
    /300 times.*top 60%.*top 25%.*top 5%.*not with other people/,
  );
  expect(screen.getByRole('region', { name: 'Streaks and past days' })).toHaveTextContent(
    'will not mend your streak',
  );
});

it('starts at its title, and leads back to a game', () => {
  render(Help);
  expect(screen.getByRole('heading', { name: 'How to play' })).toHaveFocus();
  expect(screen.getByRole('link', { name: 'Back to the game' })).toHaveAttribute('href', '#/');
  expect(screen.getByRole('link', { name: 'Play Zen' })).toHaveAttribute('href', '#/zen');
});

it.each([
  ['In a fight', ['Combos.', 'feat', 'Chains.', 'Surge.', 'Overcharge.', 'Aiming.']],
  ['Between fights', ['The map.', 'Spoils.', 'Camps.', 'Shops.', 'Events.', 'depth']],
])("explains Battle's ideas: %s", (name, ideas) => {
  render(Help);
  for (const idea of ideas) expect(screen.getByRole('region', { name })).toHaveTextContent(idea);
});

it.each([
  ['In the caves', ['Goals.', 'Frost.', 'Rock.', 'Chains.', 'Idols.', 'Moss.']],
  ['The Deep', ['levels 51 to 250', 'generated']],
  [
    'Fusing',
    [
      'Two Flame Gems.',
      'A Flame Gem with a Star Gem',
      'Two Star Gems.',
      'A Star Gem with a Hypercube',
    ],
  ],
])("explains the Expedition's ideas: %s", (name, ideas) => {
  render(Help);
  for (const idea of ideas) expect(screen.getByRole('region', { name })).toHaveTextContent(idea);
});
