/** A link whose game needs no playing: it answers a challenge, or the player has had their attempt. */
import type { Day } from '../../engine/calendar';
import type { Rival } from '../../engine/journal';
import type { SharedBoardGame } from '../../platform/links/open';
import { isPlayer, type Reply } from '../../platform/links/people';
import { rivalIn } from '../../platform/links/rival';
import { firstResultOf, newResults } from '../../platform/profile/challenges';
import { firstScoreOn } from '../../platform/profile/earnings';
import type { PastGame } from '../../platform/profile/past-games';
import { readPastGames } from '../../platform/storage/past-games';
import type { Store } from '../../platform/storage/store';

/** The player's side of it. */
export interface Meeting {
  readonly score: number;
  readonly rival: Rival;
  /** The game to send back, if one is due and its moves are still kept. */
  readonly answer?: PastGame;
}

/** Null if it is not the player whom the link answers. */
async function sideOf(shared: SharedBoardGame, store: Store, today: Day): Promise<Meeting | null> {
  const { record, reply } = shared;
  const { games } = await readPastGames(store, today);
  const player = store.getSnapshot();
  const onThisBoard = games.filter(
    ({ mode, seed }) => mode === record.mode && seed === record.seed,
  );
  const rival = rivalIn(shared, player, !reply);
  if (!reply) {
    const score = firstScoreOn(player.profile, record.mode, record.seed);
    const answer = onThisBoard.find((game) => game.ranked && game.outcome && game.score === score);
    return score === null ? null : { score, rival, answer };
  }
  // A challenge from an earlier release has no mark, so it is known by its game.
  const isOwn = ({ mark, score }: Reply): boolean =>
    mark ? isPlayer(reply, player.settings) : onThisBoard.some((game) => game.score === score);
  if (rival.uncounted === 'own' || !isOwn(reply)) return null;
  const uncounted = reply.counts ? rival.uncounted : 'disowned';
  return { score: reply.score, rival: { ...rival, uncounted } };
}

/** Puts the result into the tally, the first time. */
export async function meet(
  shared: SharedBoardGame,
  store: Store,
  today: Day,
): Promise<Meeting | null> {
  const side = await sideOf(shared, store, today);
  if (!side) return null;
  const { score, rival } = side;
  const known = store.getSnapshot().profile.challenges;
  const challenges = newResults(known, [rival], score, today);
  if (Object.keys(challenges).length > 0) store.addToProfile({ challenges });
  // Looking again at the result that counted is no second try.
  const isSame = rival.uncounted === 'repeat' && firstResultOf(known, rival.id)?.score === score;
  return isSame ? { ...side, rival: { ...rival, uncounted: undefined } } : side;
}
