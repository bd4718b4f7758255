/** Fires the triggers of relics, statuses, traits and depths, all in the same way. */
import { applyEffects, type Action } from './effects';
import { triggersOn, type Borne } from './listeners';
import { foeOf, holds } from './measures';
import { momentsOf, type Moment } from './moments';
import { draftCombatant, who, type Draft, type Scene } from './scene';
import { HERO, isAlive, type Combatant } from './state';

/** Counts one more time, and says whether the trigger fires for it. */
function tick(bearer: Draft<Combatant>, { source, trigger: { counter } }: Borne): boolean {
  if (!counter) return true;
  const count = (bearer.counters[source.id] ?? 0) + 1;
  if ('perFight' in counter && count > counter.perFight) return false;
  const kept = 'every' in counter ? count % counter.every : count;
  bearer.counters = { ...bearer.counters, [source.id]: kept };
  return 'perFight' in counter || kept === 0;
}

function tell(scene: Scene, caster: Draft<Combatant>, moment: Moment): void {
  const { rules, state } = scene;
  const { on, other, relic, tags, amount } = moment;
  // A fallen enemy still answers the blow that felled it.
  const answersFallen = caster.id !== HERO && (on === 'struck' || on === 'fall');
  for (const borne of triggersOn(rules, state, caster, on)) {
    const { source, trigger, stacks } = borne;
    if ((relic && relic !== source.id) || !(isAlive(caster) || answersFallen)) continue;
    const target = draftCombatant(scene, other ?? foeOf(state, caster).id);
    const action: Action = { caster, target, cause: source, tags, amount, stacks };
    if (!holds(state, trigger.if, action) || !tick(caster, borne)) continue;
    const since = scene.events.push({ type: 'triggered', who: who(scene, caster), source });
    applyEffects(scene, action, trigger.effects);
    // One that changed nothing is not news.
    if (scene.events.length === since) scene.events.pop();
  }
}

export function announceMoment(scene: Scene, moment: Moment): void {
  if (moment.to !== undefined) return tell(scene, draftCombatant(scene, moment.to), moment);
  tell(scene, scene.hero, moment);
  for (const enemy of scene.state.room.enemies) tell(scene, enemy, moment);
}

/** Lets the triggers hear the events so far, and then those of their own making. */
export function react(scene: Scene): void {
  while (scene.heard < scene.events.length) {
    for (const moment of momentsOf(scene.events[scene.heard++])) announceMoment(scene, moment);
  }
}
