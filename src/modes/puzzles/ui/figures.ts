/** The two figures of a puzzle, and the words for them. */
import { rowOf, SIZE, type Board } from '../../../engine/board';
import type { Game } from '../../../engine/game';
import { joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { puzzleIn } from '../progress';

export const movesLeftIn = (game: Game): number => (puzzleIn(game)?.moveLimit ?? 0) - game.moves;

export const tilesOn = (board: Board): number => board.filter(Boolean).length;

/** How many rows at the top hold no tile. */
export function emptyRowsOf(board: Board): number {
  const first = board.findIndex(Boolean);
  return first < 0 ? SIZE : rowOf(first);
}

export const moveCount = (count: number): string =>
  t('{count, plural, one {# move} other {# moves}}', { count });

export const goalInWords = (moves: number): string =>
  t('Empty the board in {moves, plural, one {# move} other {# moves}}.', { moves });

export const figuresInWords = (game: Game): string =>
  t(
    '{moves, plural, one {# move} other {# moves}} and {gems, plural, one {# gem} other {# gems}} left.',
    { moves: movesLeftIn(game), gems: tilesOn(game.board) },
  );

/** Null unless the puzzle is lost. */
export function lossOf({ outcome, board }: Game): { title: string; text: string } | null {
  if (outcome === null || outcome === 'victory') return null;
  return {
    title: outcome === 'noMoves' ? t('Nothing to match') : t('Out of moves'),
    text: t('{gems, plural, one {# gem} other {# gems}} left.', { gems: tilesOn(board) }),
  };
}

export function statusOf(game: Game): string {
  if (game.outcome === 'victory') return t('Solved.');
  const loss = lossOf(game);
  if (!loss) return figuresInWords(game);
  const cause = game.outcome === 'noMoves' ? t('Nothing to match.') : t('Out of moves.');
  return joinSentences([cause, loss.text]);
}
