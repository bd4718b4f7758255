import { isDay } from '../../engine/calendar';
import { counted } from '../../engine/words';
import { formatDay } from '../../platform/language/dates';
import { modeOf } from '../../platform/modes';
import { resultOf, type PastGame } from '../../platform/profile/past-games';

function noteOn({ mode, outcome, ranked, isChallenge }: PastGame): string | null {
  if (outcome === null) return 'unfinished';
  if (isChallenge) return 'challenge';
  if (modeOf(mode).isDated) return ranked ? 'first attempt' : 'retry';
  return ranked ? null : 'unranked';
}

/** "30 moves, first attempt". */
export function describePastGame(game: PastGame): string {
  const result = resultOf(game);
  const told = result && modeOf(game.mode).results?.describe(result);
  if (told) return told + (game.ranked ? '' : ', unranked');
  return [counted(game.moves, 'move'), noteOn(game)].filter(Boolean).join(', ');
}

/** The day on which it ended, but a day's game goes by the date of its board. */
export function dateOfPastGame({ mode, seed, day }: PastGame): string {
  const isOfAnotherDay = modeOf(mode).isDated && seed !== day && isDay(seed);
  return isOfAnotherDay ? `Board of ${formatDay(seed)}` : formatDay(day);
}
