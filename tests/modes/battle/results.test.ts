import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/modes/battle/content';
import { describeRun } from '../../../src/modes/battle/results';
import { t } from '../../../src/platform/language/t';

const WON = { classId: 'mage', outcome: 'victory', fightsWon: 7, depth: 2, room: 15 };

it.each(CONTENT.classes)('calls the $id what its card calls it', ({ id, name }) => {
  expect(describeRun({ ...WON, classId: id })).toBe(`The ${t(name)} won at depth 2`);
});

it.each([
  [{ classId: 'constructor' }, 'The Hero won at depth 2'],
  [{ outcome: 'gaveUp', room: 9 }, 'The Mage gave up in room 9 at depth 2'],
  [{ room: undefined }, 'The Mage won all 7 fights'],
  [{ room: undefined, outcome: 'gaveUp', fightsWon: 0 }, 'The Mage gave up in fight 1'],
])('describes a run with %o', (result, words) => {
  expect(describeRun({ ...WON, ...result })).toBe(words);
});
