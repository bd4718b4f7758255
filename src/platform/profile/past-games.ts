/** The list of the last games played, which Statistics shows. */
import type { Day } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import { battleIn, summaryOf, type RunSummary } from '../../modes/battle/progress';

export const PAST_GAMES = 30;

/** A null `outcome` means that the game was left for a new one. */
export interface PastGame extends Pick<
  Game,
  'rules' | 'mode' | 'seed' | 'score' | 'moves' | 'outcome'
> {
  readonly id: string;
  /** The day on which it ended. */
  readonly day: Day;
  readonly ranked: boolean;
  readonly isChallenge: boolean;
  /** Only a Battle has this. A run is never replayed, so nothing more of it is kept. */
  readonly run?: RunSummary;
}

export function pastGameOf(
  game: Game,
  circumstances: Pick<PastGame, 'id' | 'day' | 'ranked' | 'isChallenge'>,
): PastGame {
  const { rules, mode, seed, score, moves, outcome } = game;
  const past = { ...circumstances, rules, mode, seed, score, moves, outcome };
  const battle = battleIn(game);
  return battle ? { ...past, run: summaryOf(battle) } : past;
}

/** The attempt at a Daily that counts stays for as long as any retry of it does. */
function outlivesRetries(game: PastGame, index: number, games: readonly PastGame[]): boolean {
  const counts = game.mode === 'daily' && game.ranked && game.outcome !== null;
  return (
    counts &&
    games.slice(index + 1).some(({ mode, seed }) => mode === 'daily' && seed === game.seed)
  );
}

/** Oldest first. A game that is listed already stays as it is. */
export function addPastGame(games: readonly PastGame[], game: PastGame): readonly PastGame[] {
  if (games.some(({ id }) => id === game.id)) return games;
  const all = [...games, game];
  if (all.length <= PAST_GAMES) return all;
  const oldest = all.findIndex((each, index) => !outlivesRetries(each, index, all));
  return all.toSpliced(oldest, 1);
}
