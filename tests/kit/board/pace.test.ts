/** The chart runs a little ahead of the picture, and nothing else may notice. */
import { act, render } from '@testing-library/svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseMove } from '../../../src/engine/notation';
import { timingFor } from '../../../src/kit/animation/timing';
import Board from '../../../src/kit/board/Board.svelte';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { LONG_CHAIN } from '../../support/positions';
import { grid, sessionOn, useFakeTime, wait } from '../../support/screen';

/** Plays a chain of seven, and notes each state and each picture, in milliseconds since the swap. */
async function startChain(speed) {
  useFakeTime();
  const session = sessionOn(practice.start(LONG_CHAIN.seed), { settings: { speed } });
  render(Board, { session });
  await wait(5000);
  const began = performance.now();

  const states = [];
  new MutationObserver(() =>
    states.push({ state: grid().dataset.state, at: performance.now() - began }),
  ).observe(grid(), { attributeFilter: ['data-state'] });

  const pictures = new Map();
  const animate = vi.spyOn(Element.prototype, 'animate').mockImplementation(function (_, timing) {
    const [animation, madeAt] = [{ cancel() {} }, performance.now()];
    if (!this.closest('[data-tile-id]')) return animation;
    queueMicrotask(() => {
      const startsAt = (animation.startTime ?? madeAt) + timing.delay - began;
      const earliest = pictures.get(madeAt - began) ?? Infinity;
      pictures.set(madeAt - began, Math.min(earliest, startsAt));
    });
    return animation;
  });
  onTestFinished(() => animate.mockRestore());

  await act(() => session.send({ type: 'SWAP', move: parseMove(LONG_CHAIN.move) }));
  return { session, states, pictures };
}

const STEP = ['clearing', 'falling', 'rewarding', 'refilling'].map((name) => `resolving.${name}`);

it.each(['normal', 'fast', 'instant'])('passes through every state at %s speed', async (speed) => {
  const { states } = await startChain(speed);
  await wait(10_000);
  const cascade = Array.from({ length: 7 }, () => STEP).flat();
  expect(states.map(({ state }) => state)).toEqual(['swapping', ...cascade, 'idle']);
});

describe.each(['normal', 'fast'])('at %s speed', (speed) => {
  const { swap, clear, refill, clearLead, fallLead } = timingFor(speed);
  const clearsAt = Array.from({ length: 7 }, (_, step) => swap + step * (clear + refill));

  it('starts each picture as the one before ends, having made it ready earlier', async () => {
    const { pictures } = await startChain(speed);
    await wait(10_000);
    const [answer, ...cascade] = pictures;
    expect(answer).toEqual([0, 0]);
    const dueAt = clearsAt.flatMap((at) => [at, at + clear]);
    expect(cascade.map(([, startsAt]) => startsAt)).toEqual(dueAt);
    cascade.forEach(([madeAt, startsAt], index) =>
      expect(startsAt - madeAt).toBeGreaterThan((index % 2 ? fallLead : clearLead) - 5),
    );
  });

  it('comes to rest, and so starts a clock, only when the last picture has ended', async () => {
    const { states } = await startChain(speed);
    await wait(10_000);
    expect(states.at(-1)).toEqual({ state: 'idle', at: clearsAt[6] + clear + refill });
  });
});

it('draws the fall by itself when the inspector stops there', async () => {
  const { session } = await startChain('normal');
  const drawn = () =>
    [...document.querySelectorAll('[data-tile-id]')].map(({ style }) => style.transform);
  await act(() => session.send({ type: 'HOLD' }));
  await act(() => session.send({ type: 'STEP' }));
  const cleared = drawn();
  await act(() => session.send({ type: 'STEP' }));
  await wait(5000);
  expect(grid()).toHaveAttribute('data-state', 'resolving.falling');
  expect(drawn()).toHaveLength(cleared.length);
  expect(drawn()).not.toEqual(cleared);
});
