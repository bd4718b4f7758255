import { act, render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LEVEL_NUMBERS, levelAt } from '../../../../src/modes/expedition/content/levels';
import { describeGoal } from '../../../../src/modes/expedition/ui/goal-words';
import { APP } from '../../../../src/kit/app';
import ExpeditionMap from '../../../../src/modes/expedition/ui/map/ExpeditionMap.svelte';
import { nextStepOf, stopsOf } from '../../../../src/modes/expedition/ui/map/journey';
import Stars from '../../../../src/modes/expedition/ui/map/Stars.svelte';
import { caveAt } from '../../../../src/modes/expedition/ui/regions';
import { t } from '../../../../src/platform/language/t';
import { createSnapshots } from '../../../../src/platform/storage/snapshot';
import { profileWith } from './stars';

const nameOf = (level) => t(levelAt(level).name);

function showMap(stars = [], { level = null, wayBack = undefined } = {}) {
  const store = createSnapshots();
  const inProgress = level ? { expedition: { setup: String(level), moves: 1 } } : {};
  store.update({ profile: profileWith(stars), inProgress });
  const app = { store, snapshot: { context: { wayBack } } };
  render(ExpeditionMap, { props: { app }, context: new Map([[APP, app]]) });
  return { store, user: userEvent.setup() };
}

const link = (name) => screen.getByRole('link', { name });
const stop = (level) => screen.getByLabelText(new RegExp(`^Level ${level}:`));

function watchScrolling() {
  const scroll = vi.spyOn(Element.prototype, 'scrollIntoView');
  onTestFinished(() => scroll.mockRestore());
  return scroll.mock.contexts;
}

it('offers a new player the first level, and links to the first fifty in order', () => {
  showMap();

  expect(link(`Play level 1: ${nameOf(1)}`)).toHaveAttribute('href', '#/expedition?level=1');
  expect(screen.getAllByRole('link', { name: /^Level/ }).map(({ hash }) => hash)).toEqual(
    LEVEL_NUMBERS.slice(0, 50).map((number) => `#/expedition?level=${number}`),
  );
});

it('says and shows which stops are won, open and not reached', () => {
  showMap([2]);

  expect(stop(1)).toHaveAccessibleName(
    `Level 1: ${nameOf(1)}. Won, 2 of 3 stars, best score 2,000. ${describeGoal(levelAt(1).goals[0])}`,
  );
  expect(stop(3)).toHaveAccessibleName(/Open, no stars yet/);
  expect(stop(4)).toHaveAccessibleName(/Not reached yet\. You can try it, but it earns no stars/);
  expect(within(stop(3)).getByRole('img', { name: '0 of 3 stars' })).toBeInTheDocument();
  expect(within(stop(4)).queryByRole('img')).toBeNull();
});

it('counts the stars of each cave and of all, and warns of a cave that is not reached', () => {
  showMap([...Array(10).fill(2), 3]);
  const cave = (name) => screen.getByRole('region', { name });

  expect(screen.getByLabelText('23 of 750 stars')).toBeInTheDocument();
  expect(within(cave('Lantern Grotto')).getByLabelText('20 of 30 stars')).toBeInTheDocument();
  expect(cave('Lantern Grotto')).not.toHaveTextContent('earns no stars');
  expect(cave('The Old Mine')).toHaveTextContent(
    /Break rocks.*try any level, but it earns no stars/,
  );
});

it('opens at the attempt in progress, and moves on when that is won', async () => {
  const scrolledTo = watchScrolling();
  const { store } = showMap([1, 1], { level: 4 });

  expect(link('Continue level 4')).toHaveAttribute('href', '#/expedition?level=4');
  expect(stop(4)).toHaveAccessibleName(/In progress/);
  expect(scrolledTo).toEqual([stop(4)]);

  await act(() => store.update({ profile: profileWith([1, 1, 0, 3]), inProgress: {} }));

  expect(screen.getByRole('link', { current: 'step' })).toBe(stop(5));
});

it('leads back to the last game', () => {
  showMap([], { wayBack: { type: 'mode', mode: 'zen' } });

  expect(link('Back to the game')).toHaveAttribute('href', '#/zen');
});

it('puts the main action one Tab from the title, and any cave a button away', async () => {
  const { user } = showMap();
  const scrolledTo = watchScrolling();
  expect(screen.getByRole('heading', { name: 'Expedition' })).toHaveFocus();

  await user.tab();
  expect(link(/^Play level 1/)).toHaveFocus();

  await user.click(screen.getByRole('button', { name: 'Sunken Temple, levels 31–40' }));
  expect(scrolledTo).toEqual([screen.getByRole('region', { name: 'Sunken Temple' })]);
  await user.tab();
  expect(stop(31)).toHaveFocus();
});

describe('the Deep', () => {
  const button = (name) => screen.getByLabelText(name, { selector: 'button' });
  const shownLevels = () =>
    screen.getAllByLabelText(/^Level \d+:/).map(({ hash }) => Number(hash.split('=')[1]));

  it('has a cave for every level, with that level’s scenery', () => {
    expect(LEVEL_NUMBERS.map((number) => caveAt(number).scenery)).toEqual(
      LEVEL_NUMBERS.map((number) => levelAt(number).cave),
    );
  });

  it('opens at level 51 for a player who has won the five caves, with their stars', () => {
    const scrolledTo = watchScrolling();
    showMap(Array(50).fill(3));

    expect(screen.getByText(/^Play level 51:/)).toHaveAttribute('href', '#/expedition?level=51');
    expect(screen.getByLabelText('150 of 750 stars')).toBeInTheDocument();
    expect(stop(51)).toHaveAccessibleName(/Open, no stars yet/);
    expect(scrolledTo).toEqual([stop(51)]);
  });

  it('shows only the region of the next level, with its own caves and landmarks', () => {
    showMap(Array(179).fill(2));

    expect(shownLevels()).toEqual(LEVEL_NUMBERS.slice(150, 200));
    expect(button('The Cobalt Mine, levels 171–180')).toBeInTheDocument();
    const mine = within(screen.getByRole('region', { name: 'The Cobalt Mine' }));
    expect(mine.getByLabelText('18 of 30 stars')).toBeInTheDocument();
    expect(mine.getByText('2 more stars light it')).toHaveTextContent('The Treasure Cart');
  });

  it('leads down and up again at the ends of the path, and the keys go on from there', async () => {
    const { user } = showMap();
    expect(screen.queryByText(/^Go back up/)).toBeNull();

    await user.click(screen.getByText('Go deeper: Amethyst Deep'));
    expect(screen.getByRole('heading', { name: 'Amethyst Deep' })).toHaveFocus();
    await user.tab();
    expect(stop(51)).toHaveFocus();

    await user.click(screen.getByText('Go back up: The Five Caves'));
    expect(screen.getByText('Go deeper: Amethyst Deep')).toHaveFocus();
    await user.tab({ shift: true });
    expect(stop(50)).toHaveFocus();
  });

  it('lists the regions with their stars, and goes to any of them', async () => {
    const { user } = showMap(Array(52).fill(2));
    const scrolledTo = watchScrolling();
    async function choose(name) {
      await user.click(button(/choose another region/));
      const regions = within(screen.getByRole('dialog', { name: 'Regions' }));
      await user.click(regions.getByRole('button', { name }));
    }

    await choose(/^Molten Deep.*201–250.*0 of 150 stars/);
    expect(shownLevels()).toEqual(LEVEL_NUMBERS.slice(200));
    expect(button('Molten Deep: choose another region')).toHaveFocus();
    expect(screen.queryByText(/^Go deeper/)).toBeNull();

    await choose(/^Amethyst Deep.*Your next level is here.*4 of 150 stars/);
    expect(scrolledTo.at(-1)).toBe(stop(53));
  });
});

describe('the next step', () => {
  const allWon = Array(250).fill(3);

  it.each([
    ['follows the furthest win', [1, 0, 1], `Play level 4: ${nameOf(4)}`],
    [
      'leads from the five caves into the Deep',
      allWon.slice(0, 50),
      `Play level 51: ${nameOf(51)}`,
    ],
    ['returns at the end to a level passed by', allWon.with(6, 0), `Play level 7: ${nameOf(7)}`],
    ['then asks for missing stars', allWon.with(11, 2), 'Try for three stars on level 12'],
    ['and last leads elsewhere', allWon, 'Every star is yours. Try the Puzzles'],
  ])('%s', (_, stars, label) => {
    expect(nextStepOf(stopsOf(profileWith(stars), null)).label).toBe(label);
  });
});

it('lights as many stars as it says', () => {
  render(Stars, { count: 2 });

  const stars = screen.getByRole('img', { name: '2 of 3 stars' });
  expect([...stars.children].map((star) => star.matches('.earned'))).toEqual([true, true, false]);
});

it('pictures every goal of a level on its stop', () => {
  showMap();
  const pictures = (level) =>
    [...stop(level).querySelectorAll('use')].map((use) => use.getAttribute('href'));

  expect(pictures(2)).toEqual(['#gem-3', '#gem-5']);
  expect(pictures(39)).toEqual(['#tile-idol', '#goal-frost']);
});

it('says which landmarks are lit, and how many more stars light the next', () => {
  showMap([3, 3, 2]);
  const grotto = within(screen.getByRole('region', { name: 'Lantern Grotto' }));

  expect(grotto.getByText('The Ferry: lit.')).toBeInTheDocument();
  expect(grotto.getByText('4 more stars light it')).toHaveTextContent('The Great Amethyst');
  expect(
    grotto.getByRole('img', { name: 'The Lake House: lit by 30 stars in this cave.' }),
  ).toBeInTheDocument();
});

it('lights a whole cave with its thirtieth star', async () => {
  const { store } = showMap([...Array(9).fill(3), 2]);
  expect(screen.queryByText('Every landmark is lit!')).toBeNull();

  await act(() => store.update({ profile: profileWith(Array(10).fill(3)) }));

  expect(screen.getByText('Every landmark is lit!')).toBeInTheDocument();
});
