/** What the player is told before a Daily in progress is replaced. */
import type { SavedGame } from '../../../machines/app-context';
import { addDays, isDay, type Day } from '../../engine/calendar';
import { counted } from '../../engine/words';
import type { Question } from '../../kit/define-mode';
import { formatLongDay } from '../../platform/language/dates';
import type { Profile } from '../../platform/profile/profile';
import { isDaily } from './progress';
import { DAILY_MOVES } from './rules/mode';
import { currentStreak } from './streak';

/** Null for a challenge, and for an edited save whose seed is no date. */
export const name = (saved: SavedGame): string | null =>
  isDaily(saved) && isDay(saved.game.seed) ? `Daily of ${formatLongDay(saved.game.seed)}` : null;

export function ask(saved: SavedGame, { dailyScores }: Profile, today: Day): Question | null {
  if (!name(saved)) return null;
  const { game, origin } = saved;
  const status = `Your ${name(saved)} has ${counted(DAILY_MOVES - game.moves, 'move')} left.`;
  const loss = 'If you replace it, it ends with no medal';
  const couldReachToday = !origin.late && game.seed >= addDays(today, -1);
  if (!couldReachToday) return { text: `${status} ${loss}.` };

  const streak = currentStreak(dailyScores, game.seed);
  if (streak === 0) {
    return { text: `${status} ${loss}, and that day starts no streak.` };
  }
  const text = `${status} Finish it first to keep your streak of ${counted(streak, 'day')}. ${loss}, and the streak ends.`;
  return { title: 'End your streak?', text };
}
