/** The list of the last games played, which Statistics shows. */
import type { Day } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import type { GameResult, Summary } from '../mode-definition';
import { findMode, modeOf } from '../modes';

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
  /** How far it got, if its mode is never replayed. Nothing more of such a game is kept. */
  readonly run?: Summary;
}

export function pastGameOf(
  game: Game,
  circumstances: Pick<PastGame, 'id' | 'day' | 'ranked' | 'isChallenge'>,
): PastGame {
  const { rules, mode, seed, score, moves, outcome } = game;
  const past = { ...circumstances, rules, mode, seed, score, moves, outcome };
  const run = modeOf(mode).results?.summarise(game);
  return run ? { ...past, run } : past;
}

/** Null for a game that kept its moves. One that was left for a new game was given up. */
export function resultOf({ mode, rules, seed, outcome, run }: PastGame): GameResult | null {
  const ending = outcome === 'victory' ? outcome : outcome ? 'defeat' : 'gaveUp';
  return run ? { ...run, mode, rules, seed, outcome: ending } : null;
}

/** The ranked attempt at a game of the day stays in the list for as long as any retry of it does. */
function outlivesRetries(game: PastGame, index: number, games: readonly PastGame[]): boolean {
  const counts = !!findMode(game.mode)?.isDated && game.ranked && game.outcome !== null;
  return (
    counts &&
    games.slice(index + 1).some(({ mode, seed }) => mode === game.mode && seed === game.seed)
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
