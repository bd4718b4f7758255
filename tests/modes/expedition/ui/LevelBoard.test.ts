import { act, render, screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { parseMove } from '../../../../src/engine/notation';
import { previewSwap } from '../../../../src/engine/turn';
import { gainOf } from '../../../../src/kit/board/points';
import Marquee from '../../../../src/kit/board/Marquee.svelte';
import { eventsToShow } from '../../../../src/modes/expedition/ui/level/level-session';
import { spritesFor } from '../../../../src/kit/board/effects/choreography';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import LevelBoard from '../../../../src/modes/expedition/ui/board/LevelBoard.svelte';
import { cell, grid, lastSpoken, rest, sessionOn, swap } from '../../../support/screen';
import { useFakeTime, wait } from '../../../support/screen';
import { gameWith } from './level-with';

function renderLevel(game) {
  const user = useFakeTime();
  const session = sessionOn(game, { mode: expedition });
  render(LevelBoard, { session, hint: null });
  render(Marquee, { session, heard: (events) => eventsToShow(session, events) });
  return { user, session };
}

const drawn = (art) => document.querySelectorAll(`use[href="#${art}"]`).length;
const play = (session, move) => act(() => session.send({ type: 'SWAP', move: parseMove(move) }));

async function waitFor(state) {
  while (grid().dataset.state !== state) await wait(5);
}

it('has 64 cells, named with their terrain', () => {
  renderLevel(gameWith({ a8: '_', b8: 'Y2', c8: 'G1@', d8: 'K', e8: 'I', h1: 'M', g1: '_' }));
  const cells = screen.getAllByRole('gridcell');
  expect(cells).toHaveLength(64);
  expect(cells.slice(0, 5).map((each) => [each.dataset.tile, each.ariaLabel])).toEqual([
    ['_', 'a8, hole'],
    ['Y', 'b8, yellow, on 2 layers of frost'],
    ['G', 'c8, green, chained, on 1 layer of frost'],
    ['K', 'd8, rock'],
    ['I', 'e8, idol'],
  ]);
  expect(cells[55]).toHaveAccessibleName('h2, purple, marked by the moss');
  expect(['frost-1', 'frost-2', 'chain', 'idol-exit', 'moss-mark'].map(drawn)).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

it('starts the keyboard on a tile, and selects no hole', async () => {
  const { user } = renderLevel(gameWith({ a8: '_' }));
  await user.tab();
  expect(cell('b8')).toHaveFocus();
  await user.keyboard('{ArrowLeft}{Enter}');
  await user.click(cell('a8'));
  expect(grid()).toHaveAttribute('data-state', 'idle');
});

it.each([
  ['K', 'The rock does not move. Match beside it.'],
  ['M', 'The moss does not move. Match beside it.'],
  ['C@', 'That gem is chained. Match it to free it.'],
])('shows and says why %s cannot be swapped', async (sign, reason) => {
  const { user } = renderLevel(gameWith({ d5: sign }));
  await swap(user, 'd5-e5');
  expect(lastSpoken()).toBe(reason);
  expect(screen.getAllByText(reason)).toHaveLength(2);
});

it.each([
  ['O', true],
  ['K', false],
  ['C@', false],
])('lets %s follow a drag: %s', async (sign, follows) => {
  const { user } = renderLevel(gameWith({ d5: sign }));
  vi.spyOn(grid(), 'getBoundingClientRect').mockReturnValue({ width: 800 });
  const target = cell('d5');
  await user.pointer([
    { keys: '[MouseLeft>]', target, coords: { clientX: 350, clientY: 350 } },
    { target, coords: { clientX: 380, clientY: 350 } },
  ]);
  expect(document.querySelector('.lifted') !== null).toBe(follows);
});

it('breaks frost, chains, rock and moss into pieces, and tidies them away', async () => {
  const { session } = renderLevel(gameWith({ a1: 'R2', b1: 'R@', a2: 'K', d1: 'M' }));
  const pieces = () =>
    [...document.querySelectorAll('[data-debris]')].map((each) => each.dataset.debris);
  await play(session, 'c2-c1');
  await waitFor('resolving.clearing');
  expect(new Set(pieces())).toEqual(new Set(['frost-2', 'chain', 'tile-rock', 'tile-moss']));
  await wait(5000);
  expect(pieces()).toEqual([]);
});

it('keeps the exit sign until the idol has left', async () => {
  const { session } = renderLevel(gameWith({ a2: 'I' }));
  await play(session, 'c2-c1');
  while (session.game.chain < 2) await wait(5);
  expect([cell('a1').dataset.tile, drawn('idol-exit')]).toEqual(['.', 1]);
  await rest();
  expect(drawn('idol-exit')).toBe(0);
});

it('lets the moss grow in a quarter of a second', async () => {
  const { session } = renderLevel(gameWith({ e5: 'M' }));
  await play(session, 'c2-c1');
  await waitFor('responding');
  await wait(255);
  expect(grid()).toHaveAttribute('data-state', 'idle');
  expect(screen.getAllByRole('gridcell', { name: /^\w\d, moss/ })).toHaveLength(2);
});

it('calls out points, but no level of score', async () => {
  const { session } = renderLevel({ ...gameWith({}), score: 1990 });
  await play(session, 'c2-c1');
  await rest();
  expect(screen.getByText('+30')).toBeInTheDocument();
  expect(document.body).not.toHaveTextContent('Level 2');
});

it('copes with a clear that takes nothing, and a blast that leaves cells as they are', () => {
  const clearAmong = (cells) => previewSwap(gameWith(cells), parseMove('c2-c1'));
  expect(gainOf({ ...clearAmong({}), cells: [], tiles: [], points: 0 }, true)).toBeNull();
  const crossing = clearAmong({ c2: 'Z', c5: '_', c6: 'I', b8: 'Y@' });
  expect(spritesFor(crossing, 10)).not.toEqual([]);
});

describe('after a win', () => {
  const ONE_MATCH = gameWith({}, { goals: [{ type: 'gems', colour: 0, count: 3 }] });

  it('takes no time over a celebration that is hurried', async () => {
    const { session } = renderLevel(ONE_MATCH);
    await play(session, 'c2-c1');
    await waitFor('responding');
    await act(() => session.send({ type: 'HURRY' }));
    await wait(400);
    expect(grid()).toHaveAttribute('data-outcome', 'victory');
    expect(session.game.state.sparesFired).toBe(11);
  });

  it('does not skip it for a hurry that came before', async () => {
    const { session } = renderLevel(ONE_MATCH);
    await play(session, 'c2-c1');
    await act(() => session.send({ type: 'HURRY' }));
    await wait(1500);
    expect(grid()).not.toHaveAttribute('data-outcome');
  });
});

it('deals the loose tiles in from above, and leaves moss and chained gems where they are', () => {
  const animate = vi.spyOn(Element.prototype, 'animate');
  const game = gameWith({ a8: 'M', b8: 'G@', c8: 'K' });
  renderLevel(game);
  const dealtIn = animate.mock.contexts.map((element) => Number(element.dataset.tileId));
  animate.mockRestore();
  const [moss, chained, rock] = game.board.map((tile) => dealtIn.includes(tile.id));
  expect({ moss, chained, rock }).toEqual({ moss: false, chained: false, rock: true });
});
