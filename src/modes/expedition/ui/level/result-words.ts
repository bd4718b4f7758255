/** What the result says of a level that has ended. */
import { counted } from '../../../../engine/words';
import { formatNumber } from '../../../../platform/language/format';
import { earns } from '../../../../platform/profile/earnings';
import type { Profile } from '../../../../platform/profile/profile';
import { bestOn } from '../../progress';
import { starsFor, type Level } from '../../rules/level';
import { movesLeftIn } from '../../rules/spares';
import type { LevelGame } from './level-session';

export const NOT_OPEN = 'Not reached yet, so it earns nothing';

/** Null with all three. */
export function nextStarOf(score: number, stars: Level['stars']): string | null {
  const next = stars.findIndex((needed) => score < needed);
  if (next < 0) return null;
  return `${formatNumber(stars[next] - score)} more for the ${['second', 'third'][next]} star`;
}

export const worthOnceOpen = (score: number, stars: Level['stars']): string =>
  `On an open level, that would earn ${counted(starsFor(score, stars), 'star')}`;

export function againstBest(profile: Profile, game: LevelGame): string {
  if (!earns(profile, game)) return NOT_OPEN;
  const best = bestOn(profile, game.state.level);
  return game.score >= best ? 'Your best on this level' : `Your best is ${formatNumber(best)}`;
}

/** As a share of each goal. */
const NEAR = 0.2;

export function lossOf(game: LevelGame): { title: string; cause: string } {
  const movesLeft = movesLeftIn(game);
  if (movesLeft > 0) {
    const cause = `Even a shuffle gives no swap, with ${counted(movesLeft, 'move')} left.`;
    return { title: 'No Way On', cause };
  }
  const isNear = game.state.goals.every(
    ({ left, count }) => left < count && left <= Math.max(1, count * NEAR),
  );
  return {
    title: isNear ? 'So Close' : 'Out of Moves',
    cause: `All ${game.state.moveLimit} moves are spent.`,
  };
}
