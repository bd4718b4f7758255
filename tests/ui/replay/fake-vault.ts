import { EMPTY_PROFILE } from '../../../src/progress/profile';
import { DEFAULT_SETTINGS } from '../../../src/progress/settings';
import type { Vault } from '../../../src/storage/vault';

const INSTANT = { ...DEFAULT_SETTINGS, speed: 'instant' } as const;

/** It can only be read, so a screen that tried to write to it would fail its test. */
export function readOnlyVault(dailyScores = {}, lateScores = {}) {
  const snapshot = { profile: { ...EMPTY_PROFILE, dailyScores, lateScores }, settings: INSTANT };
  return {
    getSnapshot: () => snapshot,
    subscribe: () => ({ unsubscribe() {} }),
  } as unknown as Vault;
}
