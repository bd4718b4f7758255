/** Decides which game answers a challenge, or that none has to. */
import type { Day } from '../engine/calendar';
import type { Journal } from '../engine/journal';
import { FutureDayError } from '../engine/parse-day';
import { verifySharedGame, type SharedBoardGame } from '../platform/links/open';
import { rivalIn } from '../platform/links/rival';
import { modeOf } from '../platform/modes';
import { firstScoreOn } from '../platform/profile/earnings';
import { openUnsaved, readSlot, resumeOrDeal } from '../platform/session/open-slot';
import { wasBegunOnTheDay, type Found, type OpenContext } from '../platform/session/open-slot';

const toPage = (page: 'replay' | 'scores', query: string): Found => ({
  type: 'redirected',
  route: { type: 'page', page, query },
});

/** The player's own attempt at a game of the day, against the sender. Null if there can be none. */
async function openRace(
  shared: SharedBoardGame,
  today: Day,
  context: OpenContext,
): Promise<Found | null> {
  const { store } = context;
  const { mode, seed } = shared.record;
  const isFinished = (): boolean => firstScoreOn(store.getSnapshot().profile, mode, seed) !== null;
  if (isFinished()) return toPage('scores', shared.key);
  if (seed > today) throw new FutureDayError(seed);

  const is = ({ game }: Journal): boolean => game.seed === seed;
  const found =
    seed === today
      ? await resumeOrDeal({ slot: mode, mode, seed, origin: { ranked: true }, is }, context)
      : (await wasBegunOnTheDay(mode, seed, store)) && (await readSlot(mode, context));
  if (!found || found.type !== 'found') return found || null;
  // Opening the slot brings in what other tabs have earned, and ends a move that was left.
  if (isFinished()) return toPage('scores', shared.key);
  // If the player kept an earlier day's game, the rival waits in it for today's.
  found.journal.addRival(rivalIn(shared, store.getSnapshot(), true));
  return found;
}

export async function openChallenge(
  query: string,
  today: Day,
  context: OpenContext,
): Promise<Found> {
  const shared = await verifySharedGame(query);
  // A link with no moves has no game to deal, and a returned one has been played already.
  if (shared.type !== 'board') return toPage('replay', query);
  if (shared.reply) return toPage('scores', query);

  const { mode, seed, setup } = shared.record;
  const { isSaved, isDated } = modeOf(mode);
  const isBegun = context.store.getSnapshot().inProgress.challenge?.challenge === shared.key;
  const race = isDated && !isBegun && (await openRace(shared, today, context));
  if (race) return race;

  const origin = { ranked: false, challenge: shared.key, ...(setup !== undefined && { setup }) };
  if (!isSaved) return openUnsaved(mode, seed, origin, context);
  const is = (saved: Journal): boolean => saved.origin.challenge === shared.key;
  return resumeOrDeal({ slot: 'challenge', mode, seed, origin, is }, context);
}
