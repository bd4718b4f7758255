import { expect, it } from 'vitest';
import { lettersOf, widthOf } from '../../../src/kit/board/lettering';

it.each([
  ['Latin letters one by one', 'Wow!', ['W', 'o', 'w', '!']],
  ['an accent with its letter', 'Ole\u0301', ['O', 'l', 'e\u0301']],
  ['an Arabic word whole', 'لا يصدق!', ['لا', ' ', 'يصدق', '!']],
  ['a Hindi word whole', 'अद्भुत!', ['अद्भुत', '!']],
])('colours %s', (_, word, pieces) => {
  expect(lettersOf(word)).toEqual(pieces);
});

it('takes capitals and square characters to be wide, and accents to take no room', () => {
  expect(['good', 'GOOD', 'すごい', 'e\u0301'].map(widthOf)).toEqual([4, 5.2, 6, 1]);
});
