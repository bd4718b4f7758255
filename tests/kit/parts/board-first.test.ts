import { render, screen } from '@testing-library/svelte';
import { createRawSnippet, flushSync } from 'svelte';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import AfterBoard from '../../../src/kit/parts/AfterBoard.svelte';
import { afterBoard, isBoardFirst, mountAllNow } from '../../../src/kit/parts/board-first';
import { mountTheRest, putBoardFirst } from '../../../src/kit/parts/board-first';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  mountAllNow();
  vi.useRealTimers();
});

const children = createRawSnippet(() => ({ render: () => '<button>Hint</button>' }));
const hint = () => screen.queryByRole('button', { name: 'Hint' });

it('shows a part at once on a page that has started', () => {
  render(AfterBoard, { children });
  expect(hint()).toBeInTheDocument();
});

it('keeps a part back until the board has been drawn', () => {
  putBoardFirst();
  render(AfterBoard, { children });
  mountTheRest();
  vi.advanceTimersToNextFrame();
  expect(hint()).toBeNull();
  vi.runAllTimers();
  expect(hint()).toBeInTheDocument();
  expect(isBoardFirst()).toBe(false);
});

it('keeps nothing back on a screen with no board', () => {
  putBoardFirst();
  render(AfterBoard, { children });
  flushSync(mountAllNow);
  expect(hint()).toBeInTheDocument();
});

it('leaves scenery to the last, and forgets what has been cancelled', () => {
  const done = [];
  putBoardFirst();
  afterBoard(() => done.push('cave'), 'last');
  afterBoard(() => done.push('gone'))();
  afterBoard(() => {
    done.push('hand');
    afterBoard(() => done.push('icon'));
  });
  mountTheRest();
  vi.runAllTimers();
  expect(done).toEqual(['hand', 'icon', 'cave']);
});

it('goes on after a part that throws', () => {
  putBoardFirst();
  afterBoard(() => {
    throw new Error('Broken.');
  });
  render(AfterBoard, { children });
  mountTheRest();
  expect(() => vi.runAllTimers()).toThrow('Broken.');
  vi.runAllTimers();
  expect(hint()).toBeInTheDocument();
});
