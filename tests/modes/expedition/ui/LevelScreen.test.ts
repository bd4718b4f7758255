import { screen, within } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { TIME_TO_NOTICE } from '../../../../src/kit/parts/announcer.svelte';
import { bestOn, starsOn } from '../../../../src/modes/expedition/progress';
import {
  eventually,
  goTo,
  lastSpoken,
  renderApp,
  shownScore,
  swap,
  wait,
} from '../../../support/screen';
import { profileWith } from './stars';

// Levels that c2-c1 settles: it wins the first and the last, and loses the second.
vi.mock('../../../../src/modes/expedition/content/levels', async (original) => {
  const { levelWith } = await import('./level-with');
  const reds = (count) => ({ type: 'gems', colour: 0, count });
  const won = levelWith({}, { goals: [reds(3)], moves: 4, stars: [100, 100_000] });
  const lost = levelWith({ a2: 'K' }, { goals: [reds(30), { type: 'rock' }], moves: 1 });
  const cluttered = levelWith(
    { a1: 'R1', h5: 'K' },
    { goals: [{ type: 'frost' }, { type: 'rock' }] },
  );
  const levels = [won, lost, won, cluttered, cluttered];
  return { ...(await original()), levelAt: (number) => levels[number - 1] ?? won };
});

const openLevel = (level) => renderApp(`#/expedition?level=${level}&seed=test`);
const litStars = () => document.querySelectorAll('main svg.earned');
const fingertip = () => document.querySelector('.finger');

it('shows the level, its goals and its moves, and reads them out on I', async () => {
  const { user } = await openLevel(1);
  expect(screen.getByRole('heading', { name: 'Level 1: Test' })).toBeVisible();
  // It has two places, of which the screen's height picks one.
  expect(screen.getAllByText('A test.')).toHaveLength(2);
  expect(screen.getByRole('list', { name: 'Goals' })).toHaveTextContent('3 red gems. 3 to go');
  expect(screen.getByText('moves left')).toHaveTextContent('4 moves left');
  expect(screen.queryByText(/earns no stars/)).toBeNull();
  await user.keyboard('i');
  expect(lastSpoken()).toBe('Collect 3 red gems. 3 to go. 4 moves left. 0 points.');
});

it('names the cave of the Deep that a level lies in', async () => {
  const { store } = await renderApp('#/help');
  store.addToProfile(profileWith(Array(60).fill(1)));
  await goTo('#/expedition?level=61&seed=test');
  expect(screen.getByText('Violet Glacier')).toBeInTheDocument();
});

it('says its goals and its lesson on opening, once a screen reader can have noticed the log', async () => {
  await openLevel(1);
  expect(lastSpoken()).toBeUndefined();
  await wait(TIME_TO_NOTICE);
  expect(lastSpoken()).toBe(
    'Level 1: Test. Collect 3 red gems. 3 to go. 4 moves left. A test. ' +
      'Try this: c2 to c1 clears 3 red gems. Collects: 3 red gems.',
  );
});

it('shows and says a lesson where its subject is first met, though an earlier level had it', async () => {
  const { user, store } = await openLevel(5);
  expect(screen.getAllByText('Clear a gem on frost to melt it.')).toHaveLength(2);
  expect(fingertip()).toBeInTheDocument();
  await user.keyboard('s');
  const [opening, readout] = screen.getByRole('log').children;
  expect(opening).toHaveTextContent('A test. Clear a gem on frost to melt it. Try this: c2 to c1');
  expect(opening).toHaveTextContent('Level 5: Test. Not reached yet, so it earns no stars.');
  expect(readout).toHaveTextContent('No special gems. 1 rock on h5. 1 layer of frost on a1.');

  await swap(user, 'c2-c1');
  expect(store.getSnapshot().settings.seen).toEqual(['level:frost']);
  expect(screen.getAllByText('Match beside a rock to break it.')).toHaveLength(2);
  expect(lastSpoken()).toBe(
    'Match beside a rock to break it. Try this: g6 to h6 clears 3 blue gems. Breaks 1 rock.',
  );
});

it('points at a move until the player has made one like it, and hints at the same', async () => {
  const { user, store } = await openLevel(1);
  await user.keyboard('h');
  expect(lastSpoken()).toBe('Hint: c2 to c1 clears 3 red gems. Collects: 3 red gems.');
  await swap(user, 'g6-h6');
  expect(fingertip()).toBeInTheDocument();
  expect(store.getSnapshot().settings.seen).toEqual([]);
  await swap(user, 'c2-c1');
  expect(store.getSnapshot().settings.seen).toEqual(['level:order']);
});

describe('a win', () => {
  it('flies gems to the goal, celebrates until a key is pressed, and leads on', async () => {
    const { user, store } = await openLevel(1);
    store.changeSettings({ speed: 'normal' });
    for (const name of ['c2', 'c1'])
      await user.click(document.querySelector(`[data-cell=${name}]`));
    await wait(600);
    expect(document.querySelectorAll('[data-flight]')).toHaveLength(3);
    expect(screen.getByRole('list', { name: 'Goals' })).toHaveTextContent('3 red gems. Done');
    expect(screen.getByText('Fireworks!')).toBeInTheDocument();

    await user.keyboard('x');
    await wait(250);
    const result = within(screen.getByRole('dialog', { name: 'Level Complete' }));
    const { profile } = store.getSnapshot();
    expect([starsOn(profile, 1), bestOn(profile, 1)]).toEqual([2, shownScore()]);
    expect(result.getByRole('img', { name: '2 of 3 stars' })).toBeInTheDocument();
    // Two in the result, and one on the score's bar.
    expect(litStars()).toHaveLength(3);
    expect(result.getByText('Your best score on this level!')).toBeInTheDocument();
    const short = (100_000 - shownScore()).toLocaleString('en');
    expect(result.getByText(`${short} more points for the third star.`)).toBeInTheDocument();
    const next = result.getByRole('link', { name: 'Next level' });
    expect(result.getByRole('link', { name: 'To the map' })).toHaveFocus();
    expect(next).toHaveAttribute('href', '#/expedition?level=2');
  });

  it('earns no stars on a level that is not open, and the last leads to the map', async () => {
    const { user, store } = await openLevel(50);
    expect(screen.getByText(/earns no stars/)).toBeVisible();
    await swap(user, 'c2-c1');
    const result = within(screen.getByRole('dialog'));
    expect(result.getByText(/earns no stars/)).toBeInTheDocument();
    expect(result.getByRole('img', { name: '0 of 3 stars' })).toBeInTheDocument();
    expect(litStars()).toHaveLength(0);
    expect(
      result.getByText('If you had reached this level, that score would earn 2 stars.'),
    ).toBeInTheDocument();
    expect(
      screen.getByRole('progressbar', { name: 'Stars for a win', hidden: true }),
    ).toHaveAttribute(
      'aria-valuetext',
      'If you had reached this level, that score would earn 2 stars.',
    );
    expect(result.getByRole('link', { name: 'To the map' })).toHaveFocus();
    expect(starsOn(store.getSnapshot().profile, 50)).toBe(0);
  });
});

it('says how near a loss was, and tries again in one press once it has been seen', async () => {
  const { user } = await openLevel(2);
  await swap(user, 'c2-c1');
  const result = screen.getByRole('dialog', { name: 'Out of Moves' });
  expect(result).toHaveTextContent('Collect 30 red gems. 27 to go');
  expect(result).toHaveTextContent('Break every rock. Done');
  expect(within(result).getByRole('button', { name: 'Try again' })).toHaveFocus();

  await user.keyboard('{Enter}');
  await wait(TIME_TO_SEE);
  expect(result).toBeInTheDocument();
  await user.keyboard('{Enter}');
  await eventually(() => expect(shownScore()).toBe(0));
  expect(screen.getByRole('heading', { name: /^Level 2:/ })).toBeVisible();
});
