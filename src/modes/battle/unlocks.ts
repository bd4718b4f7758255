import type { Profile } from '../../platform/profile/profile';
import { DEPTHS } from './content/depths';
import { isOpen, setupOf } from './progress';
import type { BattleState } from './rules/state';

/** Each is null unless it was opened. A kit is a place in the class's list, from 0. */
export interface Openings {
  readonly depth: number | null;
  readonly kit: number | null;
}

/**
 * What a run's win opened, once that win is in the profile. Only the latest run is kept, so it was
 * the first win at its depth if it is still the only one.
 */
export function openedBy(profile: Profile, battle: BattleState): Openings {
  const setup = setupOf(battle);
  const { classId, depth } = setup;
  const { totals } = profile;
  const wins = depth === 0 ? totals[`wins:${classId}`] : totals[`depthWins:${classId}:${depth}`];
  const isFirst = battle.run.phase === 'victory' && isOpen(profile, setup) && wins === 1;
  return {
    depth: isFirst && depth < DEPTHS.length ? depth + 1 : null,
    kit: isFirst && depth === 0 ? 1 : null,
  };
}
