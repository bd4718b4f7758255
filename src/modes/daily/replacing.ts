/** What the player is told before a Daily in progress is replaced. */
import type { SavedGame } from '../../../machines/app-context';
import { addDays, isDay, type Day } from '../../engine/calendar';
import type { Question } from '../../kit/define-mode';
import { currentStreak } from '../../kit/streak';
import { formatLongDay } from '../../platform/language/dates';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import type { Profile } from '../../platform/profile/profile';
import { isDaily } from './progress';
import { DAILY_MOVES } from './rules/mode';

/** Null for a challenge, and for an edited save whose seed is no date. */
const dateOf = (saved: SavedGame): string | null =>
  isDaily(saved) && isDay(saved.game.seed) ? formatLongDay(saved.game.seed) : null;

export function name(saved: SavedGame): string | null {
  const date = dateOf(saved);
  return date && t('Daily of {date}', { date });
}

export function ask(saved: SavedGame, profile: Profile, today: Day): Question | null {
  const date = dateOf(saved);
  if (!date) return null;
  const { game, origin } = saved;
  const status = t('Your Daily of {date} has {moves, plural, one {# move} other {# moves}} left.', {
    date,
    moves: DAILY_MOVES - game.moves,
  });
  const costing = (loss: string): Question => ({ text: joinSentences([status, loss]) });
  const couldReachToday = !origin.late && game.seed >= addDays(today, -1);
  if (!couldReachToday) return costing(t('If you replace it, it ends with no medal.'));

  const streak = currentStreak(profile, game.seed);
  if (streak === 0) {
    return costing(t('If you replace it, it ends with no medal, and that day starts no streak.'));
  }
  const loss = t(
    'Finish it first to keep your streak of {streak, plural, one {# day} other {# days}}. If you replace it, it ends with no medal, and your streak ends too.',
    { streak },
  );
  return { title: t('End your streak?'), ...costing(loss) };
}
