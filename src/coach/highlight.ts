/** The best move that the player found, judged by what could be seen and never by what it scored. */
import type { Mode } from '../engine/mode';
import type { Tile } from '../engine/tile';
import { chanceOf } from './chances';
import { errorOfSum, roundToKnown } from './estimate';
import { isMistake, ordinaryIn, ratingsFor, SMALLEST_COST, type Decision } from './grade';
import { ratingOf } from './judge';
import { explain, type Reason } from './reasons';

export interface Highlight extends Pick<Decision, 'game' | 'played'> {
  /** The tiles that it lines up or fires. */
  readonly chance: readonly Tile[];
  /** Roughly the points by which it beats an ordinary move, and the main cause. */
  readonly merit: number;
  readonly reason: Reason;
}

const isBest = ({ grade }: Decision): number => Number(grade === 'best');

/** Null if no move stood out from the others on offer. */
export function highlightOf(mode: Mode, decisions: readonly Decision[]): Highlight | null {
  const finest = decisions
    .filter(({ grade, merit }) => !isMistake(grade) && merit >= SMALLEST_COST)
    .sort((a, b) => isBest(b) - isBest(a) || b.merit - a.merit)
    .at(0);
  if (!finest) return null;
  const { game, played } = finest;
  const ratings = ratingsFor(mode, game, played);
  const [own, ordinary] = [ratingOf(ratings, played), ordinaryIn(ratings)];
  const merit = roundToKnown(finest.merit, errorOfSum([own.errors.worth, ordinary.errors.worth]));
  const [reason] = explain(game, own, ordinary);
  return { game, played, chance: chanceOf(game, played), merit, reason };
}
