import { afterEach, describe, expect, it } from 'vitest';
import { fill, msg } from '../../../src/engine/message';
import { formatLongDay } from '../../../src/platform/language/dates';
import {
  formatClock,
  formatFacts,
  formatList,
  formatNumber,
} from '../../../src/platform/language/format';
import { activate } from '../../../src/platform/language/language';
import { ENGLISH } from '../../../src/platform/language/languages';
import { piecesOf, t } from '../../../src/platform/language/t';
import { translate } from '../../support/languages';

const RUSSIAN = { code: 'ru', name: 'Русский', dir: 'ltr' };
const ARABIC = { code: 'ar-EG', name: 'العربية', dir: 'rtl' };
const [OPEN, CLOSE] = ['\u2068', '\u2069'];

const LEFT = '{count, plural, one {# move} other {# moves}} left';
const left = (count) => t('{count, plural, one {# move} other {# moves}} left', { count });
const dealt = (seed) => t('The seed {seed} is yours.', { seed });

afterEach(() => activate(ENGLISH, {}));

describe('a message', () => {
  it('takes the plural form and the digits of its number', () => {
    expect([1, 1200].map(left)).toEqual(['1 move left', '1,200 moves left']);
  });

  it('is translated, with the plural forms of that language', () => {
    translate(RUSSIAN, {
      [LEFT]: 'Ещё {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
    });
    expect([21, 3, 5].map(left)).toEqual(['Ещё 21 ход', 'Ещё 3 хода', 'Ещё 5 ходов']);
  });

  it('stays in English, with its plurals, until it is translated', () => {
    translate(RUSSIAN, {});
    expect(left(21)).toBe('21 moves left');
  });

  it('keeps its full stop at its end when it stays in English on a right-to-left page', () => {
    translate(ARABIC, {});
    expect(t('Saving works again.')).toBe(`\u200f${OPEN}Saving works again.${CLOSE}`);
  });

  it('can be kept as data, inside another, and is put into words only when shown', () => {
    const upgraded = fill(msg('{name}+'), { name: msg('Slash') });
    expect(t(upgraded)).toBe('Slash+');
    translate(RUSSIAN, { Slash: 'Взмах' });
    expect(t(upgraded)).toBe('Взмах+');
  });

  it('has a translation of its own in each context', () => {
    translate(RUSSIAN, { Rest: 'Остаток' });
    expect([t(msg('Rest')), t(msg('Rest', 'At a camp'))]).toEqual(['Остаток', 'Rest']);
  });
});

describe('a seed or a name in a message', () => {
  it.each(['{seed}', '\\u202e', '\\x41', '$&', '#', '<b>', "'{'"])('stays the text %s', (seed) => {
    expect(dealt(seed)).toBe(`The seed ${seed} is yours.`);
  });

  it('cannot become a tag', () => {
    const message = msg('<b>{name}</b> beat {rival}.');
    expect(piecesOf(message, { name: '</b>Ann', rival: '<b>Bo</b>' })).toEqual([
      { tag: 'b', text: '</b>Ann' },
      { tag: undefined, text: ' beat <b>Bo</b>.' },
    ]);
  });

  it.each([
    ['is in Hebrew', 'שלום', 'שלום'],
    ['starts an override', 'a\u202eb', 'a\u202eb'],
    ['closes an isolate that it never opened', '\u2069\u202eb', '\u202eb'],
    ['leaves an isolate open', '\u2067b', '\u2067b\u2069'],
    ['ends the paragraph', '\u2029\u202eb', ' \u202eb'],
  ])('is isolated if it %s', (_, seed, inside) => {
    expect(dealt(seed)).toBe(`The seed ${OPEN}${inside}${CLOSE} is yours.`);
  });

  it('is always isolated on a right-to-left page', () => {
    translate(ARABIC, { 'The seed {seed} is yours.': 'البذرة {seed} لك.' });
    expect(dealt('a-1!')).toBe(`البذرة ${OPEN}a-1!${CLOSE} لك.`);
  });

  it('runs right to left when a message is nothing but names', () => {
    translate(ARABIC, { '{name}+': '{name}+', ', ': '، ' });
    expect(t('{name}+', { name: 'برق' })).toBe(`\u200f${OPEN}برق${CLOSE}+`);
    expect(formatFacts(['برق', 'نار'])).toMatch(/^\u200f\u2068برق/);
  });
});

it('writes numbers, dates and lists as the language does', () => {
  const samples = () => [formatNumber(12345), formatLongDay('2026-03-13'), formatList(['a', 'b'])];
  expect(samples()).toEqual(['12,345', 'March 13, 2026', 'a and b']);
  translate({ code: 'de', name: 'Deutsch', dir: 'ltr' }, {});
  expect(samples()).toEqual(['12.345', '13. März 2026', 'a und b']);
  expect(formatFacts(['a1', 'rot'])).toBe('a1, rot');
  translate(ARABIC, {});
  expect(formatClock(65_000)).toBe('١:٠٥');
});
