import { isDay } from '../../engine/calendar';
import { msg, type Message } from '../../engine/message';
import { formatDay } from '../../platform/language/dates';
import { formatFacts } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { modeOf } from '../../platform/modes';
import { resultOf, type PastGame } from '../../platform/profile/past-games';

const UNRANKED = msg('not counted for best scores', 'a past game');

function noteOn({ mode, outcome, ranked, isChallenge }: PastGame): Message | null {
  if (outcome === null) return msg('unfinished', 'a past game');
  if (isChallenge) return msg('challenge', 'a past game');
  if (!modeOf(mode).isDated) return ranked ? null : UNRANKED;
  return ranked ? msg('first attempt', 'a past game') : msg('retry', 'a past game');
}

const withNote = (fact: string, note: Message | null): string =>
  note ? formatFacts([fact, t(note)]) : fact;

/** "30 moves, first attempt". */
export function describePastGame(game: PastGame): string {
  const result = resultOf(game);
  const told = result && modeOf(game.mode).results?.describe(result);
  if (told) return withNote(told, game.ranked ? null : UNRANKED);
  const { moves } = game;
  return withNote(t('{moves, plural, one {# move} other {# moves}}', { moves }), noteOn(game));
}

/** The day on which it ended, but a day's game goes by the date of its board. */
export function dateOfPastGame({ mode, seed, day }: PastGame): string {
  const isOfAnotherDay = modeOf(mode).isDated && seed !== day && isDay(seed);
  return isOfAnotherDay ? t('Board of {date}', { date: formatDay(seed) }) : formatDay(day);
}
