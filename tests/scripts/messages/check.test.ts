import { expect, it } from 'vitest';
import { translationProblems } from '../../../scripts/messages/check';

const MOVES = '{name} has {count, plural, one {# move} other {# moves}}';

it.each([
  ['de', '{name} hat {count, plural, one {einen Zug} other {# Züge}}'],
  ['ja', '{name}は{count, number}手'],
  ['fr', '{name} a {count, plural, =1 {un coup} one {# coup} many {# de coups} other {# coups}}'],
  ['id', '{name}: {count, number} {count, plural, other {langkah}}'],
])('accepts a sound translation into %s', (locale, translation) => {
  expect(translationProblems(MOVES, translation, locale)).toEqual([]);
});

it.each([
  ['ja', '{nom}は{count, number}手', ['{nom} is not in the English', '{name} is missing']],
  ['ja', '{name}は{count}手', ['{count} is a number, so write {count, number}']],
  ['ja', '{name, number} {count, number}', ['{name} is text, so write just {name}']],
  ['ja', '{name} {count, number, integer}', ['{count} has the unknown style integer']],
  ['ja', '<b>{name}</b> {count, number}', ['its tags must be none']],
  [
    'ru',
    '{name}: {count, plural, one {# ход} other {# хода}}',
    ['{count} lacks the plural forms few, many'],
  ],
  [
    'ja',
    '{count, plural, other {{name, select, other {#}}}}',
    [
      '{name} uses select, and only number, plural and selectordinal are supported',
      '{name} is text, so write just {name}',
      '{count} needs # in the form other, which is for several numbers',
    ],
  ],
  [
    'ru',
    '{name}: {count, plural, one {один ход} few {# хода} many {# ходов} other {# хода}}',
    ['{count} needs # in the form one, which is for several numbers'],
  ],
  [
    'id',
    '{name} punya {count, plural, other {langkah}}',
    ['{count} needs # in the form other, which is for several numbers'],
  ],
  ['ja', '{name} {count, number', [expect.stringMatching(/^it cannot be read/)]],
])('finds what is wrong with the %s %s', (locale, translation, problems) => {
  expect(translationProblems(MOVES, translation, locale)).toEqual(problems);
});

it('wants the tags of the English', () => {
  expect(translationProblems('<link>Reload</link>', '<link>Neu laden', 'de')).toEqual([
    'its tags must be </link> <link>',
  ]);
});
