/** What the committed levels of the Deep must be. `levels.test.ts` puts them through the checker. */
import { describe, expect, it } from 'vitest';
import { CELLS, mirrorOf } from '../../../../src/engine/board';
import { openingSwaps } from '../../../../src/modes/expedition/bot/pace';
import { DEEP } from '../../../../src/modes/expedition/content/deep';
import { IDEAS } from '../../../../src/modes/expedition/content/ideas';
import { LEVEL_NUMBERS, levelAt } from '../../../../src/modes/expedition/content/levels';
import { readDrawing } from '../../../../src/modes/expedition/rules/drawing';
import { kindOf } from '../../../../src/modes/expedition/rules/goal-kinds';
import {
  distance,
  LEAST_DISTANCE,
  lookOf,
} from '../../../../src/modes/expedition/scripts/deep/distance';
import { MOTIF_GAP } from '../../../../src/modes/expedition/scripts/deep/generate';
import { MOTIFS } from '../../../../src/modes/expedition/scripts/deep/motifs';
import { adjectivesFor, LONGEST_NAME } from '../../../../src/modes/expedition/scripts/deep/names';
import { isTrueOf, type Idea } from '../../../../src/modes/expedition/scripts/deep/recipes';
import { schedule } from '../../../../src/modes/expedition/scripts/deep/schedule';
import { t } from '../../../../src/platform/language/t';

const LEVELS = schedule().map((slot) => {
  const level = levelAt(slot.number);
  const [adjective, noun] = t(level.name).split(' ');
  const idea = (Object.keys(IDEAS) as Idea[]).find((key) => IDEAS[key] === level.idea)!;
  return { ...slot, level, adjective, noun, idea, layout: readDrawing(level.drawing) };
});
type Entry = (typeof LEVELS)[number];

const failing = (test: (entry: Entry, index: number) => boolean): number[] =>
  LEVELS.filter((entry, index) => !test(entry, index)).map(({ number }) => number);

const before = (index: number, count: number) => LEVELS.slice(Math.max(0, index - count), index);

describe('the levels of the Deep', () => {
  it('are two hundred, and each is unpacked once', () => {
    expect(DEEP).toHaveLength(200);
    expect(levelAt(250)).toBe(levelAt(250));
  });

  it('have the cave and the theme of their slots, and let specials fuse', () => {
    const themes = { gems: 'collecting', make: 'specials', setOff: 'specials' };
    for (const { level, cave, theme } of LEVELS) {
      const [{ type }] = level.goals;
      expect([level.cave, themes[type] ?? type, level.laws.pairsFuse]).toEqual([cave, theme, true]);
    }
  });

  it('are unlike each other and the first fifty, even in a mirror', () => {
    const looks = LEVEL_NUMBERS.map(levelAt).map(lookOf);
    const isNew = ({ number }: Entry) =>
      looks
        .slice(0, number - 1)
        .every((look) => distance(looks[number - 1], look) >= LEAST_DISTANCE);
    expect(failing(isNew)).toEqual([]);
  });

  it('are symmetric, or have the outline of the picture that they are named for', () => {
    const hasForm = ({ level, noun, layout }: Entry) => {
      const look = lookOf(level);
      const motif = MOTIFS.find((each) => each.noun === noun)!;
      return (
        CELLS.every((cell) => look[cell] === look[mirrorOf(cell)]) ||
        motif.shape({ below: () => 0, stream: () => [] }).holes.join() ===
          layout.terrain.holes.join()
      );
    };
    expect(failing(hasForm)).toEqual([]);
  });

  it('have two obstacles that meet as their idea says', () => {
    expect(failing(({ idea, layout }) => isTrueOf(idea, layout))).toEqual([]);
  });

  it('open with a choice of swaps', () => {
    expect(failing(({ level }) => openingSwaps(level, 20, 'test') >= 2.5)).toEqual([]);
  });

  it('have short names that fit their first goal', () => {
    const isNamed = ({ level, adjective }: Entry) =>
      t(level.name).length <= LONGEST_NAME && adjectivesFor(level.goals[0]).includes(adjective);
    expect(failing(isNamed)).toEqual([]);
  });

  it('do not repeat the motif, the idea or the goals of a neighbour', () => {
    const asks = ({ level }: Entry) => level.goals.map(kindOf).sort().join();
    const isFresh = (entry: Entry, index: number) =>
      before(index, MOTIF_GAP).every(({ noun }) => noun !== entry.noun) &&
      before(index, 1).every((last) => last.idea !== entry.idea && asks(last) !== asks(entry));
    expect(failing(isFresh)).toEqual([]);
  });
});
