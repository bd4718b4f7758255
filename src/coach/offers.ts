/** Chooses the costly decisions that a day offers for a second try. */
import * as v from 'valibot';
import type { Move } from '../engine/board';
import { addDays, type Day } from '../engine/calendar';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { parseBoard, parseMove } from '../engine/notation';
import { objectionTo } from '../engine/turn';
import { findMode } from '../platform/modes';
import type { ModeLogic } from '../platform/mode-definition';
import { isRetry } from '../platform/profile/earnings';
import type { Profile } from '../platform/profile/profile';
import type { KeptPosition, KeptReview } from '../platform/profile/reviews';

const OFFERS_A_DAY = 3;

interface Candidate {
  readonly review: KeptReview;
  readonly position: KeptPosition;
}

export interface Offer extends Candidate {
  readonly mode: Mode;
  readonly game: Game;
  readonly played: Move;
}

/** By mode. A position is offered only if its mode is among them. */
export type Logics = ReadonlyMap<string, ModeLogic>;

/** Those of the modes that have reviews. One that cannot be downloaded is left out. */
export async function loadLogics({ reviews }: Profile): Promise<Logics> {
  const logics = new Map<string, ModeLogic>();
  for (const id of new Set(Object.values(reviews).map(({ mode }) => mode))) {
    const logic = await findMode(id)
      ?.load()
      .catch(() => null);
    if (logic) logics.set(id, logic);
  }
  return logics;
}

/** Null if what was stored is no position of this mode. */
function restore(candidate: Candidate, { rules: mode, schemas }: ModeLogic): Offer | null {
  const { moves, score, state, ...text } = candidate.position;
  try {
    const [board, played] = [parseBoard(text.board), parseMove(text.played)];
    const start = mode.start(candidate.review.seed);
    const game = {
      ...start,
      board,
      nextTileId: board.length,
      moves,
      score,
      state: v.parse(schemas.state, state),
    };
    const isLegal = !objectionTo(mode, game, { type: 'swap', move: played });
    return isLegal ? { ...candidate, mode, game, played } : null;
  } catch {
    return null;
  }
}

/** A game of the day gives nothing away once the attempt that counts is over. */
const isSpoiler = (profile: Profile, { game }: Offer): boolean =>
  !!findMode(game.mode)?.isDated && !isRetry(profile, game);

const byFreshness = (a: Candidate, b: Candidate): number =>
  b.review.day.localeCompare(a.review.day) || b.position.cost - a.position.cost;

const byLongestWait = (a: Candidate, b: Candidate): number =>
  (a.position.offered ?? '').localeCompare(b.position.offered ?? '');

/** A traveller's date can go back by a day, which must not bring three more. */
export const isOfferedOn = ({ offered }: KeptPosition, today: Day): boolean =>
  offered === today || offered === addDays(today, 1);

/** Those that today has offered already, solved or not, and then the unsolved that have waited longest. */
export function offersFor(profile: Profile, today: Day, logics: Logics): Offer[] {
  const all = Object.values(profile.reviews)
    .flatMap((review) => review.positions.map((position) => ({ review, position })))
    .sort(byFreshness);
  // Two attempts at one deal can reach the same board.
  const solved = new Set(all.flatMap(({ position }) => (position.isSolved ? position.board : [])));
  const waiting = all.filter(
    ({ review, position: { board, offered = '' } }) =>
      review.day < today && offered < today && !solved.has(board),
  );
  const offered = all.filter(({ position }) => isOfferedOn(position, today));

  const offers: Offer[] = [];
  for (const candidate of [...offered, ...waiting.sort(byLongestWait)]) {
    if (offers.length === OFFERS_A_DAY) break;
    if (offers.some(({ position }) => position.board === candidate.position.board)) continue;
    const logic = logics.get(candidate.review.mode);
    const offer = logic && restore(candidate, logic);
    if (offer && !isSpoiler(profile, offer)) offers.push(offer);
  }
  return offers.sort(byFreshness);
}
