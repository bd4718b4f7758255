import type { Board } from '../engine/board';
import { printBoard } from '../engine/notation';
import { hashText, seedStreams, type Streams } from '../engine/random';

const POOL_SIZE = 2048;

/** Seeding costs more than playing a move, so each future is seeded once and kept. */
const pool: (Streams | undefined)[] = new Array(POOL_SIZE);

/**
 * Made-up streams to put in place of a game's own. They are chosen by the board alone, so nothing
 * that is judged with them can depend on the refills that really come.
 */
export function imagineFutures(board: Board, count: number): Streams[] {
  const first = hashText(printBoard(board)) >>> 0;
  return Array.from({ length: count }, (_, sample) => {
    const index = (first + sample) % POOL_SIZE;
    return (pool[index] ??= seedStreams(`imagined ${index}`));
  });
}
