import { fireEvent, screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { FLAME, FOUR, SPECIALS, THREE, TWO_MOVES } from '../../support/positions';
import { cell, grid, lastSpoken, renderBoard, rest, shownBoard, swap } from '../../support/screen';
import { wait } from '../../support/screen';

const selectedCells = () => screen.queryAllByRole('gridcell', { selected: true });
const hinted = () => screen.queryAllByRole('gridcell', { name: /hint$/ });

describe('what it shows', () => {
  it('is a grid of 64 cells, each with its place and its tile', () => {
    renderBoard(SPECIALS);
    expect(screen.getAllByRole('gridcell')).toHaveLength(64);
    expect(grid()).toHaveAttribute('data-state', 'idle');
    expect(shownBoard()).toBe(SPECIALS);
  });

  it.each([
    'b8, yellow',
    'c4, blue Flame Gem',
    'c3, green Star Gem',
    'g7, red Multiplier',
    'b2, Hypercube',
    'd6, Wildcard',
    'g3, Rainbow',
  ])('has a cell called "%s"', (name) => {
    renderBoard(SPECIALS);
    expect(screen.getByRole('gridcell', { name })).toHaveAttribute('data-cell', name.slice(0, 2));
  });

  it('keeps the same cell elements through a move', async () => {
    const { user } = renderBoard(FOUR);
    const before = screen.getAllByRole('gridcell');
    await swap(user, 'd5-d4');
    expect(screen.getAllByRole('gridcell').every((now, index) => now === before[index])).toBe(true);
  });
});

describe('by pointer', () => {
  it('selects a gem, moves the selection, and drops it', async () => {
    const { user } = renderBoard(THREE);
    await user.click(cell('a1'));
    await user.click(cell('d1'));
    expect(selectedCells()).toEqual([cell('d1')]);
    await user.click(cell('d1'));
    expect(selectedCells()).toEqual([]);
  });

  it('swaps with a neighbour', async () => {
    const { user, session } = renderBoard(TWO_MOVES);
    await user.click(cell('c2'));
    await user.click(cell('c1'));
    expect(grid()).toHaveAttribute('data-state', 'swapping');
    await rest();
    expect(session.game.moves).toBe(1);
  });

  it('swaps on a drag, with the neighbour in that direction however far the drag goes', async () => {
    const { user } = renderBoard(THREE);
    vi.spyOn(grid(), 'getBoundingClientRect').mockReturnValue({ width: 400 });
    await user.pointer([
      { keys: '[MouseLeft>]', target: cell('c2'), coords: { x: 125, y: 325 } },
      { coords: { x: 130, y: 900 } },
      { keys: '[/MouseLeft]' },
    ]);
    expect(cell('c1')).toHaveAttribute('data-tile', 'R');
  });

  it('takes the click of a screen reader, which comes without a press', async () => {
    renderBoard(THREE);
    await fireEvent.click(cell('a1'));
    expect(selectedCells()).toEqual([cell('a1')]);
  });
});

describe('by keyboard', () => {
  it('moves with the arrows and swaps with Enter or Space', async () => {
    const { user } = renderBoard(THREE);
    await user.tab();
    expect(cell('a8')).toHaveFocus();
    await user.keyboard('{PageDown}{ArrowDown}{ArrowUp}{ArrowRight}{ArrowRight}{Enter}');
    expect(selectedCells()).toEqual([cell('c2')]);
    await user.keyboard('{ArrowDown} ');
    expect(grid()).toHaveAttribute('data-state', 'swapping');
  });

  it('swaps at once with Shift and an arrow', async () => {
    const { user } = renderBoard(THREE);
    await user.click(cell('c2'));
    await user.keyboard('{Escape}');
    expect(selectedCells()).toEqual([]);
    await user.keyboard('{Shift>}{ArrowDown}{/Shift}');
    expect(grid()).toHaveAttribute('data-state', 'swapping');
  });
});

describe('what it says', () => {
  it('sums up a move once, with what it made', async () => {
    const { user } = renderBoard(FOUR);
    await swap(user, 'd5-d4');
    expect(screen.getByRole('log').children).toHaveLength(1);
    expect(lastSpoken()).toMatch(/^Cleared \d+ gems for \d+ points\..* Made: red Flame Gem/);
  });

  it('announces two moves with the same result twice, and keeps the focus', async () => {
    // The Hypercube keeps the game from ending.
    const { user } = renderBoard(TWO_MOVES.replace('CPOYGCPO', 'CPOYHCPO'));
    await swap(user, 'g6-h6');
    await swap(user, 'c2-c1');
    expect(screen.getAllByText('Cleared 3 gems for 30 points.')).toHaveLength(2);
    expect(cell('c1')).toHaveFocus();
  });

  it('says when a swap goes back', async () => {
    const { user } = renderBoard(THREE);
    await swap(user, 'e5-f5');
    expect(lastSpoken()).toBe('No match, so they swap back.');
    expect(shownBoard()).toBe(THREE);
  });
});

describe('the hint', () => {
  it('marks a legal move after four seconds', async () => {
    renderBoard(THREE);
    await wait(3999);
    expect(hinted()).toEqual([]);
    await wait(1);
    expect(hinted()).toEqual([cell('c2'), cell('c1')]);
  });

  it('is cleared by a selection, which restarts the wait', async () => {
    const { user } = renderBoard(THREE);
    await wait(4000);
    await user.click(cell('h8'));
    await wait(3999);
    expect(hinted()).toEqual([]);
    await wait(1);
    expect(hinted()).toHaveLength(2);
  });

  it.each([
    ['long', 2],
    ['never', 0],
  ])('follows the setting "%s"', async (hint, marked) => {
    renderBoard(THREE, { settings: { hint } });
    await wait(11_000);
    expect(hinted()).toEqual([]);
    await wait(60_000);
    expect(hinted()).toHaveLength(marked);
  });
});

describe('the shake', () => {
  async function shakeOf(board, move, settings) {
    const animate = vi.spyOn(Element.prototype, 'animate');
    const { user } = renderBoard(board, { settings });
    await swap(user, move);
    const index = animate.mock.contexts.findIndex((element) => element.contains(grid()));
    const keyframes = animate.mock.calls[index]?.[0];
    animate.mockRestore();
    return Math.max(
      0,
      ...(keyframes ?? []).map(({ transform }) => parseFloat(transform.slice('translate('.length))),
    );
  }

  it('is slight for a match', async () => {
    expect(await shakeOf(THREE, 'c2-c1')).toBe(1);
  });

  it('is hard for a special', async () => {
    expect(await shakeOf(FLAME, 'e5-e4')).toBeGreaterThan(5);
  });

  it('can be turned off', async () => {
    expect(await shakeOf(FLAME, 'e5-e4', { shake: false })).toBe(0);
  });
});

it('drifts the hue of its checkerboard', async () => {
  renderBoard(THREE);
  const colour = () => document.querySelector('svg[viewBox="0 0 8 8"] path').getAttribute('fill');
  const before = colour();
  await wait(14_000);
  expect(colour()).not.toBe(before);
});
