import type { Game } from '../../../engine/game';
import { medalFor, type Medal } from '../medals';
import { playField } from './pacesetter';

export type MedalShares = Record<Medal | 'none', number>;

/** The shares, from 0 to 1, of these Dailies that earn each medal on their own boards. */
export function medalShares(ends: readonly Pick<Game, 'seed' | 'score'>[]): MedalShares {
  const won = ends.map(({ seed, score }) => medalFor(playField(seed), score));
  const share = (medal: Medal | null): number =>
    won.filter((each) => each === medal).length / won.length;
  return {
    none: share(null),
    bronze: share('bronze'),
    silver: share('silver'),
    gold: share('gold'),
  };
}
