import { expect, test } from 'vitest';
import { playField } from '../../../../src/modes/daily/bot/pacesetter';
import { medalScores } from '../../../../src/modes/daily/medals';

// Players hold medals by these figures. If one fails, mend the code: never change the figure.
test.each([
  ['2026-12-01', { bronze: 2090, silver: 2800, gold: 4730 }, 774_810],
  ['2026-12-25', { bronze: 1970, silver: 2960, gold: 4440 }, 743_470],
  ['2028-02-29', { bronze: 2120, silver: 2860, gold: 4470 }, 757_930],
])('the medals of %s never change', (day, medals, total) => {
  const field = playField(day);
  expect(field).toHaveLength(300);
  expect(medalScores(field)).toEqual(medals);
  expect(field.reduce((sum, score) => sum + score)).toBe(total);
});
