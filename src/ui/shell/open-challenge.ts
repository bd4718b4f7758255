/** Opens the game that a challenge link deals. */
import { MODES } from '../../modes/registry';
import { localDay } from '../../rules/calendar';
import { openSharedGame, SpoilerError, type SharedGame } from '../../share/open';
import type { Journal, Vault } from '../../storage/contract';
import { grant, readyUnsaved, type Opener, type Result } from './open-game';

function readChallenge(query: string, vault: Vault): Promise<SharedGame> {
  const { dailyScores } = vault.getSnapshot().profile;
  return openSharedGame(query, { today: localDay(new Date()), dailyScores });
}

/** The sender's score after each move. */
export async function rivalIn(query: string, vault: Vault): Promise<readonly number[] | undefined> {
  const shared = await readChallenge(query, vault);
  return shared.type === 'board' ? shared.scores : undefined;
}

export async function openChallenge(query: string, opener: Opener): Promise<Result> {
  const shared = await readChallenge(query, opener.vault).catch((error) => {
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
