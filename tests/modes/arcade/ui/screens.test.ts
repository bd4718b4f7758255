import { screen, within } from '@testing-library/svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadedSound, loadSound } from '../../../../src/kit/session/sound-link';
import { timed } from '../../../../src/modes/arcade';
import { caveAtLevel } from '../../../../src/modes/arcade/ui/caves';
import { FOUR, SPECIALS, TWO_MOVES } from '../../../support/positions';
import { cell, eventually, find, goTo, lastSpoken, renderApp } from '../../../support/screen';
import { swap, wait } from '../../../support/screen';

/** First moves that reach level 2. */
const LEVEL_UP = {
  classic: { address: '#/classic?seed=c678', move: 'd4-e4' },
  zen: { address: '#/zen?seed=c967', move: 'd4-d3' },
  timed: { address: '#/timed?seed=c1040', move: 'g2-g1' },
};

const shownCave = () =>
  eventually(() => Number(document.querySelector('[data-cave]').dataset.cave));
const alarm = () => document.querySelector('[data-alarm]');

/** The names of the sounds that are cued from now on. */
async function listen() {
  await loadSound();
  const cue = vi.spyOn(loadedSound(), 'cue').mockClear();
  return () => cue.mock.calls.flat();
}

it('gives each mode a cave of its own', async () => {
  await renderApp('#/open');
  const caves = new Set();
  for (const mode of ['classic', 'zen', 'timed', 'daily', 'practice']) {
    await goTo(`#/${mode}`);
    caves.add(await shownCave());
  }
  expect(caves.size).toBe(5);
});

describe('Classic', () => {
  it('moves on to the next cave at a new level, and names it', async () => {
    const { user } = await renderApp(LEVEL_UP.classic.address);
    expect(screen.getByRole('img', { name: 'GemMatch' })).toBeInTheDocument();
    expect(await shownCave()).toBe(caveAtLevel(1));
    expect(screen.getByText('Root Hollow')).toBeInTheDocument();

    await swap(user, LEVEL_UP.classic.move);
    // The new level is announced first.
    for (let waited = 0; waited < 3000; waited += 500) await wait(500);
    expect(screen.getByText('Entering').parentElement).toHaveTextContent('Entering Lantern Grotto');
    await wait(4000);
    expect(screen.queryByText('Entering')).toBeNull();
    expect(screen.getByText('Lantern Grotto')).toBeInTheDocument();
    expect(document.querySelectorAll('[data-cave]')).toHaveLength(1);
    expect(await shownCave()).toBe(caveAtLevel(2));
  });

  it('goes round all five caves', () => {
    expect([1, 2, 3, 4, 5, 6].map(caveAtLevel)).toEqual([4, 0, 1, 2, 3, 4]);
  });

  it('shows, sounds and says that the board is down to its last moves', async () => {
    const { user } = await renderApp(`#/practice?board=${SPECIALS}`);
    await shownCave();
    expect(alarm()).toBeNull();
    const heard = await listen();

    await goTo(`#/practice?board=${TWO_MOVES}`);
    await eventually(() => expect(lastSpoken()).toBe('Only 2 possible swaps'));
    expect(alarm()).toBeInTheDocument();
    expect(heard()).toEqual(['heartbeat']);

    await swap(user, 'c2-c1');
    expect(lastSpoken()).toBe('Only 1 possible swap!');
    expect(heard()).toEqual(['heartbeat', 'heartbeat']);
  });

  it('has no alarm on a board with moves to spare', async () => {
    const { user } = await renderApp(`#/practice?board=${FOUR}`);
    await shownCave();
    await swap(user, 'd5-d4');
    expect(screen.getByText(/^\d+ possible swaps$/)).toBeInTheDocument();
    expect(alarm()).toBeNull();
  });
});

it('Zen shows a lotus for its level, and no score to beat', async () => {
  const { user } = await renderApp(LEVEL_UP.zen.address);
  await swap(user, LEVEL_UP.zen.move);
  // The move leaves a special tile, whose tip has the lotus's room.
  await user.click(screen.getByRole('button', { name: 'Got it' }));
  expect(screen.getByRole('progressbar', { name: 'Level progress' })).toHaveValue(950);
  expect(screen.queryByText(/^Best|possible swap/)).toBeNull();
});

describe('Timed', () => {
  it('shows and sounds its last ten seconds', async () => {
    const { user } = await renderApp('#/timed');
    await user.click(cell('a1'));
    const heard = await listen();
    await wait(109_000);
    expect([alarm(), heard()]).toEqual([null, []]);

    for (let second = 0; second < 10; second++) await wait(1000);
    expect(screen.getByRole('timer', { name: 'Time' })).toHaveTextContent('0:01');
    expect(alarm()).toBeInTheDocument();
    expect(heard()).toEqual([...Array(7).fill('tick'), ...Array(3).fill('lastTick')]);

    await wait(1100);
    await find('dialog', 'Time’s Up');
    expect(alarm()).toBeNull();
  });

  it('neither shows nor announces a level', async () => {
    const { user } = await renderApp(LEVEL_UP.timed.address);
    await swap(user, LEVEL_UP.timed.move);
    expect(lastSpoken()).toMatch('2,760 points');
    expect(within(screen.getByRole('main')).queryByText(/Level/)).toBeNull();
  });

  it('would not start its clock before its screen had arrived, were that a download', async () => {
    await renderApp('#/open');
    const load = vi.fn(() => new Promise((done) => setTimeout(done, 20_000, { screens: {} })));
    timed.loadUi = load;
    onTestFinished(() => void delete timed.loadUi);
    location.hash = '#/timed';
    dispatchEvent(new HashChangeEvent('hashchange'));
    await eventually(() => expect(load).toHaveBeenCalled());
    await wait(20_000);
    expect(await find('timer', 'Time')).toHaveTextContent('2:00');
  });
});
