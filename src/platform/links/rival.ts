/** The sender of a challenge, as the player's game and tally know them. */
import type { Rival, Uncounted } from '../../engine/journal';
import { modeOf } from '../modes';
import { firstResultOf } from '../profile/challenges';
import type { Profile } from '../profile/profile';
import type { Settings } from '../profile/settings';
import { printQuery } from './link';
import type { SharedBoardGame } from './open';
import { isPlayer } from './people';

interface Player {
  readonly profile: Profile;
  readonly settings: Settings;
}

/** FNV-1a. Tallies are stored under it, so it may not change. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** `isOwnLength` is set if the player's game does not end where the sender's did. */
export function rivalIn(shared: SharedBoardGame, player: Player, isOwnLength: boolean): Rival {
  const { record, sender, scores, key } = shared;
  // The mark comes first, so that a game is the same challenge when it is sent under another name.
  const id = fingerprint(`${sender.mark || sender.name}:${printQuery(record)}`);
  const { isSaved, isDated } = modeOf(record.mode);

  function whyUncounted(): Uncounted | undefined {
    if (isPlayer(sender, player.settings)) return 'own';
    if (!isSaved) return 'practice';
    if (isDated && isOwnLength && shared.outcome !== 'movesSpent') return 'unfinished';
    return firstResultOf(player.profile.challenges, id) && 'repeat';
  }
  const uncounted = whyUncounted();
  const score = scores.at(-1) ?? 0;
  return { ...sender, id, query: key, seed: record.seed, score, ...(uncounted && { uncounted }) };
}
