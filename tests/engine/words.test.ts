import { expect, it } from 'vitest';
import { counted } from '../../src/engine/words';

it.each([
  [0, '0 moves'],
  [1, '1 move'],
  [1.5, '1.5 moves'],
  [21, '21 moves'],
  [1200, '1,200 moves'],
])('counts %d as "%s"', (amount, words) => {
  expect(counted(amount, 'move')).toBe(words);
});
