import { describe, expect, it } from 'vitest';
import { CELLS } from '../../../../src/engine/board';
import { parseCell } from '../../../../src/engine/notation';
import { openDice, seedStream } from '../../../../src/engine/random';
import { levelAt } from '../../../../src/modes/expedition/content/levels';
import { drawingOf, readDrawing } from '../../../../src/modes/expedition/rules/drawing';
import { audition } from '../../../../src/modes/expedition/scripts/deep/audition';
import { distance, lookOf } from '../../../../src/modes/expedition/scripts/deep/distance';
import { generate } from '../../../../src/modes/expedition/scripts/deep/generate';
import {
  atExits,
  buried,
  overhead,
  paint,
  type Signs,
} from '../../../../src/modes/expedition/scripts/deep/lay';
import { MOTIFS } from '../../../../src/modes/expedition/scripts/deep/motifs';
import { PICTURES } from '../../../../src/modes/expedition/scripts/deep/pictures';
import { isTrueOf } from '../../../../src/modes/expedition/scripts/deep/recipes';
import { schedule, THEMES } from '../../../../src/modes/expedition/scripts/deep/schedule';

const dice = () => openDice(seedStream('', 'test'));
const cellsAt = (names: string) => names.split(' ').map(parseCell);

/** A full board, with each sign on the cells that are named for it. */
const boardOf = (marks: Record<string, string>): Signs =>
  Object.entries(marks).reduce<Signs>(
    (signs, [sign, names]) => paint(signs, cellsAt(names), sign),
    CELLS.map(() => '.'),
  );

describe('the schedule', () => {
  const slots = schedule();
  const tens = Array.from({ length: 20 }, (_, ten) => slots.slice(10 * ten, 10 * ten + 10));

  it('gives each ten one cave, in turn, and every theme', () => {
    tens.forEach((ten, index) => {
      expect(new Set(ten.map(({ cave }) => cave))).toEqual(new Set([index % 5]));
      expect(new Set(ten.map(({ theme }) => theme))).toEqual(new Set(THEMES));
    });
  });

  it.each(THEMES)('has 28 or 29 levels of %s, and never two in a row', (theme) => {
    const numbers = slots.filter((slot) => slot.theme === theme).map(({ number }) => number);
    expect([28, 29]).toContain(numbers.length);
    expect(numbers.filter((number) => numbers.includes(number + 1))).toEqual([]);
  });

  it('follows every peak with an easier level, and varies the curve', () => {
    const shares = slots.map(({ share }) => share);
    const peak = Math.min(...shares);
    expect(shares.filter((share, at) => share === peak && shares[at + 1] < 0.55)).toEqual([]);
    const curves = tens.map((ten) => ten.map(({ share }) => share).join());
    expect(curves.filter((curve, at) => curve === curves[at + 1])).toEqual([]);
  });
});

describe('the motifs', () => {
  it('are drawn in rows of eight', () => {
    const words = PICTURES.trim().split(/\s+/);
    expect(words.filter((word) => !/^([A-Z][a-z]+|[_.xo]{8})$/.test(word))).toEqual([]);
  });

  it('each have a name of their own, and two parts', () => {
    expect(new Set(MOTIFS.map(({ noun }) => noun)).size).toBe(MOTIFS.length);
    for (const { shape } of MOTIFS) expect(shape(dice()).parts).not.toContainEqual([]);
  });
});

describe('laying obstacles', () => {
  it('puts idols over the figure, and blocks the foot of their columns', () => {
    const signs = boardOf({ K: 'c7 d7 e7 f7', _: 'c1 f1' });
    expect(atExits('M')(overhead('I')(signs, dice())!, dice())).toEqual(
      boardOf({ K: 'c7 d7 e7 f7', _: 'c1 f1', I: 'c8 d8 e8 f8', M: 'c2 d1 e1 f2' }),
    );
  });

  it('adds nothing to a lopsided figure', () => {
    expect(overhead('I')(boardOf({ K: 'b7 c7 d7 e7' }), dice())).toBeNull();
  });

  it('buries specials only where the figure surrounds them', () => {
    const walls = 'b5 c6 c4 d5 e5 f6 f4 g5';
    expect(buried('H', 'K')(boardOf({ 1: `${walls} c5 f5` }), dice())).toEqual(
      boardOf({ K: walls, H: 'c5 f5' }),
    );
    expect(buried('H', 'K')(boardOf({ 1: walls }), dice())).toBeNull();
  });
});

it('holds an idea true only where its obstacles meet', () => {
  const layoutOf = (marks) => readDrawing(drawingOf(boardOf(marks)));
  const [high, low] = ['c7 d7 e7 f7', 'c3 d3 e3 f3'];
  expect(isTrueOf('rocksPastChains', layoutOf({ K: high, '@': low }))).toBe(true);
  expect(isTrueOf('rocksPastChains', layoutOf({ K: low, '@': high }))).toBe(false);
  expect(isTrueOf('rocksBesideChains', layoutOf({ K: high, '@': low }))).toBe(false);
});

it('counts the cells that look different, and sees through a mirror', () => {
  const look = (marks) => lookOf({ ...levelAt(1), drawing: drawingOf(boardOf(marks)) });
  const first = look({ K: 'a1 b1', 1: 'c5' });
  expect(distance(first, look({ K: 'h1 g1', 2: 'f5' }))).toBe(0);
  expect(distance(first, look({ M: 'a1 b1', 1: 'c5', _: 'a8' }))).toBe(3);
});

describe('the generator', () => {
  const slots = schedule().slice(0, 5);

  it('makes the same levels every time', () => {
    const run = () => [...generate(slots, [], (level) => level)];
    expect(run()).toHaveLength(slots.length);
    expect(run()).toEqual(run());
  });

  it('goes on until the judge takes a draft', () => {
    const made = [...generate(slots, [], (level) => (level.colours.length === 6 ? level : null))];
    expect(made.map(({ colours }) => colours.length)).toEqual([6, 6, 6, 6, 6]);
  });

  it('turns down a level whose last frost lies in the corners', () => {
    const drawing = drawingOf(boardOf({ 1: 'a1 h1' }));
    expect(audition({ ...levelAt(11), drawing }, 0.5)).toBeNull();
  });
});
