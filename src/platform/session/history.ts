import { KEPT_FOR_UNDO, type PastMove, type SessionInput } from '../../../machines/session-context';
import { printBoard } from '../../engine/notation';
import { playCommand } from '../../engine/play';

/** The latest moves, found by playing the whole log. Rejects if it does not lead to this game. */
export async function pastMoves({
  mode,
  journal,
}: Pick<SessionInput, 'mode' | 'journal'>): Promise<PastMove[]> {
  const { game: current, origin } = journal;
  const commands = await journal.commands();
  const past: PastMove[] = [];
  let game = mode.start(current.seed, origin.setup);
  commands.forEach((command, index) => {
    if (index >= commands.length - KEPT_FOR_UNDO) past.push({ game, command });
    game = playCommand(mode, game, command).game;
  });
  if (past.length > 0 && printBoard(game.board) === printBoard(current.board)) return past;
  throw new Error('The stored moves do not lead to this board.');
}
