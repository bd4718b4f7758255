import { InputError } from '../../engine/input-error';
import { rivalsOf, type Journal, type Race } from '../../engine/journal';
import { verifySharedGame } from '../links/open';
import { rivalIn } from '../links/rival';
import type { Store } from '../storage/store';

/** Whom a game is played against. A game in the challenge's slot meets its rival here. */
export async function raceIn(journal: Journal, store: Store): Promise<Race | undefined> {
  const known = rivalsOf(journal).at(-1);
  const query = known?.query ?? journal.origin.challenge;
  if (query === undefined) return undefined;
  const shared = await verifySharedGame(query).catch((error) => {
    // A rival whose link no longer opens must not cost the player their own game of the day.
    if (!(error instanceof InputError)) throw error;
  });
  if (shared?.type !== 'board') return undefined;
  const rival = known ?? rivalIn(shared, store.getSnapshot(), false);
  if (!known) journal.addRival(rival);
  return { ...rival, scores: shared.scores };
}
