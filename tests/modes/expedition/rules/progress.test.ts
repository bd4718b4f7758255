import { describe, expect, it } from 'vitest';
import { parseMove } from '../../../../src/engine/notation';
import { clear, gems, setOff } from '../../../../src/modes/expedition/content/goals';
import { progressBy } from '../../../../src/modes/expedition/rules/progress';
import { attempt } from './cave';

const progress = (picture, move, ...goals) =>
  progressBy(attempt(picture, { goals }).start, parseMove(move));

describe("a swap's progress", () => {
  it('is its share of each goal, and never more than is left', () => {
    expect(progress('R R . R', 'c1-d1', gems('red', 12))).toBe(0.25);
    expect(progress('R R . R', 'c1-d1', gems('red', 2))).toBe(1);
    expect(progress('R R . R', 'c1-d1', gems('blue', 12))).toBe(0);
    expect(progress('R2 R2 . R', 'c1-d1', gems('red', 12), clear('frost'))).toBe(0.75);
  });

  it('counts the gems cleared under an idol, and none above or beside it', () => {
    const [across, upright] = [
      progress('I / . / . / . / R R . R', 'c1-d1', clear('idol')),
      progress('I / R / R / . R / .', 'a2-b2', clear('idol')),
    ];
    expect(across).toBeGreaterThan(0);
    expect(upright).toBe(3 * across);
    expect(progress('R R . R / I / .', 'c3-d3', clear('idol'))).toBe(0);
    expect(progress('. . . . I / R R . R', 'c1-d1', clear('idol'))).toBe(0);
  });

  it('is gained by swapping an idol into a shorter column, and lost in a longer one', () => {
    expect(progress('R / I R / R / . _', 'a3-b3', clear('idol'))).toBeGreaterThan(0);
    expect(progress('R / I R / R / _ .', 'a3-b3', clear('idol'))).toBeLessThan(0);
  });

  it('counts a chain that stands in the way of an idol or of frost', () => {
    const freeing = (picture, goal) => progress(picture, 'c1-d1', goal);
    const elsewhere = freeing('R@ R . R . . 1', clear('frost'));
    expect(freeing('R1@ R . R', clear('frost'))).toBeGreaterThan(10 * elsewhere);
    expect(freeing('I / R@ R . R', clear('idol'))).toBeGreaterThan(10 * elsewhere);
  });

  it('gives a little for any rock broken, and less than for one gem of an order', () => {
    const broken = progress('K / R R . R', 'c1-d1', gems('blue', 70));
    expect(broken).toBeGreaterThan(0);
    expect(broken).toBeLessThan(1 / 70);
  });

  it('gives something for making a special that is to be set off, and more for setting one off', () => {
    const made = progress('. . R / R R . R', 'c2-c1', setOff('flame', 3));
    expect(made).toBeGreaterThan(0);
    expect(progress('R Rf . R', 'c1-d1', setOff('flame', 3))).toBeGreaterThan(made);
    expect(progress('. . R / R R . R', 'c2-c1', setOff('star', 3))).toBe(0);
  });
});
