import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { DEFAULT_SETTINGS } from '../../../src/platform/profile/settings';
import type { Store } from '../../../src/platform/storage/store';

const INSTANT = { ...DEFAULT_SETTINGS, speed: 'instant' } as const;

/** It can only be read, so a screen that tried to write to it would fail its test. */
export function readOnlyStore(dailyScores = {}, lateScores = {}) {
  const snapshot = {
    profile: { ...EMPTY_PROFILE, dailyScores, lateScores },
    settings: INSTANT,
    inProgress: {},
  };
  return {
    getSnapshot: () => snapshot,
    read: async () => ({ records: new Map(), newer: new Map(), isComplete: true }),
    subscribe: () => ({ unsubscribe() {} }),
  } as unknown as Store;
}
