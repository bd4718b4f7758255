/** A day's stars, for the calendar and the shared result. */
import { cutStone, type Stone } from '../../../../kit/art/cut-stone';
import { star, type Point } from '../../../../kit/art/geometry';
import { GOLD } from '../../../../kit/art/tint';
import type { FollowResults } from '../../../../kit/mode-screens';
import { t } from '../../../../platform/language/t';
import { starsOnDay } from '../../progress';

const starsAt = (radius: number, ...centres: Point[]): Stone[] =>
  centres.map((centre) => cutStone(star(5, radius, radius * 0.53, centre), GOLD, { table: 0 }));

/** From one star. Each is as large as leaves them countable in a day of the calendar. */
const MARKS = [
  starsAt(40, [0, 4]),
  starsAt(30, [-23, -12], [23, 18]),
  starsAt(27, [0, -21], [-26, 24], [26, 24]),
];

export const followResults: FollowResults = () => (profile, day) => {
  // A backup can hold any number.
  const count = Math.min(starsOnDay(profile, day), MARKS.length);
  return {
    mark: MARKS[count - 1],
    words: t('{count, number} of 3 stars', { count }),
    picture: '⭐'.repeat(count),
  };
};
