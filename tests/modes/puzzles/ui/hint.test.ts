import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { FakeWorker } from '../../../coach/ui/fake-worker';
import { ALL_COORDINATES, shownCoordinates } from '../../../support/coordinates';
import { PILE } from '../../../support/positions';
import { button, eventually, find, goTo, grid, lastSpoken } from '../../../support/screen';
import { shownBoard } from '../../../support/screen';
import { boardOf, expectBoard, findText, linkTo, open, play, result } from './open';

const hinted = () =>
  screen.queryAllByRole('gridcell', { name: /hint$/ }).map(({ dataset }) => dataset.cell);

it('says first that it can be won, then shows and speaks the move, until one is made', async () => {
  const { user } = await open(linkTo(PILE));
  await play(user, 'd2-d1', 'f2-f1');

  await user.keyboard('h');
  await findText('You can still solve it in 1 move.');
  expect(lastSpoken()).toBe(
    'You can still solve it in 1 move. Ask for another hint to hear the move.',
  );
  expect(hinted()).toEqual([]);

  await user.click(button('Show the move'));
  expect(hinted()).toEqual(['d1', 'e1']);
  expect(lastSpoken()).toMatch(/^Hint: d1 to e1 clears /);
  expect(screen.getByText('Swap the marked gems, d1 and e1.')).toBeVisible();
  expect(await shownCoordinates()).toBe(ALL_COORDINATES);
  expect(grid()).toContainElement(document.activeElement);

  await user.keyboard('u');
  expect(hinted()).toEqual([]);
  expect(screen.getByText(/^Empty the board in 3 moves/)).toBeVisible();
});

it('offers to go back to the last position that could be won, and no further', async () => {
  const { user } = await open(linkTo(PILE));
  await play(user, 'd2-d1', 'c1-d1');

  await user.click(button('Hint'));
  await findText('You cannot solve it from here.');
  await user.click(button('Go back 1 move'));

  await findText('You can still solve it in 2 moves.');
  expect(shownBoard()).toBe(boardOf('...PPY../.PPYPPY.'));
  expect(hinted()).toEqual([]);
});

it('works from a lost ending, in a game that has been put away and resumed', async () => {
  const { user } = await open(linkTo(PILE));
  await play(user, 'c1-d1', 'd1-e1');
  await goTo('#/nowhere');
  await goTo(linkTo(PILE));
  await result('Nothing to match');

  await user.keyboard('h');
  await find('button', 'Go back 2 moves');
  await user.keyboard('h');

  await expectBoard(PILE);
  expect(hinted()).toEqual(['d2', 'd1']);
  expect(lastSpoken()).toMatch(/^Hint: d2 to d1/);
});

it('drops the search when a move is made', async () => {
  const { user, worker } = await open(linkTo(PILE));
  worker.isHeld = true;
  await user.keyboard('h');
  await findText('Working it out…');

  await play(user, 'd2-d1');

  await eventually(() => expect(FakeWorker.latest.cancelled).toHaveLength(1));
  expect(screen.queryByText('Working it out…')).toBeNull();
});

it.each([
  ['cannot be had', (worker) => worker.onerror(), /could not be downloaded/],
  ['fails', (worker) => worker.reply({ type: 'failed', message: 'Oops.' }), /not be worked out/],
  [
    'runs out of budget',
    (worker) => worker.reply({ type: 'done', result: { type: 'tooBig' } }),
    /too many possible moves to find a hint/,
  ],
])('says so when the worker %s, and charges nothing', async (_, end, words) => {
  const { user, worker } = await open('#/puzzle?number=1');
  worker.isHeld = true;
  await user.keyboard('h');
  await findText('Working it out…');

  end(FakeWorker.latest);

  await findText(words);
  expect(lastSpoken()).toMatch(words);
  expect(button('Hint')).toHaveAccessibleDescription('Solve it with no hint to earn a crown.');
});

it('shows its chart in the inspector for as long as the puzzle is up', async () => {
  const { user } = await open(linkTo(PILE));
  await goTo('#/settings');
  await user.click(await find('button', /inspector/i));
  await find('button', 'Puzzle hint not running');

  await goTo(linkTo(PILE));
  await find('button', 'Puzzle hint idle');

  await goTo('#/nowhere');
  await find('button', 'Puzzle hint not running');
});
