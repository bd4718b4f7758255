/** What is kept of the coach's reviews: the grades, and the positions that are worth another try. */
import * as v from 'valibot';
import type { Day } from '../../engine/calendar';
import type { Game, ModeId } from '../../engine/game';
import { hashText } from '../../engine/random';
import { count, day, type Schema } from '../storage/field-schemas';

/** Twice the list of past games, so that two devices' lists both fit. */
export const KEPT_REVIEWS = 60;
export const MOST_POSITIONS = 3;
export const LONGEST_SEQUENCE = 30;

/** A move is `forced` if it was the only legal swap. */
export type Grade = 'best' | 'good' | 'slip' | 'blunder' | 'forced';
export type Tally = Readonly<Record<Grade, number>>;

export interface Grades {
  readonly tally: Tally;
  /** A letter for each move's grade. Empty if the game is longer than `LONGEST_SEQUENCE`. */
  readonly sequence: string;
}

/** The game before a costly move. Its board and that move are in notation. */
export interface KeptPosition extends Pick<Game, 'moves' | 'score' | 'state'> {
  readonly board: string;
  readonly played: string;
  readonly cost: number;
  /** The last day on which it was offered for a second try. */
  readonly offered?: Day;
  readonly isSolved?: boolean;
}

export interface KeptReview extends Grades {
  /** The day on which the game ended. */
  readonly day: Day;
  readonly mode: ModeId;
  readonly seed: string;
  readonly score: number;
  readonly moveLimit?: number;
  /** Costliest first. */
  readonly positions: readonly KeptPosition[];
}

/** By `reviewKey`. */
export type KeptReviews = Readonly<Record<string, KeptReview>>;

export type ReviewedGame = Pick<KeptReview, 'mode' | 'seed' | 'score'>;

export const isSameGame = (a: ReviewedGame, b: ReviewedGame): boolean =>
  a.mode === b.mode && a.seed === b.seed && a.score === b.score;

/** The day comes first, so the keys sort by age. */
export const reviewKey = ({ day, mode, seed, score }: ReviewedGame & { day: Day }): string =>
  `${day}/${mode}/${score}/${hashText(seed)}`;

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

const position = v.object({
  moves: count,
  score: count,
  state: v.nullable(v.pipe(v.record(text(20), v.union([count, v.boolean()])), v.maxEntries(4))),
  board: text(135),
  played: text(5),
  cost: count,
  offered: v.optional(day),
  isSolved: v.optional(v.boolean()),
});

const review: Schema<KeptReview> = v.object({
  day,
  mode: text(40),
  seed: text(400),
  score: count,
  moveLimit: v.optional(count),
  tally: v.object({ best: count, good: count, slip: count, blunder: count, forced: count }),
  sequence: v.pipe(text(LONGEST_SEQUENCE), v.regex(/^[bgsxf]*$/)),
  positions: v.pipe(v.array(position), v.maxLength(MOST_POSITIONS)),
});

const latest = (entries: [string, KeptReview][]): KeptReviews =>
  Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)).slice(-KEPT_REVIEWS));

/** A damaged review is left out, since it must not cost the player the results stored beside it. */
export const reviewsSchema: Schema<KeptReviews> = v.pipe(
  v.fallback(v.record(v.string(), v.fallback(v.nullable(review), null)), {}),
  v.transform((stored) =>
    latest(Object.values(stored).flatMap((kept) => (kept ? [[reviewKey(kept), kept]] : []))),
  ),
);

/** All that the coach found, without what the player has done about it since. */
const findingsOf = ({ seed, moveLimit, tally, sequence, positions }: KeptReview): string =>
  JSON.stringify([
    [seed, moveLimit, sequence, tally.best, tally.good, tally.slip, tally.blunder, tally.forced],
    positions.map((at) => [at.moves, at.score, at.state, at.board, at.played, at.cost]),
  ]);

function combineTwo(a: KeptReview, b: KeptReview): KeptReview {
  const [first, second] = [a, b].map(findingsOf);
  // Two attempts at one deal can end on the same score. Every device must choose the same one.
  if (first !== second) return first > second ? a : b;
  const positions = a.positions.map((own, index) => {
    const { offered = '', isSolved } = b.positions[index];
    return {
      ...own,
      ...(offered > (own.offered ?? '') && { offered }),
      ...(isSolved && { isSolved }),
    };
  });
  return { ...a, positions };
}

export function combineReviews(a: KeptReviews, b: KeptReviews): KeptReviews {
  if (Object.keys(b).length === 0) return a;
  const all = Object.entries({ ...a, ...b });
  return latest(all.map(([key, kept]) => [key, key in a ? combineTwo(a[key], kept) : kept]));
}
