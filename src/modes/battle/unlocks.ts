/** What a run opened, and what is still to be opened. Only the screens ask. */
import { resultOf } from '../../platform/profile/past-games';
import type { Profile } from '../../platform/profile/profile';
import { readShared } from '../../platform/storage/format';
import type { Store } from '../../platform/storage/store';
import { CONTENT } from './content';
import { OPENED, progressOf, roomBest, SECOND_KIT_ROOM, stakesOf } from './progress';
import type { BattleResult } from './results';
import type { HeroClass } from './rules/definitions';
import type { RunSetup } from './rules/setup';
import type { BattleGame } from './rules/state';

const LAST_ROOM = CONTENT.acts.flatMap(({ floors }) => floors).length;

/** Each is a depth with the first kit, or a later kit at depth 0. */
export function openedBy({ bests }: Profile, game: BattleGame): RunSetup[] {
  const { run, map } = game.state;
  // A merged backup may bring the marks of another run from the same seed.
  const wentFarEnough = ({ kit }: RunSetup): boolean =>
    run.phase === 'victory' || (kit === 1 && map.path.length >= SECOND_KIT_ROOM);
  return stakesOf(game).flatMap(([mark, setup]) =>
    bests[mark] === OPENED && wentFarEnough(setup) ? [setup] : [],
  );
}

/** What a class has to do to open something. */
export interface Goal {
  readonly classId: string;
  readonly depth: number;
  /** The room to enter, or if it `needsWin`, to win in. */
  readonly room: number;
  readonly needsWin: boolean;
  /** The furthest room entered at that depth, or 0. */
  readonly best: number;
  /** The kit that it opens, if any. A win opens the next depth too. */
  readonly kit: number | null;
}

function goalOf(profile: Profile, { id: classId, kits }: HeroClass): Goal[] {
  const { deepestOpen: depth, kitsOpen } = progressOf(profile, classId);
  if (depth === CONTENT.depths.length) return [];
  const needsWin = kitsOpen > 1;
  const room = needsWin ? LAST_ROOM : SECOND_KIT_ROOM;
  const best = profile.bests[roomBest(classId, depth)] ?? 0;
  return [{ classId, depth, room, needsWin, best, kit: kitsOpen < kits.length ? kitsOpen : null }];
}

/** This class's own, or once it has opened all that it can, the one with the fewest rooms to go. */
export function nearestGoal(profile: Profile, classId: string): Goal | undefined {
  const goals = CONTENT.classes
    .flatMap((heroClass) => goalOf(profile, heroClass))
    .sort((a, b) => a.room - a.best - (b.room - b.best));
  return goals.find((goal) => goal.classId === classId) ?? goals.at(0);
}

/**
 * Version 0.2 kept how far a run got only in the list of past games, so this copies it into the
 * profile. The list does not say which runs were trials, but the first kit at depth 0 never is one.
 */
export async function creditPastRuns(store: Store): Promise<void> {
  const { records } = await store.read(['pastGames']);
  for (const game of readShared((key) => records.get(key), 'pastGames').value ?? []) {
    if (game.mode !== 'battle' || !game.run) continue;
    const { classId, depth, kit, room = 0 } = resultOf(game) as BattleResult;
    const name = roomBest(classId, 0);
    if (depth === 0 && kit === 0 && room > (store.getSnapshot().profile.bests[name] ?? 0))
      store.addToProfile({ bests: { [name]: room } });
  }
}
