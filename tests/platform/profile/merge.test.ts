import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeProfiles } from '../../../src/platform/profile/merge';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { expectNoRecordLost, profiles } from './profiles';

const RUNS = { seed: 12, numRuns: 1000 };

it('loses no record of either profile', { tags: 'long' }, () => {
  fc.assert(
    fc.property(profiles, profiles, (a, b) => expectNoRecordLost(mergeProfiles(a, b), a, b)),
    RUNS,
  );
});

it('gives the same profile in either order, and when repeated', { tags: 'long' }, () => {
  fc.assert(
    fc.property(profiles, profiles, (a, b) => {
      const merged = mergeProfiles(a, b);
      expect(mergeProfiles(b, a)).toEqual(merged);
      expect(mergeProfiles(merged, a)).toEqual(merged);
      expect(mergeProfiles(merged, b)).toEqual(merged);
    }),
    RUNS,
  );
});

it('changes nothing when a profile meets an empty one, or itself', () => {
  fc.assert(
    fc.property(profiles, (profile) => {
      expect(mergeProfiles(profile, EMPTY_PROFILE)).toEqual(profile);
      expect(mergeProfiles(profile, profile)).toEqual(profile);
    }),
    RUNS,
  );
});

it('keeps two games that ended alike, and the order of a day’s games', () => {
  const recent = (...scores) => ({
    ...EMPTY_PROFILE,
    recent: { zen: scores.map((score) => ({ score, day: '2026-03-14' })) },
  });
  expect(mergeProfiles(recent(9, 5), recent(9, 5, 5, 7))).toEqual(recent(9, 5, 5, 7));
});
