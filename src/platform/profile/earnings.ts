/** Turns what a command did into what the player earns by it. */
import { CELL_COUNT } from '../../engine/board';
import { isDay, type Day } from '../../engine/calendar';
import { eventsOfType, type GameEvent } from '../../engine/events';
import type { Game, ModeId } from '../../engine/game';
import type { Played } from '../../engine/journal';
import { capped } from '../../engine/score';
import { COLOUR_IDS } from '../../engine/tile';
import { allModes, modeOf } from '../modes';
import { SHARED_ACHIEVEMENTS, type Achievement } from './achievements';
import { newResults } from './challenges';
import { addProfiles, EMPTY_PROFILE, type Counters, type Profile } from './profile';

type Ranking = Pick<Played, 'ranked' | 'late'>;

export type Count = readonly [name: string, amount: number];

export const allAchievements = (): Achievement[] => [
  ...SHARED_ACHIEVEMENTS,
  ...allModes().flatMap(({ achievements }) => achievements),
];

/** False for a game that can be played, but adds nothing to the profile. */
export const earns = (profile: Profile, game: Game): boolean =>
  modeOf(game.mode).progress?.counts?.(profile, game) ?? true;

export const firstScoreOn = (profile: Profile, mode: ModeId, day: Day): number | null =>
  modeOf(mode).progress?.firstScoreOn?.(profile, day) ?? null;

/** Whether this deal has its result already, so that another attempt is not ranked. */
export const isRetry = (profile: Profile, { mode, seed }: Game): boolean =>
  firstScoreOn(profile, mode, seed) !== null && isDay(seed);

export const isRanked = (profile: Profile, game: Game, { ranked }: Ranking): boolean =>
  ranked && earns(profile, game) && !isRetry(profile, game);

/** An earlier day's game can be studied in a shared link first, so it sets no record. */
const setsRecords = ({ ranked, late }: Ranking): boolean => ranked && !late;

function countsOf(event: GameEvent): Count[] {
  switch (event.type) {
    case 'swapped':
      return [['moves', 1]];
    case 'cleared':
      return [
        ...COLOUR_IDS.map((name, colour): Count => [`gems:${name}`, event.byColour[colour]]),
        ...event.made.map(({ face }): Count => [`made:${face.kind}`, 1]),
        ['boardsCleared', event.cells.length === CELL_COUNT ? 1 : 0],
      ];
    case 'rewarded':
      return [[`made:${event.tile.kind}`, 1]];
    case 'timeAdded':
      return [['millisecondsAdded', event.milliseconds]];
    default:
      return [];
  }
}

/** Adds up what `count` finds in each event: by default, moves, gems and specials. */
export function totalsFor(events: readonly GameEvent[], count = countsOf): Counters {
  const totals: Record<string, number> = {};
  for (const [name, amount] of events.flatMap((event) => count(event))) {
    if (amount > 0) totals[name] = capped((totals[name] ?? 0) + amount);
  }
  return totals;
}

/** A score that can still be undone becomes the best only by entering the top ten. */
const scoreBestOf = ({ mode }: Game): string =>
  `${modeOf(mode).canUndo ? 'reached' : 'score'}:${mode}`;

/** A move made in place of an undone one can set a best, but adds nothing to the running totals. */
function forPlay(played: Played): Profile {
  const { game, events, isRepeat } = played;
  const clears = eventsOfType(events, 'cleared');
  const bestChain = Math.max(0, ...clears.map(({ chain }) => chain));
  const totals = { ...(bestChain > 0 && { [`chain:${bestChain}`]: 1 }), ...totalsFor(events) };
  const bests = {
    movePoints: clears.reduce((sum, { points }) => capped(sum + points), 0),
    blasts: clears.reduce((sum, { blasts }) => sum + blasts.length, 0),
    [`moves:${game.mode}`]: game.moves,
    ...(setsRecords(played) && { [scoreBestOf(game)]: game.score }),
  };
  return { ...EMPTY_PROFILE, bestChain, totals: isRepeat ? {} : totals, bests };
}

/** A game of the day is credited to the date that it was dealt for: its seed. */
const dateOf = ({ mode, seed }: Game): Day | null =>
  modeOf(mode).isDated && isDay(seed) ? seed : null;

function forScore(game: Game, ranking: Ranking, today: Day): Profile {
  const scores = { [game.mode]: [{ score: game.score, day: dateOf(game) ?? today }] };
  return { ...EMPTY_PROFILE, topTen: setsRecords(ranking) ? scores : {}, recent: scores };
}

function usualEarnings(played: Played, today: Day): Profile {
  const { game, ends } = played;
  if (!ends || game.moves === 0) return forPlay(played);
  const ending = { ...forScore(game, played, today), totals: { [`games:${game.mode}`]: 1 } };
  return addProfiles(forPlay(played), ending);
}

function newlyUnlocked(profile: Profile, today: Day): Profile['unlocked'] {
  const reached = allAchievements().filter(
    ({ id, goal, measure }) => !(id in profile.unlocked) && measure(profile) >= goal,
  );
  return Object.fromEntries(reached.map(({ id }) => [id, today]));
}

/** What to add to `profile`. */
export function earningsOf(profile: Profile, played: Played, today: Day): Profile {
  if (!earns(profile, played.game)) return EMPTY_PROFILE;
  const judged = { ...played, ranked: isRanked(profile, played.game, played) };
  const usual = usualEarnings(judged, today);
  const earned = modeOf(played.game.mode).progress?.earn?.(judged, usual, profile) ?? usual;
  const rivals = (played.ends && played.rivals) || [];
  const challenges = newResults(profile.challenges, rivals, played.game.score, today);
  return { ...earned, challenges, unlocked: newlyUnlocked(addProfiles(profile, earned), today) };
}

/** A game that is left for a new one keeps its score, but does not count as finished. */
export function earningsOfLeaving(
  profile: Profile,
  game: Game,
  ranking: Ranking,
  today: Day,
): Profile {
  if (!earns(profile, game)) return EMPTY_PROFILE;
  return forScore(game, { ...ranking, ranked: isRanked(profile, game, ranking) }, today);
}
