import type { Card, ModeCards } from '../../../kit/cards';
import { t } from '../../../platform/language/t';
import { LEVELS } from '../content/levels';
import type { LevelGame } from '../rules/level';
import { movesLeftIn } from '../rules/spares';
import { nextStepOf, stopsOf } from './map/journey';

const cardOf = (number: number): Partial<Card> => ({
  title: t('Level {number, number}: {name}', { number, name: LEVELS[number - 1].name }),
  route: { type: 'mode', mode: 'expedition', setup: String(number) },
});

export const cards: ModeCards = {
  inProgress(save) {
    const game = save.game as LevelGame;
    const moves = movesLeftIn(game);
    return {
      ...cardOf(game.state.level),
      detail: t('{moves, plural, one {# move} other {# moves}} left', { moves }),
    };
  },
  suggest(profile) {
    const { stop } = nextStepOf(stopsOf(profile, null));
    return stop ? { ...cardOf(stop.number), detail: t('Next in the Expedition') } : undefined;
  },
};
