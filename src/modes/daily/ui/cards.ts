import { msg } from '../../../engine/message';
import type { ModeCards } from '../../../kit/cards';
import { formatFacts } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { DAILY_MOVES } from '../rules/mode';
import { pointsInWords } from './medal-words';
import DayPicture from './TodaysDaily.svelte';

const LEFT = msg('{moves, plural, one {# move} other {# moves}} left', 'after a score and a comma');

export const cards: ModeCards = {
  DayPicture,
  inProgress({ game, origin }) {
    const moves = DAILY_MOVES - game.moves;
    const left = t(LEFT, { moves });
    return {
      detail: origin.ranked
        ? formatFacts([pointsInWords(game.score), left])
        : t('Does not count, {moves, plural, one {# move} other {# moves}} left', { moves }),
    };
  },
};
