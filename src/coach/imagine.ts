import { draftOf, type Game } from '../engine/game';
import { printBoard } from '../engine/notation';
import { hashText, seedStreams, type Streams } from '../engine/random';

const POOL_SIZE = 2048;

/** Seeding costs more than playing a move, so each future is seeded once and kept. */
const pool: (Streams | undefined)[] = new Array(POOL_SIZE);

/**
 * Copies of a game, with made-up streams in place of its own. They are chosen by the board alone, so
 * nothing that is judged with them can depend on the refills that really come.
 */
export function imagineFutures<State>(game: Game<State>, count: number): Game<State>[] {
  const first = hashText(printBoard(game.board)) >>> 0;
  return Array.from({ length: count }, (_, sample) => {
    const index = (first + sample) % POOL_SIZE;
    const future = draftOf(game);
    future.streams = pool[index] ??= seedStreams(`imagined ${index}`);
    return future;
  });
}
