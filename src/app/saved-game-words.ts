/** What the player is told of a game in progress, before choosing whether it ends. */
import type { SavedGame } from '../../machines/app-context';
import { DAILY_MOVES } from '../modes/daily/rules/mode';
import { MODES } from '../platform/modes';
import { isDaily } from '../modes/daily/progress';
import { levelIn } from '../modes/expedition/progress';
import type { Profile } from '../platform/profile/profile';
import { currentStreak } from '../modes/daily/streak';
import { addDays, isDay, type Day } from '../engine/calendar';
import { counted } from '../engine/words';
import { formatNumber } from '../platform/language/format';
import { formatLongDay } from '../platform/language/dates';

export interface Question {
  readonly title: string;
  readonly text: string;
}

const TITLE = 'Replace your game?';

/** An edited save can have a seed that is no date. */
const hasDate = (saved: SavedGame): boolean => isDaily(saved) && isDay(saved.game.seed);

export function nameOf(saved: SavedGame): string {
  const { game, origin } = saved;
  const { name } = MODES[game.mode];
  const level = levelIn(game)?.level;
  if (level) return `attempt at level ${level}`;
  if (game.mode === 'puzzle') return 'attempt at this puzzle';
  if (origin.challenge !== undefined) return `${name} challenge`;
  if (hasDate(saved)) return `${name} of ${formatLongDay(game.seed)}`;
  return game.mode === 'battle' ? 'Battle run' : `${name} game`;
}

/** "12 moves, 1,340 points". */
export function progressOf({ game }: SavedGame): string {
  const moves = counted(game.moves, 'move');
  const isScored = game.mode !== 'battle' && game.mode !== 'puzzle';
  return isScored ? `${moves}, ${formatNumber(game.score)} points` : moves;
}

function askAboutDaily(saved: SavedGame, { dailyScores }: Profile, today: Day): Question {
  const { game, origin } = saved;
  const standing = `Your ${nameOf(saved)} has ${counted(DAILY_MOVES - game.moves, 'move')} left.`;
  const loss = 'If you replace it, it ends with no medal';
  const couldReachToday = !origin.late && game.seed >= addDays(today, -1);
  if (!couldReachToday) return { title: TITLE, text: `${standing} ${loss}.` };

  const streak = currentStreak(dailyScores, game.seed);
  if (streak === 0) {
    return { title: TITLE, text: `${standing} ${loss}, and that day starts no streak.` };
  }
  const text = `${standing} Finish it first to keep your streak of ${counted(streak, 'day')}. ${loss}, and the streak ends.`;
  return { title: 'End your streak?', text };
}

function lossOf({ game }: SavedGame): string {
  if (game.mode === 'battle') return 'the run is given up';
  if (game.mode === 'expedition') return 'that attempt ends, and earns no stars';
  return `it ends with the ${formatNumber(game.score)} points that it has now`;
}

export function askToReplace(saved: SavedGame, profile: Profile, today: Day): Question {
  if (hasDate(saved)) return askAboutDaily(saved, profile, today);
  const { moves } = saved.game;
  const reached = moves > 0 ? `, ${counted(moves, 'move')} in` : '';
  const text = `Your ${nameOf(saved)} is still in progress${reached}. If you replace it, ${lossOf(saved)}.`;
  return { title: TITLE, text };
}
