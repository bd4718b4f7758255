/** Which Dailies have a score: from their own day, which makes a streak, or from later. */
import { isDay, type Day } from '../../engine/calendar';
import type { GameHistory, Origin } from '../../engine/journal';
import type { ModeProgress } from '../../platform/mode-definition';
import type { Profile } from '../../platform/profile/profile';

/** A challenge on a Daily's board is not one: it has its own slot, and counts for no day. */
export const isDaily = ({ game, origin }: Pick<GameHistory, 'game' | 'origin'>): boolean =>
  game.mode === 'daily' && origin.challenge === undefined;

/** Whether the game was opened by its date, after that day. */
export const isLateDaily = ({ late }: Origin): boolean => late === true;

/** The score that holds the day's medal. Only a merge of two devices can give a day both kinds. */
export function dailyScoreOn({ dailyScores, lateScores }: Profile, day: Day): number | null {
  if (!(day in dailyScores || day in lateScores)) return null;
  return Math.max(dailyScores[day] ?? 0, lateScores[day] ?? 0);
}

export const progress: ModeProgress = {
  firstScoreOn: dailyScoreOn,
  earn({ game, ends, ranked, late }, usual) {
    if (!ends || !ranked || !isDay(game.seed)) return usual;
    return { ...usual, [late ? 'lateScores' : 'dailyScores']: { [game.seed]: game.score } };
  },
};
