import type { GameEvent } from '../../../../engine/events';
import type { Game } from '../../../../engine/game';
import { paceOf } from '../../../../kit/animation/timing';
import type { Session } from '../../../../kit/session/session.svelte';
import type { LevelState } from '../../rules/level';

export type LevelGame = Game<LevelState>;

/** The session of a mode whose screen is `level`. */
export type LevelSession = Session & { readonly game: LevelGame };

/** The events of a move, and those of the celebration after it, if there was one. */
export function splitAtSpares(events: readonly GameEvent[]): [GameEvent[], GameEvent[]] {
  const lit = events.findIndex(({ type }) => type === 'sparesLit');
  const end = lit < 0 ? events.length : lit + 1;
  return [events.slice(0, end), events.slice(end)];
}

/**
 * A level has no levels of score. A celebration that is skipped is not shown in a rush, and the
 * summary of a winning move does not list all that its celebration made.
 */
export function eventsToShow({ turn }: Session, events: readonly GameEvent[]): GameEvent[] {
  const isSkipped = paceOf(turn.getSnapshot().context) === 0;
  return isSkipped ? [] : splitAtSpares(events)[0].filter(({ type }) => type !== 'levelled');
}
