import type { ModeCards } from '../../../kit/cards';
import { formatLongDay } from '../../../platform/language/dates';
import { t } from '../../../platform/language/t';
import { identify, nameOfNumber, nextUnsolved, titleOf, type Identity } from './catalogue';
import { movesLeftIn, tilesOn } from './figures';
import DayPicture from './TodaysPuzzle.svelte';

function fullTitleOf(identity: Identity): string {
  if (identity.type === 'link') return titleOf(identity);
  return identity.type === 'daily'
    ? t('Daily Puzzle of {date}', { date: formatLongDay(identity.day) })
    : t('Puzzle {number, number}: {name}', { number: identity.number, name: titleOf(identity) });
}

export const cards: ModeCards = {
  DayPicture,
  inProgress: ({ game, origin: { setup = '' } }) => ({
    title: fullTitleOf(identify(setup)),
    detail: t(
      '{moves, plural, one {# move} other {# moves}} and {gems, plural, one {# gem} other {# gems}} left',
      { moves: movesLeftIn(game), gems: tilesOn(game.board) },
    ),
  }),
  suggest(profile) {
    const next = nextUnsolved(profile);
    if (!next) return undefined;
    const setup = nameOfNumber(next.number);
    return {
      title: fullTitleOf(identify(setup)),
      detail: t('Next to solve'),
      route: { type: 'mode', mode: 'puzzle', setup },
    };
  },
};
