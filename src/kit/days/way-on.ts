import type { Day } from '../../engine/calendar';
import { t } from '../../platform/language/t';
import { printRoute } from '../../platform/links/routes';
import type { Profile } from '../../platform/profile/profile';
import { gamesOfTheDay } from '../define-mode';
import type { Action } from '../parts/Button.svelte';

/** Where a daily game's result leads: to a game of today's that is still to play, or else to Today. */
export function wayOn(profile: Profile, today: Day): Action {
  const game = gamesOfTheDay().find(({ isFinished }) => !isFinished(profile, today));
  return game
    ? { label: t(game.playToday), icon: 'play', href: printRoute(game.route(today)) }
    : { label: t('Back to Today'), icon: 'calendar', href: '#/today' };
}
