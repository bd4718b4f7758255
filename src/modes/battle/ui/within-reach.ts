/**
 * The rules open every combo of the class, even one that needs an ability not yet learnt. A hand
 * cannot change during a fight, so such a combo could only crowd the screen and then be lost.
 */
import { eventsOfType, type GameEvent } from '../../../engine/events';
import { HERO, type BattleState } from '../rules/state';
import { isWorthOpening, knowsCombo } from '../view';

/** The sounds, the popups and the log all ask of one event, and each answer is a rehearsal. */
const worthOpening = new WeakMap<GameEvent, boolean>();

/** Nor is the player invited to finish a combo that was lost from the start. */
export function eventsWithinReach(state: BattleState, events: readonly GameEvent[]): GameEvent[] {
  const made = eventsOfType(events, 'abilityCast').at(0);
  return events.filter((event) => {
    if (!('comboName' in event) || event.owner.id !== HERO) return true;
    if (!made || event.type !== 'comboStarted') return knowsCombo(state, event.comboId);
    const command = { type: 'cast', ability: made.ability, target: made.target.id } as const;
    const isWorth = worthOpening.get(event) ?? isWorthOpening(state, command, event.comboId);
    worthOpening.set(event, isWorth);
    return isWorth;
  });
}
