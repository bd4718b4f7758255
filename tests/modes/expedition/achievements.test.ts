import { expect, it } from 'vitest';
import { ACHIEVEMENTS } from '../../../src/modes/expedition/achievements';
import { profileWith } from './ui/stars';

const won = (count) => Array(count).fill(1);

it.each([
  ['the five caves', won(50), ['everyLevel']],
  ['fifty levels, with one of the five caves passed by', won(51).with(6, 0), []],
  ['24 levels of the Deep', won(74), ['everyLevel']],
  ['25 levels of the Deep', won(75), ['everyLevel', 'deepLevels']],
  ['all but one of the Deep', won(249), ['everyLevel', 'deepLevels']],
  ['all of the Deep', won(250), ['everyLevel', 'deepLevels', 'everyDeepLevel']],
])('rewards winning %s', (_, stars, ids) => {
  const reached = ACHIEVEMENTS.filter(({ measure, goal }) => measure(profileWith(stars)) >= goal);

  expect(reached.map(({ id }) => id)).toEqual(['tenLevels', ...ids]);
});
