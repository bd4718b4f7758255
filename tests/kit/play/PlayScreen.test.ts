import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { ALL_COORDINATES, shownCoordinates } from '../../support/coordinates';
import { FOUR, LONG_CHAIN, SHORT_GAME, SPECIALS, THREE } from '../../support/positions';
import { button, cell, eventually, find, grid, inDialog, lastSpoken } from '../../support/screen';
import { playFirstMove, renderApp, rest, shownBoard, shownScore, swap } from '../../support/screen';
import { wait } from '../../support/screen';

it('shows the score, the level and the way to the next', async () => {
  const { user } = await renderApp(`#/practice?seed=${LONG_CHAIN.seed}`);
  await swap(user, LONG_CHAIN.move);
  expect(shownScore()).toBe(2660);
  expect(screen.getByText('Level').parentElement).toHaveTextContent('Level 2');
  expect(screen.getByRole('progressbar', { name: 'Level progress' })).toHaveAttribute(
    'aria-valuetext',
    '1,340 points to level 3',
  );
  expect(lastSpoken()).toMatch('Level 2.');
});

it('teaches the swap on a first visit, and never again', async () => {
  const { user, store } = await renderApp('');
  expect(screen.getByText(/Swap two gems/)).toBeInTheDocument();
  await playFirstMove(user);
  expect(screen.queryByText(/Swap two gems/)).toBeNull();
  expect(store.getSnapshot().settings.seen).toContain('swap');
});

it('gives a hint from its button, and says it', async () => {
  const { user } = await renderApp(`#/practice?board=${FOUR}`);
  await user.click(button('Hint'));
  expect(cell('d5')).toHaveAccessibleName('d5, red, hint');
  await eventually(() =>
    expect(lastSpoken()).toBe('Hint: d5 to d4 clears 4 red gems. Makes: red Flame Gem.'),
  );
});

it('mutes and unmutes', async () => {
  const { user, store } = await renderApp('#/classic');
  await user.click(button('Mute'));
  expect(store.getSnapshot().settings.muted).toBe(true);
  await user.click(button('Unmute'));
  expect(store.getSnapshot().settings.muted).toBe(false);
});

describe('the end of a game', () => {
  async function playToTheEnd() {
    const app = await renderApp(`#/classic?seed=${SHORT_GAME}`);
    for (let move = 0; move < 26; move++) await playFirstMove(app.user);
    return { ...app, result: await find('dialog', 'No Moves') };
  }

  it('ignores a click that was on its way, then starts a fresh board on the next', async () => {
    const { user, result } = await playToTheEnd();
    expect(result).toHaveAccessibleDescription(/^2,080 ?points/);
    await user.click(result);
    await user.pointer({ keys: '[MouseLeft>]', target: result });
    await wait(2000);
    await user.pointer({ keys: '[/MouseLeft]' });
    expect(location.hash).toBe(`#/classic?seed=${SHORT_GAME}`);

    await user.click(result);
    await eventually(() => expect(grid()).toHaveAttribute('data-state', 'idle'));
    expect([shownScore(), location.hash]).toEqual([0, '#/classic']);
  });

  it('puts the focus on New game, and keeps a chosen seed out of the top ten', async () => {
    const { store } = await playToTheEnd();
    expect(button('New game')).toHaveFocus();
    expect(store.getSnapshot().profile.topTen.classic ?? []).toEqual([]);
  });
});

describe('the menu', () => {
  it('leads to every mode and page', async () => {
    const { user } = await renderApp('#/classic');
    await user.click(button('Menu'));
    const links = (await inDialog('Menu')).getAllByRole('link');
    expect(links.map((link) => link.getAttribute('href').slice(2))).toEqual([
      'classic',
      'zen',
      'timed',
      'today',
      'battle',
      'expedition',
      'puzzles',
      'stats',
      'open',
      'settings',
      'help',
    ]);
  });

  it('asks before a new game ends one with moves in it', async () => {
    const { user } = await renderApp('#/classic');
    await playFirstMove(user);
    await user.click(button('Menu'));
    await user.click((await inDialog('Menu')).getByRole('button', { name: 'New game' }));
    const question = await inDialog('Start a new game?');
    expect(shownScore()).toBeGreaterThan(0);
    await user.click(question.getByRole('button', { name: 'New game' }));
    await eventually(() => expect(shownScore()).toBe(0));
  });
});

describe('keys', () => {
  it.each([
    ['r', 'Row 4, a to h: cyan, purple, blue Flame Gem, red, green, cyan, purple, orange.'],
    ['c', 'Column b, 8 to 1: yellow, cyan, orange, green, purple, yellow, Hypercube, orange.'],
    ['s', /^red Multiplier on g7\. Wildcard on d6\. .* Hypercube on b2\.$/],
    ['m', /^12 possible swaps\. .* b2 to b1 clears \d+ orange gems and 1 Hypercube\./],
    ['i', 'Score 0. Level 1. Moves: 0. Best combo: 0.'],
  ])('%s reads out a part of the game', async (key, words) => {
    const { user } = await renderApp(`#/practice?board=${SPECIALS}`);
    await user.click(cell('b4'));
    await user.keyboard(key);
    await eventually(() => expect(lastSpoken()).toMatch(words));
  });

  it('an arrow finds the board, and ? lists the keys', async () => {
    const { user } = await renderApp('#/zen');
    await user.keyboard('{ArrowRight}');
    expect(cell('a8')).toHaveFocus();
    await user.keyboard('?');
    expect((await inDialog('Keyboard shortcuts')).getByText('Redo')).toBeInTheDocument();
  });

  it('t takes a typed move, and says what is wrong with a bad one', async () => {
    const { user } = await renderApp(`#/practice?board=${THREE}`);
    await user.click(cell('h8'));
    await user.keyboard('t');
    const dialog = await inDialog('Type a move');
    expect(await shownCoordinates()).toBe(ALL_COORDINATES);
    for (const [text, problem] of [
      ['c9 c1', '"c9" is not a cell'],
      ['a1 d1', 'Only neighbours can swap.'],
      ['e5 f5', 'That swap makes no match.'],
    ]) {
      await user.type(dialog.getByRole('textbox'), `${text}{Enter}`);
      expect(dialog.getByRole('alert')).toHaveTextContent(problem);
      await user.clear(dialog.getByRole('textbox'));
    }
    await user.keyboard('C2C1{Enter}');
    await rest();
    expect(await shownCoordinates()).toBe('');
    expect(shownBoard()).not.toBe(THREE);
  });
});
