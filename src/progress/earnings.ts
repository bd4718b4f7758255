/** The fold from what a command did to what the player earns by it. */
import { ACHIEVEMENTS } from '../content/achievements';
import { CELL_COUNT } from '../rules/board';
import { isDay, type Day } from '../rules/calendar';
import { HERO } from '../rules/combat/state';
import { eventsOfType, type GameEvent } from '../rules/events';
import type { Game } from '../rules/game';
import { capped } from '../rules/score';
import { COLOUR_NAMES } from '../rules/tile';
import { addProfiles, EMPTY_PROFILE, type Profile, type TotalName } from './profile';

/** A command that has come to rest, and how much of it counts. */
export interface Deed {
  readonly game: Game;
  /** Empty for a move that has been paid for once already. */
  readonly events: readonly GameEvent[];
  /** The game's score without the moves that were retried. */
  readonly score: number;
  readonly ranked: boolean;
  /** True the first time that the game ends. */
  readonly ends: boolean;
}

type Count = readonly [name: TotalName, amount: number];

function countsOf(event: GameEvent): Count[] {
  switch (event.type) {
    case 'swapped':
      return [['moves', 1]];
    case 'cleared':
      return [
        ...COLOUR_NAMES.map((name, colour): Count => [`gems:${name}`, event.byColour[colour]]),
        ...event.made.map(({ face }): Count => [`made:${face.kind}`, 1]),
        ['boardsCleared', event.cells.length === CELL_COUNT ? 1 : 0],
      ];
    case 'rewarded':
      return [[`made:${event.tile.kind}`, 1]];
    case 'timeAdded':
      return [['millisecondsAdded', event.milliseconds]];
    case 'comboCompleted':
      return event.owner.id === HERO ? [[`combo:${event.comboId}`, 1]] : [];
    case 'fightWon':
      return [['fightsWon', 1]];
    case 'runEnded':
      return event.outcome === 'victory' ? [[`wins:${event.classId}`, 1]] : [];
    default:
      return [];
  }
}

function forPlay({ game, events, score, ranked }: Deed): Profile {
  const clears = eventsOfType(events, 'cleared');
  const bestChain = Math.max(0, ...clears.map(({ chain }) => chain));
  const totals: Partial<Record<TotalName, number>> = bestChain ? { [`chain:${bestChain}`]: 1 } : {};
  for (const [name, amount] of events.flatMap(countsOf)) {
    if (amount > 0) totals[name] = capped((totals[name] ?? 0) + amount);
  }
  const bests = {
    movePoints: clears.reduce((sum, { points }) => capped(sum + points), 0),
    blasts: clears.reduce((sum, { blasts }) => sum + blasts.length, 0),
    [`moves:${game.mode}`]: game.moves,
    ...(ranked && { [`score:${game.mode}`]: score }),
  };
  return { ...EMPTY_PROFILE, bestChain, totals, bests };
}

function forEnding({ game, score, ranked }: Deed, today: Day, date: Day | null): Profile {
  const scores = { [game.mode]: [{ score, day: date ?? today }] };
  return {
    ...EMPTY_PROFILE,
    topTen: ranked ? scores : {},
    recent: scores,
    dailyScores: ranked && date ? { [date]: score } : {},
    totals: { [`games:${game.mode}`]: 1 },
  };
}

function newlyUnlocked(profile: Profile, today: Day): Profile['unlocked'] {
  const reached = ACHIEVEMENTS.filter(
    ({ id, goal, measure }) => !(id in profile.unlocked) && measure(profile) >= goal,
  );
  return Object.fromEntries(reached.map(({ id }) => [id, today]));
}

/** What to add to `profile`. A Daily is credited to the date that it was dealt for: its seed. */
export function earningsOf(profile: Profile, deed: Deed, today: Day): Profile {
  const { mode, seed, moves } = deed.game;
  const date = mode === 'daily' && isDay(seed) ? seed : null;
  const isRepeat = date !== null && date in profile.dailyScores;
  const judged = { ...deed, ranked: deed.ranked && !isRepeat };
  const ending = deed.ends && moves > 0 ? forEnding(judged, today, date) : EMPTY_PROFILE;
  const gain = addProfiles(forPlay(judged), ending);
  return { ...gain, unlocked: newlyUnlocked(addProfiles(profile, gain), today) };
}
