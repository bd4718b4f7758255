// @module-tag long
/** Each puzzle keeps its own attempt, and its hint. */
import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { legalMoves } from '../../../../src/engine/moves';
import { printMove } from '../../../../src/engine/notation';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { markOn, SOLVED, SOLVED_UNAIDED } from '../../../../src/modes/puzzles/progress';
import { parsePuzzleBoard, PUZZLE_LAWS } from '../../../../src/modes/puzzles/rules/position';
import { button, eventually, goTo, grid, reload, rest, shownBoard } from '../../../support/screen';
import { findText, open, play, solveShown, TODAY } from './open';

const [LONG, SHORT] = ['#/puzzle?number=55', '#/puzzle?number=3'];

async function beginSolving(user, moves) {
  await play(user, ...solve(shownBoard()).line.slice(0, moves).map(printMove));
  return shownBoard();
}

async function takeHint(user) {
  await user.click(button('Hint'));
  await findText(/can still solve it/);
}

it('keeps the moves of each puzzle through a look at others, and a reload', async () => {
  const { user, store } = await open(LONG);
  const start = shownBoard();
  const long = await beginSolving(user, 4);
  await goTo(`#/puzzle?date=${TODAY}`);
  const daily = await beginSolving(user, 1);
  await goTo(SHORT);

  await reload(store, '#/puzzles');
  expect((await findText('Continue')).closest('a').hash).toBe(LONG);
  await goTo(`#/puzzle?date=${TODAY}`);
  expect(shownBoard()).toBe(daily);
  await goTo(LONG);
  expect(shownBoard()).toBe(long);
  await user.click(button('Restart'));
  await eventually(() => expect(shownBoard()).toBe(start));
});

it('brings back the moves that Restart took, with Redo', async () => {
  const { user } = await open(LONG);
  const board = await beginSolving(user, 4);
  expect(button('Redo')).toHaveAttribute('aria-disabled', 'true');
  await user.click(button('Restart'));
  for (let move = 0; move < 4; move++) await user.click(button('Redo')).then(rest);
  expect(shownBoard()).toBe(board);
  expect(button('Redo')).toHaveAttribute('aria-disabled', 'true');
});

it('remembers a hint until the puzzle is solved, and then offers a try for the crown', async () => {
  const { user, store } = await open(SHORT);
  const mark = () => markOn(store.getSnapshot().profile, 'number=3');
  await takeHint(user);
  await goTo('#/puzzle?number=4');
  await goTo(SHORT);
  const solved = await solveShown(user);
  expect(solved.getByText(/You used a hint\. Solve it without one/)).toBeVisible();
  expect(mark()).toBe(SOLVED);

  await user.click(solved.getByRole('button', { name: 'Try for the crown' }));
  await eventually(() => expect(grid()).toHaveAttribute('data-state', 'idle'));
  await solveShown(user);
  expect(mark()).toBe(SOLVED_UNAIDED);
  expect(screen.queryByRole('button', { name: 'Try for the crown' })).toBeNull();
});

it('remembers a hint when a lost puzzle is dealt afresh from the list', async () => {
  const { user } = await open(LONG);
  await takeHint(user);
  while (grid().dataset.state !== 'gameOver') {
    const board = parsePuzzleBoard(shownBoard());
    await play(user, printMove(legalMoves(board, [], PUZZLE_LAWS)[0]));
  }
  expect(grid()).not.toHaveAttribute('data-outcome', 'victory');
  await goTo('#/puzzles');
  await goTo(LONG);
  expect(grid()).toHaveAttribute('data-state', 'idle');
  expect(screen.getByText('Hint taken: no crown this time.')).toBeVisible();
});
