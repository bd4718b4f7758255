import { afterEach, expect, it } from 'vitest';
import { formatDay } from '../../../src/platform/language/dates';
import { formatList, formatNumber, joinSentences } from '../../../src/platform/language/format';
import { activate } from '../../../src/platform/language/language';
import { ENGLISH, LANGUAGES } from '../../../src/platform/language/languages';
import { localeOf, matchLanguage } from '../../../src/platform/language/match';
import { t } from '../../../src/platform/language/t';
import { browseIn } from '../../support/languages';

afterEach(() => activate(ENGLISH, {}));

it.each([
  ['pt-PT', 'pt-BR'],
  ['pt', 'pt-BR'],
  ['zh-CN', 'zh-Hans'],
  ['zh-SG', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW zh', 'zh-Hans'],
  ['zh-TW ja', 'ja'],
  ['es-419', 'es'],
  ['de-CH-u-hc-h23', 'de'],
  ['in-ID', 'id'],
  ['ar-MA fr', 'ar'],
  ['it-IT it fr-CA en', 'fr'],
  ['en-IN hi', 'en'],
  ['it-IT', 'en'],
  ['en-US@posix', 'en'],
])('gives a browser in %s the language %s', (tags, code) => {
  browseIn(...tags.split(' '));
  expect(matchLanguage([], LANGUAGES).code).toBe(code);
});

it.each([
  [[' PT_br '], 'pt-BR'],
  [['zh', 'de'], 'zh-Hans'],
  [['', 'de'], 'de'],
  [['<no such>', 'tlh'], 'ru'],
])('puts %j before a Russian browser, and finds %s', (wishes, code) => {
  browseIn('ru');
  expect(matchLanguage(wishes, LANGUAGES).code).toBe(code);
});

function show(code, browser) {
  browseIn(browser);
  const language = LANGUAGES.find((each) => each.code === code);
  activate({ ...language, locale: localeOf(language) }, {});
}

it.each([
  ['es', 'es-MX', '1,234,567', '9 mar 2027'],
  ['es', 'es-419', '1,234,567', '9 mar 2027'],
  ['es', 'en-US', '1.234.567', '9 mar 2027'],
  ['en', 'en-GB', '1,234,567', '9 Mar 2027'],
  ['en', 'de-DE', '1,234,567', 'Mar 9, 2027'],
  ['hi', 'hi-IN', '12,34,567', '9 मार्च 2027'],
  ['ar', 'ar-SA', '1,234,567', '09\u200f/03\u200f/2027'],
])('writes %s for a browser in %s as %s and %s', (code, browser, number, day) => {
  show(code, browser);
  expect([formatNumber(1234567), formatDay('2027-03-09')]).toEqual([number, day]);
});

it('writes a number inside an English message as it does outside one', () => {
  show('en', 'en-IN');
  expect(t('Score {score, number}.', { score: 1234567 })).toBe('Score 12,34,567.');
});

it('joins lists and sentences as Japanese does', () => {
  show('ja', 'ja');
  expect(formatList(['赤', '緑', '青'])).toBe('赤、緑、青');
  expect(joinSentences(['勝利：', false, '終了。', 'Done.', 'Go.'])).toBe('勝利：終了。Done. Go.');
});
