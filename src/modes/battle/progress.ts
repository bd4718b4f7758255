/**
 * What Battle's runs have opened, and what they have met. All of it is read from the profile's
 * totals and bests, so it needs no format of its own.
 */
import type { GameEvent } from '../../engine/events';
import type { ModeProgress } from '../../platform/mode-definition';
import { totalsFor, type Count } from '../../platform/profile/earnings';
import { addProfiles, EMPTY_PROFILE, type Counters } from '../../platform/profile/profile';
import type { Profile } from '../../platform/profile/profile';
import { DEPTHS } from './content/depths';
import type { RunSetup } from './rules/setup';
import type { BattleGame, BattleState } from './rules/state';

export interface ClassProgress {
  /** Null until the class has won. */
  readonly deepestWon: number | null;
  readonly deepestOpen: number;
  /** How many of its kits are open, from the first. */
  readonly kitsOpen: number;
}

/** The first room of act 3. Entering it opens the second kit. */
export const SECOND_KIT_ROOM = 11;

/** The name of the best that holds the furthest room entered. */
export const roomBest = (classId: string, depth: number): string => `room:${classId}:${depth}`;

/** Version 0.1 counted wins and knew no depths, so its wins are at depth 0. */
export function progressOf({ totals, bests }: Profile, classId: string): ClassProgress {
  if (!totals[`wins:${classId}`]) {
    const room = bests[roomBest(classId, 0)] ?? 0;
    return { deepestWon: null, deepestOpen: 0, kitsOpen: room < SECOND_KIT_ROOM ? 1 : 2 };
  }
  const deepestWon = bests[`depth:${classId}`] ?? 0;
  return { deepestWon, deepestOpen: Math.min(deepestWon + 1, DEPTHS.length), kitsOpen: 3 };
}

export function isOpen(profile: Profile, { classId, depth, kit }: RunSetup): boolean {
  const { deepestOpen, kitsOpen } = progressOf(profile, classId);
  return depth <= deepestOpen && kit < kitsOpen;
}

export function setupOf({ run: { hero, depth, kit } }: BattleState): RunSetup {
  return { classId: hero.kind, depth, kit };
}

/** What a run could open: the next depth and the later kits, each under the name of its mark. */
export function stakesOf({ seed, state: { run } }: BattleGame): [mark: string, RunSetup][] {
  const classId = run.hero.kind;
  return [0, 1, 2].map((kit) => {
    const depth = kit === 0 ? run.depth + 1 : 0;
    return [`opened:${classId}:${depth}:${kit + 1}:${seed}`, { classId, depth, kit }];
  });
}

/** A mark names the run by its seed, so it lapses when another run from that seed begins. */
export const OPENED = 1;
const LAPSED = 2;

function marksFor(game: BattleGame, before: Profile, after: Profile): Counters {
  const marks: Record<string, number> = {};
  for (const [mark, setup] of stakesOf(game)) {
    if (!isOpen(before, setup) && isOpen(after, setup)) marks[mark] = OPENED;
    else if (before.bests[mark] && game.state.map.path.length === 1) marks[mark] = LAPSED;
  }
  return marks;
}

/** A boss is an `enemy`. */
export type MetKind = 'ability' | 'combo' | 'relic' | 'enemy' | 'event';

/** Version 0.1 noted only the combos that were finished. */
export function hasMet({ bests, totals }: Profile, kind: MetKind, id: string): boolean {
  return !!bests[`met:${kind}:${id}`] || (kind === 'combo' && !!totals[`combo:${id}`]);
}

/** An ability or a relic is met when it is held or offered, and a combo when anyone begins it. */
function meetingsIn({ run: { hero, events }, room }: BattleState): Counters {
  const prizes = room.offers.flatMap(({ prize }) => prize ?? []);
  const offered = (kind: MetKind): string[] =>
    prizes.filter(({ type }) => type === kind).map(({ id }) => id);
  const met: Record<MetKind, readonly string[]> = {
    ability: [...hero.hand.map(({ id }) => id), ...offered('ability')],
    combo: [hero, ...room.enemies].flatMap(({ windows }) => windows.map(({ combo }) => combo)),
    relic: [...hero.relics, ...offered('relic')],
    enemy: room.enemies.map(({ kind }) => kind),
    event: events,
  };
  return Object.fromEntries(
    Object.entries(met).flatMap(([kind, ids]) => ids.map((id) => [`met:${kind}:${id}`, 1])),
  );
}

function countsOf(event: GameEvent, { run }: BattleState): Count[] {
  switch (event.type) {
    case 'comboCompleted':
      return event.owner.id === run.hero.id ? [[`combo:${event.comboId}`, 1]] : [];
    case 'fightWon':
      return [['fightsWon', 1]];
    case 'runEnded':
      if (event.outcome !== 'victory') return [];
      return [
        [`wins:${event.classId}`, 1],
        [`depthWins:${event.classId}:${event.depth}`, event.depth > 0 ? 1 : 0],
      ];
    default:
      return [];
  }
}

export const progress: ModeProgress = {
  counts: (profile, { state }) => isOpen(profile, setupOf(state as BattleState)),
  earn({ game, events }, usual, profile) {
    const battle = game.state as BattleState;
    const { phase, hero, depth } = battle.run;
    const earned = addProfiles(usual, {
      ...EMPTY_PROFILE,
      totals: totalsFor(events, (event) => countsOf(event, battle)),
      bests: {
        ...meetingsIn(battle),
        [roomBest(hero.kind, depth)]: battle.map.path.length,
        ...(phase === 'victory' && { [`depth:${hero.kind}`]: depth }),
      },
    });
    const marks = marksFor(game as BattleGame, profile, addProfiles(profile, earned));
    return { ...earned, bests: { ...earned.bests, ...marks } };
  },
};
