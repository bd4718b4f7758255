/** Opens the game that a challenge link deals. */
import { withMoveLimit } from '../../modes/move-limit';
import { MODES } from '../../modes/registry';
import { localDay } from '../../rules/calendar';
import { challengeFor } from '../../share/challenge';
import { openSharedGame, SpoilerError } from '../../share/open';
import type { Journal } from '../../storage/contract';
import { grant, readyUnsaved, type Opener, type ReadyGame, type Result } from './open-game';

/** The challenge's mode and rival, for a game that is new or resumed. */
export async function readyChallenge(plain: ReadyGame, query: string): Promise<ReadyGame> {
  const { rival, moveLimit } = await challengeFor(plain.journal.game, query);
  return { ...plain, mode: withMoveLimit(plain.mode, moveLimit), rival };
}

export async function openChallenge(query: string, opener: Opener): Promise<Result> {
  const { dailyScores } = opener.vault.getSnapshot().profile;
  const access = { today: localDay(new Date()), dailyScores };
  const shared = await openSharedGame(query, access).catch((error) => {
    if (!(error instanceof SpoilerError)) throw error;
  });
  // A Daily that is still to be played and a Battle have no game to deal. That page says why.
  if (shared?.type !== 'board') {
    return { type: 'redirect', route: { type: 'page', page: 'replay', query } };
  }
  const { mode, seed, setup } = shared.record;
  const origin = {
    ranked: false,
    challenge: shared.key,
    ...(setup === undefined ? {} : { setup }),
  };
  if (!MODES[mode].kept) {
    return readyUnsaved((await MODES[mode].load()).start(seed, setup), origin, opener);
  }
  const isMetBy = (saved: Journal): boolean => saved.origin.challenge === shared.key;
  return grant({ slot: 'challenge', mode, seed, origin, isMetBy }, opener);
}
