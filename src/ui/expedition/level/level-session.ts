import type { GameEvent } from '../../../rules/events';
import type { LevelState } from '../../../rules/expedition/level';
import type { Game } from '../../../rules/game';
import type { Session } from '../../session/session.svelte';
import { paceOf } from '../../timing';

export type LevelGame = Game<LevelState>;

/** The session of a mode whose screen is `level`. */
export type LevelSession = Session & { readonly game: LevelGame };

/** A level has no levels of score, and a celebration that is skipped is not shown in a rush. */
export function eventsToShow({ turn }: Session, events: readonly GameEvent[]): GameEvent[] {
  const isSkipped = paceOf(turn.getSnapshot().context) === 0;
  return isSkipped ? [] : events.filter(({ type }) => type !== 'levelled');
}
