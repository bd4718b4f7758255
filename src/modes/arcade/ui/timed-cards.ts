import type { ModeCards } from '../../../kit/cards';
import { formatClock } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import type { TimedState } from '../rules/timed';

export const cards: ModeCards = {
  inProgress: ({ game: { score, state }, clockSpent }) => ({
    detail: t('{score, plural, one {# point} other {# points}}, {time} left', {
      score,
      time: formatClock(Math.max(0, (state as TimedState).remaining - clockSpent)),
    }),
  }),
};
