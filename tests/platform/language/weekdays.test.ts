import { afterEach, expect, it } from 'vitest';
import { activate } from '../../../src/platform/language/language';
import { ENGLISH } from '../../../src/platform/language/languages';
import { briefWeekday, localWeek } from '../../../src/platform/language/weekdays';
import { browseIn } from '../../support/languages';

afterEach(() => activate(ENGLISH, {}));

const week = () => localWeek().map(briefWeekday).join(' ');

it.each([
  ['en-US', 'Sun Mon Tue Wed Thu Fri Sat'],
  ['en-GB', 'Mon Tue Wed Thu Fri Sat Sun'],
  ['it-IT', 'Mon Tue Wed Thu Fri Sat Sun'],
])('starts an English week as a browser in %s does', (locale, names) => {
  browseIn(locale, 'en-US');
  expect(week()).toBe(names);
});

it.each([
  ['de', 'Mo Di Mi Do Fr Sa So'],
  ['ja', '日 月 火 水 木 金 土'],
  // Arabic has no short names, so these are initials.
  ['ar', 'س ح ن ث ر خ ج'],
])('starts the week as %s does', (code, names) => {
  activate({ code, name: code, dir: 'ltr' }, {});
  expect(week()).toBe(names);
});
