import type { Mode } from './mode';

/** The same game, over after `limit` moves unless it ends sooner. With no limit it is unchanged. */
export function withMoveLimit<State>(mode: Mode<State>, limit: number | undefined): Mode<State> {
  if (limit === undefined) return mode;
  return {
    ...mode,
    movesLeft: (game) => Math.min(limit - game.moves, mode.movesLeft?.(game) ?? Infinity),
    outcome: (game) => mode.outcome?.(game) ?? (game.moves >= limit ? 'movesSpent' : null),
  };
}
