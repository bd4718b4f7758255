import { payBonuses, shapeOfFinisher } from './bonuses';
import { castSignal, signalWindows, type Completion } from './combos';
import type { CastCommand } from './commands';
import { add, strike } from './damage';
import type { Ability, Effect, Pool } from './definitions';
import { applyEffect, triggerRelics } from './effects';
import type { BattleEvent, Cause } from './events';
import { relicBonus } from './resources';
import { abilityOf, entry, heldAbility, traitOf } from './rulebook';
import { draftCombatant, who, type Draft, type Scene } from './scene';
import { HERO, isAlive, type BattleState, type Combatant, type CombatantId } from './state';

/** A hero's ability or an enemy's move: both take part in combos in the same way. */
export interface Deed {
  readonly id: string;
  readonly cause: Cause;
  readonly pool: Pool | null;
  readonly effects: readonly Effect[];
}

export interface CastResult {
  readonly events: readonly BattleEvent[];
  /** The ids of the combos that it finished, in content order. */
  readonly completed: readonly string[];
}

function breakArmour(scene: Scene): void {
  for (const enemy of scene.state.enemies) {
    if (!enemy.armoured || !isAlive(enemy)) continue;
    enemy.armoured = false;
    scene.events.push({ type: 'armourBroken', who: who(scene, enemy) });
  }
}

function thornsOf({ rules, state }: Scene, { id, kind }: Combatant): number {
  if (id === HERO) return relicBonus(rules, state.hero, 'thorns');
  return traitOf(entry(rules.enemies, kind), 'thorns')?.amount ?? 0;
}

/** Thorns answer each deed once, however often it hit, and even if it was the killing blow. */
function sufferThorns(scene: Scene, caster: Draft<Combatant>, deed: Deed, since: number): void {
  const struck = new Set<CombatantId>();
  for (const event of scene.events.slice(since)) {
    if (event.type === 'hit' && event.cause === deed.cause) struck.add(event.target.id);
  }
  for (const id of struck) {
    const source = draftCombatant(scene, id);
    const thorns = thornsOf(scene, source);
    if (thorns === 0 || (id === HERO && !isAlive(source))) continue;
    const cause: Cause = { type: 'thorns', name: 'Thorns' };
    strike(scene, caster, {
      source,
      cause,
      damageType: 'physical',
      parts: [add(thorns, 'Thorns')],
    });
  }
}

/** Combos hear of a deed before it lands, because finishing one changes what it does. */
export function perform(
  scene: Scene,
  caster: Draft<Combatant>,
  target: Draft<Combatant>,
  deed: Deed,
): Completion[] {
  const since = scene.events.length;
  const signal = castSignal(scene.state, caster, deed.id, target.id);
  const completions = signalWindows(scene, caster, signal);
  const heroCombos = caster.id === HERO ? completions.length : 0;
  if (heroCombos > 0) breakArmour(scene);

  const { multipliers, radius } = shapeOfFinisher(completions);
  const action = { caster, target, cause: deed.cause, multipliers, radius };
  for (const effect of deed.effects) applyEffect(scene, action, effect);
  for (const completion of completions) payBonuses(scene, caster, completion, deed.pool);
  for (let combo = 0; combo < heroCombos; combo++) triggerRelics(scene, 'combo');
  sufferThorns(scene, caster, deed, since);
  return completions;
}

export function targetOf(state: BattleState, ability: Ability, command: CastCommand): CombatantId {
  return command.target ?? (ability.target === 'self' ? HERO : state.target);
}

/** Carries out a cast that has not been refused. */
export function cast(scene: Scene, command: CastCommand): CastResult {
  const { rules, state, events } = scene;
  const { hero } = state;
  const held = heldAbility(hero, command.ability);
  if (!held) throw new Error(`The hero does not hold ${command.ability}.`);
  const ability = abilityOf(rules, held);
  const { id, name, pool, cost, cooldown, effects } = ability;
  const target = draftCombatant(scene, targetOf(state, ability, command));
  const since = events.length;

  hero.mana = { ...hero.mana, [pool]: hero.mana[pool] - cost };
  hero.hand = hero.hand.map((other) => (other === held ? { ...held, cooldown } : other));
  state.hasCast = true;
  if (target.id !== HERO) state.target = target.id;
  events.push({ type: 'abilityCast', ability: id, name, target: who(scene, target), pool, cost });

  const cause: Cause = { type: 'ability', name };
  const completions = perform(scene, hero, target, { id, cause, pool, effects });
  state.tally = { ...state.tally, combos: state.tally.combos + completions.length };
  return { events: events.slice(since), completed: completions.map(({ combo }) => combo.id) };
}
