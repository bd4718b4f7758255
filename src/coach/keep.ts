/** Puts the reviews of past games into the profile. */
import type { Board } from '../engine/board';
import { localDay, type Day } from '../engine/calendar';
import { printBoard, printMove } from '../engine/notation';
import type { GameRecord } from '../engine/record';
import { DownloadError } from '../platform/download';
import type { PastGame } from '../platform/profile/past-games';
import { isSameGame, KEPT_REVIEWS, reviewKey } from '../platform/profile/reviews';
import type { KeptPosition, KeptReview } from '../platform/profile/reviews';
import { gameRecordOf } from '../platform/session/game-record';
import { readPastGame, readPastGames } from '../platform/storage/past-games';
import type { Store } from '../platform/storage/store';
import { askWorker } from '../platform/worker/ask';
import { roughCost } from './grade';
import type { Review } from './review';

/** The most that one visit to a page reviews. */
export const CATCH_UP = { games: 6, moves: 1500 };

/** False once it is kept, and if it is so old that it would be dropped again at once. */
function isWanted(store: Store, game: PastGame): boolean {
  const [key, keys] = [reviewKey(game), Object.keys(store.getSnapshot().profile.reviews)];
  const hasRoom = keys.length < KEPT_REVIEWS || keys.some((kept) => kept < key);
  return !game.run && hasRoom && !keys.includes(key);
}

function keep(store: Store, past: PastGame, { moveLimit }: GameRecord, review: Review): void {
  if (!isWanted(store, past)) return;
  const positions = review.lessons.map((lesson): KeptPosition => {
    const { moves, score, state, board } = lesson.game;
    const [played, cost] = [printMove(lesson.played), roughCost(lesson)];
    return { moves, score, state, board: printBoard(board), played, cost };
  });
  const { day, mode, seed, score } = past;
  const { tally, sequence } = review;
  const kept: KeptReview = { day, mode, seed, score, moveLimit, tally, sequence, positions };
  store.addToProfile({ reviews: { [reviewKey(kept)]: kept } });
}

/** Only a game in the list of past games is kept, which leaves out Practice. Never rejects. */
export async function keepReview(store: Store, record: GameRecord, review: Review): Promise<void> {
  const listed = await readPastGames(store, localDay(new Date())).catch(() => null);
  const score = review.scores.at(-1) ?? 0;
  const past = listed?.games.find((game) => isSameGame(game, { ...record, score }));
  if (past) keep(store, past, record, review);
}

/** Reviews the latest games that have no review kept. What is left waits for the next visit. */
export async function catchUp(store: Store, today: Day, signal: AbortSignal): Promise<void> {
  const listed = await readPastGames(store, today).catch(() => null);
  let { games, moves } = CATCH_UP;
  for (const past of listed?.games ?? []) {
    if (signal.aborted || games === 0) return;
    if (past.moves > moves || !isWanted(store, past)) continue;
    try {
      const record = await gameRecordOf(await readPastGame(store, past.id));
      const review = await askWorker({ type: 'review', record }, { signal, isBackground: true });
      keep(store, past, record, review);
      [games, moves] = [games - 1, moves - past.moves];
    } catch (error) {
      // Nobody asked for this, so nobody is told. A game that cannot be read holds up no other.
      if (error instanceof DownloadError) return;
    }
  }
}

/** Marks kept positions, wherever they have one of these boards. */
export function markPositions(
  store: Store,
  boards: readonly string[],
  marks: Pick<KeptPosition, 'offered' | 'isSolved'>,
): void {
  const isMarked = ({ board }: KeptPosition): boolean => boards.includes(board);
  const changed = Object.entries(store.getSnapshot().profile.reviews)
    .filter(([, { positions }]) => positions.some(isMarked))
    .map(([key, review]) => {
      const positions = review.positions.map((at) => (isMarked(at) ? { ...at, ...marks } : at));
      return [key, { ...review, positions }] as const;
    });
  if (changed.length > 0) store.addToProfile({ reviews: Object.fromEntries(changed) });
}

export const markSolved = (store: Store, board: Board): void =>
  markPositions(store, [printBoard(board)], { isSolved: true });
