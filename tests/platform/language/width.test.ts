import { expect, it } from 'vitest';
import { widthInLetters } from '../../../src/platform/language/width';

it('counts a character of Chinese, Japanese or Korean as two letters', () => {
  expect(['Cactus', 'Кактус', '仙人掌', 'サボテン！', '선인장 2'].map(widthInLetters)).toEqual([
    6, 6, 6, 10, 8,
  ]);
});
