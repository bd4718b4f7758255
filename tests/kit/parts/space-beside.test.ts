import { expect, it } from 'vitest';
import { spaceBeside } from '../../../src/kit/parts/space-beside';

it.each([
  ['ltr', 'right'],
  ['rtl', 'left'],
])('beside a centred box in a %s page, chooses the %s', (dir, side) => {
  const box = { left: 300, right: 700, top: 50, bottom: 450 };
  expect(spaceBeside(box, 1000, 500, dir)).toEqual({ side, depth: 300 });
});
