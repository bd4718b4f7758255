import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../../src/engine/calendar';
import { levelNumberOn, themeOn } from '../../../../src/modes/expedition/content/daily-levels';
import { levelAt } from '../../../../src/modes/expedition/content/levels';

const MONDAY = '2027-01-04';
const LONGEST_ROTA = 29;

const weekly = (first, length) => Array.from({ length }, (_, week) => addDays(first, 7 * week));

describe.each([
  ['Monday', 0, 'frost', ['frost']],
  ['Tuesday', 1, 'rock', ['rock']],
  ['Wednesday', 2, 'chained', ['chained']],
  ['Thursday', 3, 'idol', ['idol']],
  ['Friday', 4, 'moss', ['moss']],
  ['Saturday', 5, 'specials', ['make', 'setOff']],
  ['Sunday', 6, 'collecting', ['gems', 'chain']],
])('a %s', (_, offset, theme, goals) => {
  const itsLevels = Array.from({ length: 200 }, (_, index) => 51 + index).filter((number) =>
    goals.includes(levelAt(number).goals[0].type),
  );

  // The weeks are counted from 2024, so the second run of them crosses zero.
  it.each(['0000-01-03', '2023-10-02', MONDAY, '9999-01-04'])(
    'has every level of its theme once in the weeks from %s',
    (monday) => {
      const days = weekly(addDays(monday, offset), itsLevels.length);
      expect(new Set(days.map(themeOn))).toEqual(new Set([theme]));
      expect(days.map(levelNumberOn).sort((a, b) => a - b)).toEqual(itsLevels);
    },
  );
});

// Players compare these by date, and a link names one by its date. Once released, neither may change.
describe('in every release', () => {
  const days = Array.from({ length: 7 * LONGEST_ROTA }, (_, index) => addDays(MONDAY, index));

  it('a date has the same level', () => {
    const weeks = weekly(MONDAY, LONGEST_ROTA).map(
      (monday, week) =>
        `${monday}: ${days
          .slice(7 * week, 7 * week + 7)
          .map(levelNumberOn)
          .join(' ')}`,
    );
    expect(weeks).toMatchInlineSnapshot(`
      [
        "2027-01-04: 98 78 188 120 200 116 174",
        "2027-01-11: 69 234 57 99 146 102 59",
        "2027-01-18: 243 172 107 72 119 249 115",
        "2027-01-25: 147 63 112 132 110 198 122",
        "2027-02-01: 161 225 228 101 93 61 157",
        "2027-02-08: 56 92 179 123 127 210 237",
        "2027-02-15: 67 189 221 51 217 126 134",
        "2027-02-22: 194 248 76 218 204 155 219",
        "2027-03-01: 190 229 199 236 73 79 66",
        "2027-03-08: 113 158 166 144 178 129 105",
        "2027-03-15: 216 103 74 139 250 135 150",
        "2027-03-22: 62 138 131 86 91 94 170",
        "2027-03-29: 239 167 125 232 247 224 96",
        "2027-04-05: 164 187 85 171 148 143 136",
        "2027-04-12: 77 227 246 184 153 244 196",
        "2027-04-19: 140 207 118 82 233 231 202",
        "2027-04-26: 108 142 240 84 81 104 52",
        "2027-05-03: 111 215 191 245 241 58 185",
        "2027-05-10: 212 130 160 195 193 180 230",
        "2027-05-17: 88 149 71 165 222 208 242",
        "2027-05-24: 154 60 173 203 162 159 90",
        "2027-05-31: 117 89 201 151 141 163 75",
        "2027-06-07: 223 80 121 137 64 55 100",
        "2027-06-14: 169 106 145 226 197 220 54",
        "2027-06-21: 214 114 65 70 181 183 109",
        "2027-06-28: 176 175 235 182 133 205 209",
        "2027-07-05: 206 192 97 186 95 87 177",
        "2027-07-12: 128 124 211 238 53 168 213",
        "2027-07-19: 98 68 156 120 200 83 152",
      ]
    `);
  });

  it('and that level has the same board, goals, moves and stars', () => {
    const plans = days.map((day) => {
      const { drawing, colours, goals, moves, stars, laws } = levelAt(levelNumberOn(day));
      return [drawing, colours, goals, moves, stars, laws];
    });
    const fingerprint = createHash('sha256').update(JSON.stringify(plans)).digest('hex');
    expect(fingerprint.slice(0, 16)).toMatchInlineSnapshot(`"ba4321e515b96434"`);
  });
});
