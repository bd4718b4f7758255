/** The fold from what a command did to what the player earns by it. */
import { CELL_COUNT } from '../../engine/board';
import { isDay, type Day } from '../../engine/calendar';
import { eventsOfType, type GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { capped } from '../../engine/score';
import { COLOUR_NAMES } from '../../engine/tile';
import { battleIn, isOpen, meetingsIn, setupOf } from '../../modes/battle/progress';
import { dailyScoreOn } from '../../modes/daily/progress';
import { bestsOfWin, isLevelOpen, levelIn } from '../../modes/expedition/progress';
import { GOALS } from './achievements';
import { addProfiles, EMPTY_PROFILE, type BestName, type Profile, type TotalName } from './profile';
import { isFromLink, markOfSolving, markOn, puzzleIn } from '../../modes/puzzles/progress';

/** A command that has come to rest. */
export interface Played {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly ranked: boolean;
  /** As in its origin. */
  readonly late?: boolean;
  /** True the first time that the game ends. */
  readonly ends: boolean;
  /** Whether the game had come this far before an undo. */
  readonly isRepeat: boolean;
}

type Ranking = Pick<Played, 'ranked' | 'late'>;

type Count = readonly [name: TotalName, amount: number];

/** A depth, kit or level that is not open can be played, and so can any position, but for nothing. */
export function earns(profile: Profile, game: Game): boolean {
  const [battle, level, puzzle] = [battleIn(game), levelIn(game), puzzleIn(game)];
  if (battle) return isOpen(profile, setupOf(battle));
  if (level) return isLevelOpen(profile, level.level);
  return !puzzle || !isFromLink(puzzle.name);
}

/** A past Daily can be studied in a shared link first, so it earns its medal and no record. */
const setsRecords = ({ ranked, late }: Ranking): boolean => ranked && !late;

function countsOf(event: GameEvent, game: Game): Count[] {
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
      return event.owner.id === battleIn(game)?.run.hero.id ? [[`combo:${event.comboId}`, 1]] : [];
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

function bestsOfRun(game: Game): Profile['bests'] {
  const battle = battleIn(game);
  if (!battle) return {};
  const { phase, hero, depth } = battle.run;
  return { ...meetingsIn(battle), ...(phase === 'victory' && { [`depth:${hero.kind}`]: depth }) };
}

function totalsFor({ game, events }: Played): Profile['totals'] {
  const totals: Partial<Record<TotalName, number>> = {};
  for (const [name, amount] of events.flatMap((event) => countsOf(event, game))) {
    if (amount > 0) totals[name] = capped((totals[name] ?? 0) + amount);
  }
  return totals;
}

/** A Zen score can still be undone, so it becomes the best only by entering the top ten. */
const scoreBestOf = ({ mode }: Game): BestName =>
  mode === 'zen' ? 'reached:zen' : `score:${mode}`;

/** Whatever was seen can be a best. Only the running totals skip a move number counted before. */
function forPlay(played: Played): Profile {
  const { game, events, isRepeat } = played;
  const clears = eventsOfType(events, 'cleared');
  const bestChain = Math.max(0, ...clears.map(({ chain }) => chain));
  const totals = { ...(bestChain > 0 && { [`chain:${bestChain}`]: 1 }), ...totalsFor(played) };
  const bests = {
    movePoints: clears.reduce((sum, { points }) => capped(sum + points), 0),
    blasts: clears.reduce((sum, { blasts }) => sum + blasts.length, 0),
    [`moves:${game.mode}`]: game.moves,
    ...(setsRecords(played) && { [scoreBestOf(game)]: game.score }),
    ...bestsOfRun(game),
  };
  return { ...EMPTY_PROFILE, bestChain, totals: isRepeat ? {} : totals, bests };
}

/** A Daily is credited to the date that it was dealt for: its seed. */
const dateOf = ({ mode, seed }: Game): Day | null =>
  mode === 'daily' && isDay(seed) ? seed : null;

/** A Daily is ranked only until an attempt at it has been finished. */
export function isRanked(profile: Profile, game: Game, { ranked }: Ranking): boolean {
  const date = dateOf(game);
  return ranked && earns(profile, game) && (date === null || dailyScoreOn(profile, date) === null);
}

function forScore(game: Game, ranking: Ranking, today: Day): Profile {
  const scores = { [game.mode]: [{ score: game.score, day: dateOf(game) ?? today }] };
  return { ...EMPTY_PROFILE, topTen: setsRecords(ranking) ? scores : {}, recent: scores };
}

function forEnding(played: Played, today: Day): Profile {
  const { game, ranked, late } = played;
  const date = ranked && dateOf(game);
  return {
    ...forScore(game, played, today),
    ...(date && { [late ? 'lateScores' : 'dailyScores']: { [date]: game.score } }),
    totals: { [`games:${game.mode}`]: 1 },
  };
}

function newlyUnlocked(profile: Profile, today: Day): Profile['unlocked'] {
  const reached = Object.entries(GOALS).filter(
    ([id, { goal, measure }]) => !(id in profile.unlocked) && measure(profile) >= goal,
  );
  return Object.fromEntries(reached.map(([id]) => [id, today]));
}

/**
 * A level has so few colours that its chains would cheapen every record, and a puzzle can be undone
 * at will. So a level earns stars and running totals, and a puzzle only its mark.
 */
function gainBy(profile: Profile, played: Played, today: Day): Profile {
  const { game, ends } = played;
  const [level, puzzle, isWon] = [levelIn(game), puzzleIn(game), game.outcome === 'victory'];
  if (level) {
    const totals = { ...totalsFor(played), ...(ends && { 'games:expedition': 1 }) };
    return { ...EMPTY_PROFILE, totals, bests: isWon ? bestsOfWin(level, game.score) : {} };
  }
  if (puzzle) {
    if (!isWon) return EMPTY_PROFILE;
    const totals = markOn(profile, puzzle.name) ? {} : { 'games:puzzle': 1 };
    return { ...EMPTY_PROFILE, totals, ...markOfSolving(puzzle, played.ranked) };
  }
  const ending = ends && game.moves > 0 ? forEnding(played, today) : EMPTY_PROFILE;
  return addProfiles(forPlay(played), ending);
}

/** What to add to `profile`. */
export function earningsOf(profile: Profile, played: Played, today: Day): Profile {
  if (!earns(profile, played.game)) return EMPTY_PROFILE;
  const judged = { ...played, ranked: isRanked(profile, played.game, played) };
  const gain = gainBy(profile, judged, today);
  return { ...gain, unlocked: newlyUnlocked(addProfiles(profile, gain), today) };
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
