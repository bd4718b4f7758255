/** The teaser leaves the result to share here, so the first screen needs none of the code behind it. */
import type { Game } from '../../engine/game';
import type { ShareOption } from '../../kit/share/deliver';
import { isSameGame } from '../../platform/profile/reviews';

let latest = $state.raw<{ game: Game; offer: () => ShareOption }>();

export function provideOffer(game: Game, offer: () => ShareOption): void {
  latest = { game, offer };
}

/** Null until this game has been reviewed. */
export const reviewedOffer = (game: Game): ShareOption | null =>
  latest && isSameGame(latest.game, game) ? latest.offer() : null;
