import { expect, it } from 'vitest';
import { CAVES } from '../../../src/kit/caves/caves';
import { aspectOf, pictureOf } from '../../../src/kit/caves/pictures';

// A browser shows nothing, and says nothing, when an image has a fault in it.
it.each(CAVES.map(({ name }, cave) => [name, cave]))('paints %s at any shape', (_, cave) => {
  for (const aspect of [aspectOf(1, 1000), aspectOf(1000, 1)]) {
    const { image, lamps } = pictureOf(cave, aspect);

    expect(image.match(/NaN|Infinity|undefined|#/)).toBeNull();
    const places = lamps.flatMap(({ left, top }) => [left, top]);
    expect(places.filter((share) => share < 0 || share > 100)).toEqual([]);
  }
});

it('paints a cave the same on every visit', () => {
  expect(pictureOf(0, 1).image === pictureOf(0, 1).image).toBe(true);
});

it('keeps its picture through a small resize, and never stretches it by more than 4%', () => {
  expect(aspectOf(800, 800)).toBe(aspectOf(810, 795));
  for (let width = 300; width < 2000; width += 7) {
    expect(Math.abs(aspectOf(width, 800) / (width / 800) - 1)).toBeLessThan(0.04);
  }
});
