import type { Card, ModeCards } from '../../../kit/cards';
import { t } from '../../../platform/language/t';
import { levelAt } from '../content/levels';
import { readCode } from '../rules/code';
import type { LevelGame, NumberedState } from '../rules/level';
import { movesLeftIn } from '../rules/spares';
import { describeTomorrow, themeNameOn } from './daily/themes';
import DayPicture from './daily/TodaysLevel.svelte';
import { nameOfMade } from './level/heading';
import { nextStepOf, stopsOf } from './map/journey';

const cardOf = (number: number): Partial<Card> => ({
  title: t('Level {number, number}: {name}', { number, name: levelAt(number).name }),
  route: { type: 'mode', mode: 'expedition', setup: String(number) },
});

const movesLeftOn = (game: LevelGame): string =>
  t('{moves, plural, one {# move} other {# moves}} left', { moves: movesLeftIn(game) });

export const madeCards: ModeCards = {
  inProgress: ({ game }) => ({
    title: nameOfMade(readCode((game as LevelGame).state.code ?? '')),
    detail: movesLeftOn(game as LevelGame),
  }),
};

export const cards: ModeCards = {
  DayPicture,
  themeOn: themeNameOn,
  describeTomorrow,
  inProgress({ game }) {
    const { level, day } = game.state as NumberedState;
    return { ...(!day && cardOf(level)), detail: movesLeftOn(game as LevelGame) };
  },
  suggest(profile) {
    const { stop } = nextStepOf(stopsOf(profile, null));
    return stop ? { ...cardOf(stop.number), detail: t('Next in the Expedition') } : undefined;
  },
};
