/**
 * The rules open every combo of the class, even one that needs an ability not yet learnt. A hand
 * cannot change during a fight, so such a combo could only crowd the screen and then be lost.
 */
import { comboBook } from '../../content/text/offers';
import type { CastPreview, NamedCombo } from '../../rules/combat/preview';
import type { BattleState } from '../../rules/combat/state';
import type { GameEvent } from '../../rules/events';

/** An enemy's combo always is. */
export function isWithinReach({ hero }: BattleState, comboId: string): boolean {
  const page = comboBook(hero.kind, hero.hand).find(({ combo }) => combo.id === comboId);
  return !page?.missing.length;
}

export function eventsWithinReach(state: BattleState, events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => !('comboName' in event) || isWithinReach(state, event.comboId));
}

export function previewWithinReach(state: BattleState, preview: CastPreview): CastPreview {
  const counts = ({ id }: NamedCombo): boolean => isWithinReach(state, id);
  return {
    ...preview,
    opens: preview.opens.filter(counts),
    advances: preview.advances.filter(counts),
    misses: preview.misses.filter(counts),
  };
}
