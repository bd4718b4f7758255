import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';

/** A player with these stars on the levels from 1 on, and a best of 1,000 points for each star. */
export function profileWith(stars: readonly number[]) {
  const bests = stars.flatMap((count, index) => [
    [`stars:${index + 1}`, count],
    [`level:${index + 1}`, count * 1000],
  ]);
  return { ...EMPTY_PROFILE, bests: Object.fromEntries(bests.filter(([, best]) => best)) };
}
