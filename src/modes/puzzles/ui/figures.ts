/** The two figures of a puzzle, and the words for them. */
import { rowOf, SIZE, type Board } from '../../../engine/board';
import type { Game } from '../../../engine/game';
import { counted } from '../../../engine/words';
import { puzzleIn } from '../progress';

export const movesLeftIn = (game: Game): number => (puzzleIn(game)?.moveLimit ?? 0) - game.moves;

export const tilesOn = (board: Board): number => board.filter(Boolean).length;

/** How many rows at the top hold no tile. */
export function emptyRowsOf(board: Board): number {
  const first = board.findIndex(Boolean);
  return first < 0 ? SIZE : rowOf(first);
}

export const figuresInWords = (game: Game): string =>
  `${counted(movesLeftIn(game), 'move')} and ${counted(tilesOn(game.board), 'tile')} left.`;

/** Null unless the puzzle is lost. */
export function lossOf({ outcome, board }: Game): { title: string; text: string } | null {
  if (outcome === null || outcome === 'victory') return null;
  return {
    title: outcome === 'noMoves' ? 'Nothing to match' : 'Out of moves',
    text: `${counted(tilesOn(board), 'tile')} left.`,
  };
}

export function statusOf(game: Game): string {
  if (game.outcome === 'victory') return 'Solved.';
  const loss = lossOf(game);
  return loss ? `${loss.title}: ${loss.text}` : figuresInWords(game);
}
