/** Fires the triggers of relics, statuses, traits and depths, all in the same way. */
import { draftCombatant, who, type Draft, type Fighter } from './draft';
import { applyEffects, type EffectContext } from './effects';
import { triggersOn, type ActiveTrigger } from './listeners';
import { foeOf, holds } from './measures';
import { momentsOf, type Moment } from './moments';
import { HERO, isAlive } from './state';

/** Counts one more time, and says whether the trigger fires for it. */
function tick(bearer: Fighter, { source, trigger: { counter } }: ActiveTrigger): boolean {
  if (!counter) return true;
  const count = (bearer.counters[source.id] ?? 0) + 1;
  if ('perFight' in counter && count > counter.perFight) return false;
  const kept = 'every' in counter ? count % counter.every : count;
  bearer.counters = { ...bearer.counters, [source.id]: kept };
  return 'perFight' in counter || kept === 0;
}

function tell(draft: Draft, caster: Fighter, moment: Moment): void {
  const { rules, state } = draft;
  const { on, other, relic, tags, amount } = moment;
  // A fallen enemy still answers the blow that felled it.
  const answersFallen = caster.id !== HERO && (on === 'struck' || on === 'fall');
  for (const active of triggersOn(rules, state, caster, on)) {
    const { source, trigger, stacks } = active;
    if ((relic && relic !== source.id) || !(isAlive(caster) || answersFallen)) continue;
    const target = draftCombatant(draft, other ?? foeOf(state, caster).id);
    const context: EffectContext = { caster, target, cause: source, tags, amount, stacks };
    if (!holds(state, trigger.if, context) || !tick(caster, active)) continue;
    const since = draft.events.push({ type: 'triggered', who: who(draft, caster), source });
    applyEffects(draft, context, trigger.effects);
    // One that changed nothing is not news.
    if (draft.events.length === since) draft.events.pop();
  }
}

export function announceMoment(draft: Draft, moment: Moment): void {
  if (moment.to !== undefined) return tell(draft, draftCombatant(draft, moment.to), moment);
  tell(draft, draft.hero, moment);
  for (const enemy of draft.state.room.enemies) tell(draft, enemy, moment);
}

/** Lets the triggers hear the events so far, and then those of their own making. */
export function react(draft: Draft): void {
  while (draft.heard < draft.events.length) {
    for (const moment of momentsOf(draft.events[draft.heard++])) announceMoment(draft, moment);
  }
}
