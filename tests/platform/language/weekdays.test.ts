import { afterEach, expect, it } from 'vitest';
import { activate } from '../../../src/platform/language/language';
import { ENGLISH } from '../../../src/platform/language/languages';
import { briefWeekday, WEEK } from '../../../src/platform/language/weekdays';

afterEach(() => activate(ENGLISH, {}));

it('shortens the names, from Monday', () => {
  expect(WEEK.map(briefWeekday).join(' ')).toBe('Mon Tue Wed Thu Fri Sat Sun');
});

it('gives initials in a language that has no short names', () => {
  activate({ code: 'ar', name: 'العربية', dir: 'rtl' }, {});
  expect(WEEK.map(briefWeekday).join(' ')).toBe('ن ث ر خ ج س ح');
});
