/** Which game an address of a level or a puzzle opens. */
import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { printMove } from '../../src/engine/notation';
import { TIME_TO_SEE } from '../../src/kit/input/press';
import { lineTo } from '../modes/expedition/level-lines';
import { button, find, goTo, grid, renderApp, shownBoard, swap, wait } from '../support/screen';

const { address, steps } = lineTo('victory', 1);

async function play(user, some) {
  for (const { move } of some) await swap(user, printMove(move));
}

it('resumes a level in progress, from its address or from none', async () => {
  const { user } = await renderApp(address);
  await play(user, steps.slice(0, 1));
  const board = shownBoard();
  for (const hash of ['#/expedition?level=1', '']) {
    await goTo('#/expedition');
    await find('link', 'Continue level 1');
    await goTo(hash);
    expect(shownBoard()).toBe(board);
  }
});

it('asks before another level replaces one in progress', async () => {
  const { user } = await renderApp(address);
  await play(user, steps.slice(0, 1));
  const board = shownBoard();
  await goTo('#/expedition?level=2');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Your attempt at level 1 is still in progress',
  );
  await wait(TIME_TO_SEE);
  await user.click(button('Keep my game'));
  await find('grid', 'Board');
  expect(shownBoard()).toBe(board);
});

it('keeps a result through a look at another page, but deals afresh from the map', async () => {
  const { user } = await renderApp(address);
  await play(user, steps);
  await goTo('#/settings');
  await goTo('#/expedition?level=1');
  expect(grid()).toHaveAttribute('data-outcome', 'victory');

  await goTo('#/expedition');
  await goTo('#/expedition?level=1');
  expect(grid()).toHaveAttribute('data-state', 'idle');
});

it('leads from a bad level to the map', async () => {
  await renderApp('#/expedition?level=251');
  expect(screen.getByRole('link', { name: 'Play Expedition' })).toHaveAttribute(
    'href',
    '#/expedition',
  );
});

it.each([
  ['#/expedition?level=251', 'There is no level "251". Levels run from 1 to 250.'],
  [`#/practice?seed=${'a'.repeat(201)}`, 'A seed has at most 200 characters.'],
  ['#/puzzle?number=0', 'There is no puzzle "0".'],
  ['#/puzzle?date=2999-01-01', 'January 1, 2999 is in the future.'],
  [`#/puzzle?board=R.......${'/........'.repeat(7)}`, 'nothing is under a8'],
  [`#/puzzle?board=${'......../'.repeat(7)}RRR.....`, 'already has a match'],
  ['#/challenge?v=1&mode=puzzle&seed=a&count=0&moves=', 'not a mode that has replays'],
])('names what is wrong with %s', async (hash, cause) => {
  await renderApp(hash);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
});
