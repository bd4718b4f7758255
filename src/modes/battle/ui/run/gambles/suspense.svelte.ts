/** Keeps a gamble's result back until its pointer has stopped. */
import { eventsOfType, type GameEvent } from '../../../../../engine/events';
import type { BattleState } from '../../../rules/state';
import { useBeat } from '../../effects/beat';

/** How long the pointer runs, in beats. */
export const SUSPENSE = 1.6;

/** The run as it may be shown: while the pointer runs, with the hero and the gold from before. */
export function useSuspense(battle: () => BattleState): () => BattleState {
  const beat = useBeat();
  const isGamble = $derived(battle().room.decision?.luck !== undefined);
  let isRunning = $derived(isGamble && beat() > 0);

  $effect(() => {
    if (!isRunning) return;
    // Half a beat more, since the pointer starts only once its page has been drawn.
    const timer = setTimeout(() => (isRunning = false), beat() * (SUSPENSE + 0.5));
    return () => clearTimeout(timer);
  });

  return () => {
    const { run, map, room } = battle();
    if (!isRunning || !room.decision) return battle();
    return { run: { ...run, hero: room.decision.hero, gold: room.decision.gold }, map, room };
  };
}

/** A gamble's own sound waits for the pointer, but that of its gold or its wound would not. */
export function withoutSpoilers(events: readonly GameEvent[]): readonly GameEvent[] {
  const gambles = eventsOfType(events, 'choiceMade').filter(({ luck }) => luck);
  return gambles.length > 0 ? gambles : events;
}
