import type { Day } from '../../engine/calendar';
import { t } from '../../platform/language/t';
import { printRoute } from '../../platform/links/routes';
import type { Profile } from '../../platform/profile/profile';
import { gamesOfTheDay } from '../define-mode';

interface Link {
  readonly label: string;
  readonly icon: 'play' | 'calendar';
  readonly href: string;
}

/** Where a daily game's result leads: to a game of today's that is still to play, or else to Today. */
export function wayOn(profile: Profile, today: Day): Link {
  const game = gamesOfTheDay().find(({ isFinished }) => !isFinished(profile, today));
  return game
    ? { label: t(game.playToday), icon: 'play', href: printRoute(game.route(today)) }
    : { label: t('Back to Today'), icon: 'calendar', href: '#/today' };
}
