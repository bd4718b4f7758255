import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';

/**
 * A player with these stars on the levels from 1 on, and a best of 1,000 points for each star.
 * `mapped` has, by level, how many the map has shown, where that is not all.
 */
export function profileWith(stars: readonly number[], mapped: Record<number, number> = {}) {
  const bests = stars.flatMap((count, index) => [
    [`stars:${index + 1}`, count],
    [`level:${index + 1}`, count * 1000],
  ]);
  const notes = Object.entries(mapped).map(([level, count]) => [`mapped:${level}`, count]);
  return {
    ...EMPTY_PROFILE,
    bests: Object.fromEntries([...bests.filter(([, best]) => best), ...notes]),
  };
}
