/** What the player is told before a Daily in progress is replaced. */
import type { SavedGame } from '../../../machines/app-context';
import { isDay, type Day } from '../../engine/calendar';
import type { Question } from '../../kit/define-mode';
import { currentStreak, wasForgiven } from '../../kit/streak';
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
  const day = game.seed;
  // The streak with and without that day, supposing that today is played.
  const without = { ...profile, streakDays: { ...profile.streakDays, [today]: 1 } };
  const withIt = { ...profile, streakDays: { ...without.streakDays, [day]: 1 } };
  const atStake = currentStreak(withIt, today) - currentStreak(without, today);
  if (origin.late || day > today || atStake === 0) {
    return costing(t('If you replace it, it ends with no medal.'));
  }
  if (wasForgiven(without, day, today)) {
    return costing(
      t('If you replace it, it ends with no medal. That day is forgiven, so your streak goes on.'),
    );
  }
  if (atStake === 1) {
    return costing(t('If you replace it, it ends with no medal, and that day starts no streak.'));
  }
  const streak = currentStreak(profile, day);
  const loss = t(
    'Finish it first to keep your streak of {streak, plural, one {# day} other {# days}}. If you replace it, it ends with no medal, and your streak ends too.',
    { streak },
  );
  return { title: t('End your streak?'), ...costing(loss) };
}
