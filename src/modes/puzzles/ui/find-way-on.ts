import type { WayOn } from '../../../../machines/puzzles/puzzle-hint';
import type { Game } from '../../../engine/game';
import { printBoard } from '../../../engine/notation';
import type { Session } from '../../../kit/session/session.svelte';
import { pastMoves } from '../../../platform/session/history';
import { askSolver } from '../bot/ask';
import { movesLeftIn } from './figures';

/** Latest first. The stored moves are read only if an earlier position is asked for. */
async function* positionsBackFrom(game: Game, session: Session): AsyncGenerator<Game> {
  if (game.outcome === null) yield game;
  for (const past of (await pastMoves(session)).reverse()) yield past.game;
}

/** Asks the solver about each position in turn, back from this one. Null if one is too big. */
export async function findWayOn(
  session: Session,
  current: Game,
  signal: AbortSignal,
): Promise<WayOn | null> {
  for await (const game of positionsBackFrom(current, session)) {
    const answer = await askSolver(printBoard(game.board), movesLeftIn(game), signal);
    if (answer.type === 'tooBig') return null;
    if (answer.type === 'solved') return { after: game.moves, move: answer.line[0] };
  }
  throw new Error('No position of this puzzle can be won.');
}
