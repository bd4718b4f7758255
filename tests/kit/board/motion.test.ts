import { expect, it, vi } from 'vitest';
import { parseMove } from '../../../src/engine/notation';
import { previewSwap } from '../../../src/engine/turn';
import { paceOf, timingFor } from '../../../src/kit/animation/timing';
import { burst, BURST_ELEMENTS } from '../../../src/kit/board/effects/bursts';
import { LONGEST_SHOW } from '../../../src/kit/board/effects/canvas';
import { spritesFor } from '../../../src/kit/board/effects/choreography';
import { drop, vanish } from '../../../src/kit/board/tile-motion';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { FLAME, FOUR, THREE } from '../../support/positions';

const normal = timingFor('normal');
const clearOf = (board, move) => previewSwap(practice.start('', board), parseMove(move));

it('keeps a step under 450 ms and an enemy’s action under 700', () => {
  expect(normal.clear + normal.fall + normal.reward + normal.refill).toBeLessThan(450);
  expect(normal.respond).toBeLessThan(700);
});

it('is quicker when fast or hurried, and takes no time when instant', () => {
  expect(timingFor('fast').clear).toBeLessThan(normal.clear);
  expect(timingFor('normal', paceOf({ hurried: true, mode: practice })).clear).toBeLessThan(
    normal.clear,
  );
  expect(Math.max(...Object.values(timingFor('instant')))).toBe(0);
});

it('falls longer from higher, lands columns apart, and lands every gem before the next clear', () => {
  function landing(cell, rows) {
    const { keyframes, duration } = drop(cell, rows, normal.refill);
    return duration * keyframes.find(({ easing }) => easing === 'ease-out').offset;
  }
  expect(landing(56, 4)).toBeGreaterThan(landing(56, 1));
  expect(landing(57, 1)).not.toBe(landing(56, 1));
  expect(landing(61, 8)).toBeLessThan(normal.refill);
});

it('shrinks a matched gem to nothing', () => {
  expect(vanish(56, clearOf(THREE, 'c2-c1'), normal).keyframes.at(-1).transform).toMatch(
    'scale(0)',
  );
});

it('gathers a four into its Flame', () => {
  const cleared = clearOf(FOUR, 'd5-d4');
  for (const cell of cleared.cells) {
    const end = vanish(cell, cleared, normal).keyframes.at(-2).transform;
    expect(end).toBe(`translate(${(cleared.made[0].cell - cell) * 12.5}cqw, 0cqw) scale(0.5)`);
  }
});

it('spreads a blast outwards from the match', () => {
  const cleared = clearOf(FLAME, 'e5-e4');
  const delayAt = (move) => vanish(parseMove(move).to, cleared, normal).delay;
  expect(delayAt('c4-d4')).toBe(0);
  expect(delayAt('c4-b5')).toBeGreaterThan(delayAt('c4-b4'));
});

it('throws no more particles from a blast than the cap allows', () => {
  const cleared = clearOf(FLAME, 'e5-e4');
  const particles = (cap) => spritesFor(cleared, cap).length - spritesFor(cleared, 0).length;
  expect([particles(100), particles(5)]).toEqual([60, 5]);
});

it('ends every sprite before the canvas is hidden', () => {
  const events = [clearOf(FLAME, 'e5-e4'), { type: 'rewarded', cell: 0 }, { type: 'levelled' }];
  const ends = events
    .flatMap((event) => spritesFor(event, 100))
    .map(({ delay = 0, life }) => delay + life);
  expect(Math.max(...ends)).toBeLessThan(LONGEST_SHOW);
});

it('bursts each gem of a plain match where it stood, with no canvas', () => {
  const cleared = clearOf(THREE, 'c2-c1');
  const elements = Array.from({ length: BURST_ELEMENTS }, () => ({ style: {}, animate: vi.fn() }));
  burst(elements, cleared, 1);
  const starts = elements.flatMap(({ animate }) =>
    animate.mock.calls.map(([[start]]) => start.transform),
  );
  expect(starts).toEqual(
    [0, 100, 200].map((x) => expect.stringContaining(`translate(${x}%, 700%)`)),
  );
  expect(spritesFor(cleared, 100)).toEqual([]);
});
