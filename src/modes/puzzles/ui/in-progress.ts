import type { Game } from '../../../engine/game';
import { readBegunGames } from '../../../platform/storage/begun';
import type { Store } from '../../../platform/storage/store';
import { puzzleIn } from '../progress';

export interface Begun {
  readonly name: string;
  readonly game: Game;
}

/** The puzzles that have been begun and have not ended, the latest first. */
export async function puzzlesInProgress(store: Store): Promise<Begun[]> {
  return (await readBegunGames(store, ['puzzle'])).flatMap(({ save: { game, origin } }) => {
    const name = puzzleIn(game)?.name;
    const isBegun = game.outcome === null && (game.moves > 0 || !origin.ranked);
    return name && isBegun ? [{ name, game }] : [];
  });
}
