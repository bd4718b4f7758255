import type { GameEvent } from './events';
import type { Game } from './game';

/** What every rule returns: the next game, and what happened on the way. */
export interface Step<State = unknown> {
  readonly game: Game<State>;
  readonly events: readonly GameEvent[];
}

export function andThen<State>(
  first: Step<State>,
  next: (game: Game<State>) => Step<State>,
): Step<State> {
  const { game, events } = next(first.game);
  return { game, events: [...first.events, ...events] };
}
