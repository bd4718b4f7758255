import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { TIME_TO_NOTICE } from '../../../../src/kit/parts/announcer.svelte';
import { markOn, SOLVED, SOLVED_UNAIDED } from '../../../../src/modes/puzzles/progress';
import { PILE } from '../../../support/positions';
import { button, find, goTo, grid, inDialog, lastSpoken, reload } from '../../../support/screen';
import { eventually, shownBoard, wait } from '../../../support/screen';
import { boardOf, expectBoard, findText, linkTo, open, play, result } from './open';
import { solveShown, TODAY } from './open';

const figure = (label) => screen.getByText(label).parentElement;
const markOnFirst = (store) => markOn(store.getSnapshot().profile, 'number=1');

describe('in play', () => {
  it('names a puzzle and its set, and says what a hint would cost', async () => {
    await open('#/puzzle?number=13');

    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Candle');
    expect(screen.getByText('Bright Sparks')).toBeVisible();
    expect(document.title).toBe('Candle · GemMatch');
    await wait(TIME_TO_NOTICE);
    expect(lastSpoken()).toMatch('Candle. Empty the board in');
    expect(button('Hint')).toHaveAccessibleDescription('Solve it with no hint to earn a crown.');
    expect(screen.getByRole('link', { name: 'List of puzzles' }).hash).toBe('#/puzzles');
  });

  it('puts a tip aside for the words of a hint', async () => {
    const { user } = await open('#/puzzle?number=13');
    expect(screen.getByRole('region', { name: 'Tip' })).toHaveTextContent('Flame Gem');
    await user.click(button('Hint'));
    await eventually(() => expect(screen.queryByRole('region', { name: 'Tip' })).toBeNull());
  });

  it('says its goal again when it is resumed', async () => {
    const { user, store } = await open(linkTo(PILE));
    await play(user, 'd2-d1');
    await reload(store);
    await wait(TIME_TO_NOTICE);
    expect(lastSpoken()).toBe(
      'Custom puzzle. Empty the board in 3 moves. No new gems fall. 2 moves and 9 gems left.',
    );
  });

  it('shows and speaks what is left after a move, an undo and a restart', async () => {
    const { user } = await open(linkTo(PILE));
    expect(screen.getByText('Empty the board in 3 moves. No new gems fall.')).toBeVisible();
    expect(button('Restart')).toHaveAttribute('aria-disabled', 'true');

    await play(user, 'd2-d1', 'f2-f1');
    expect(figure('Moves left')).toHaveTextContent('Moves left 1');
    expect(figure('Gems left')).toHaveTextContent('Gems left 6');
    expect(lastSpoken()).toBe('Cleared 3 gems. 1 move and 6 gems left.');

    await user.click(button('Undo'));
    expect(lastSpoken()).toBe('Undone. 2 moves and 9 gems left.');

    await play(user, 'f2-f1');
    await user.click(button('Restart'));
    expect(shownBoard()).toBe(PILE);
    expect(lastSpoken()).toBe('Back at the start. 3 moves and 12 gems left.');
  });

  it('has a menu that leads to the list, with no new game and one H key', async () => {
    const { user } = await open(linkTo(PILE));
    await user.click(button('Menu'));
    const menu = await inDialog('Menu');

    expect(menu.getByRole('link', { name: 'All puzzles' }).hash).toBe('#/puzzles');
    expect(menu.queryByRole('button', { name: /New game|Restart/ })).toBeNull();
    await user.click(menu.getByRole('button', { name: 'Keys' }));
    expect(menu.getByText('H').closest('dt').nextElementSibling).toHaveTextContent('crown');
  });
});

describe('a solved puzzle', () => {
  it('earns the crown with no hint, and leads to the next', async () => {
    const { user, store } = await open('#/puzzle?number=1');
    const solved = await solveShown(user);

    expect(lastSpoken()).toMatch(/Solved\.$/);
    expect(solved.getByText('No hint, so the crown is yours.')).toBeVisible();
    expect(markOnFirst(store)).toBe(SOLVED_UNAIDED);
    const next = solved.getByRole('link', { name: 'Next puzzle' });
    expect(next).toHaveFocus();
    expect(next.hash).toBe('#/puzzle?number=2');
  });

  it('earns no crown after a hint, even after a restart and a visit to another page', async () => {
    const { user, store } = await open('#/puzzle?number=1');
    await user.click(button('Hint'));
    await findText(/can still solve it/);
    await solveShown(user);
    await user.click(button('Restart'));
    await goTo('#/nowhere');
    await goTo('#/puzzle?number=1');
    expect(screen.getByText('Hint taken: no crown this time.')).toBeVisible();

    const solved = await solveShown(user);

    expect(solved.getByText(/^You used a hint\./)).toBeVisible();
    expect(markOnFirst(store)).toBe(SOLVED);
  });

  it('keeps its crown through an undo and a hint', async () => {
    const { user, store } = await open('#/puzzle?number=1');
    await solveShown(user);
    await user.keyboard('u');
    expect(button('Hint')).toHaveAccessibleDescription('You have its crown, so hints are free.');
    await user.keyboard('h');
    await findText(/can still solve it/);

    const solved = await solveShown(user);

    expect(solved.getByText('You keep the crown you already won.')).toBeVisible();
    expect(markOnFirst(store)).toBe(SOLVED_UNAIDED);
  });

  it('has a result to share that gives nothing away, if it is the Daily Puzzle', async () => {
    const { user } = await open(`#/puzzle?date=${TODAY}`);
    await user.click((await solveShown(user)).getByRole('button', { name: 'Share' }));
    await user.click(await find('button', 'Share result'));

    expect((await navigator.clipboard.readText()).split('\n')).toEqual([
      'GemMatch · Dec 25, 2026',
      'Daily Puzzle: Solved with no hint',
      '1-day streak',
      `${location.origin}/#/puzzle?date=${TODAY}`,
    ]);
  });

  it('earns nothing if a link set it, and can be sent on', async () => {
    const { user, store } = await open(linkTo(PILE));
    const solved = await solveShown(user);
    expect(solved.getByText('Well done! Custom puzzles earn no crown.')).toBeVisible();
    expect(document.querySelector('.crest')).toBeNull();
    expect(store.getSnapshot().profile.bests).toEqual({});

    await user.click(solved.getByRole('button', { name: 'Share' }));
    await user.click(await find('button', 'Send puzzle'));

    const link = linkTo(PILE).replace(/\.$/, '%2E');
    expect(await navigator.clipboard.readText()).toBe(`${location.origin}/${link}`);
  });
});

describe('a lost puzzle', () => {
  it('counts the tiles left, takes no press until it is seen, and undoes at one', async () => {
    const { user } = await open(linkTo(PILE));
    await play(user, 'd2-d1', 'c1-d1', 'b1-c1');
    expect(lastSpoken()).toMatch(/Out of moves\. 3 gems left\.$/);

    await user.keyboard('{Enter}');
    await result('Out of moves');
    expect(screen.getByRole('dialog')).toHaveAccessibleDescription('3 gems left.');
    await user.keyboard('{Enter}');

    expect(screen.queryByRole('dialog')).toBeNull();
    expect(figure('Moves left')).toHaveTextContent('Moves left 1');
    expect(grid()).toContainElement(document.activeElement);
  });

  it('restarts at one press when nothing is left to match', async () => {
    const { user } = await open(linkTo(PILE));
    await play(user, 'c1-d1', 'd1-e1');

    await user.click((await result('Nothing to match')).getByRole('button', { name: 'Restart' }));

    await expectBoard(PILE);
  });

  it('is told beside the board when tiles stand where the result would be', async () => {
    const tower = boardOf('...CC.../...CO.../..COP.../..POC.../..PCOP../..OOPP..');
    const { user } = await open(linkTo(tower));

    await play(user, 'd2-d1');

    expect(screen.queryByRole('dialog')).toBeNull();
    expect(screen.getByText('Nothing to match. 12 gems left. Undo or restart.')).toBeVisible();
  });
});

it('words the menu of a level as a restart that keeps no score', async () => {
  const { user } = await open('#/expedition?level=1&seed=menu');
  await user.keyboard('h');
  const hinted = screen.getAllByRole('gridcell', { name: /hint$/ });
  await play(user, hinted.map(({ dataset }) => dataset.cell).join('-'));
  await user.keyboard('p');
  const menu = await inDialog('Menu');
  expect(menu.getByRole('link', { name: 'Map' }).hash).toBe('#/expedition');

  await user.click(menu.getByRole('button', { name: 'Restart level' }));

  const question = await inDialog('Restart this level?');
  expect(question.getByText(/from the beginning, and this attempt keeps no score/)).toBeVisible();
});
