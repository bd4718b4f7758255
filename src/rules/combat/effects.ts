import { changeBoard } from './board-effects';
import { add, attackParts, strike } from './damage';
import { POOLS, type DamageEffect, type Effect, type Reach, type RelicMoment } from './definitions';
import type { Cause, DamagePart } from './events';
import { causeHazard } from './hazards';
import { gainBlock, gainMana, heal } from './resources';
import { entry } from './rulebook';
import { draftCombatant, livingSide, type Draft, type Scene } from './scene';
import { HERO, isAlive, type Combatant } from './state';
import { applyStatus, stacksOf } from './statuses';

/** Who causes a list of effects, at whom, and what finished combos add to them. */
export interface Action {
  readonly caster: Draft<Combatant>;
  readonly target: Draft<Combatant>;
  readonly cause: Cause;
  readonly multipliers: readonly DamagePart[];
  /** How many places along the line-up the target's share spreads. */
  readonly radius: number;
}

export function reachedBy(scene: Scene, action: Action, reach: Reach): Draft<Combatant>[] {
  const { caster, target, radius } = action;
  if (reach === 'self') return [caster];
  if (reach === 'weakest') {
    const missing = ({ health, maxHealth }: Combatant): number => maxHealth - health;
    const allies = livingSide(scene, caster.id === HERO ? 'hero' : 'enemies');
    return allies.sort((a, b) => missing(b) - missing(a)).slice(0, 1);
  }
  const foes = livingSide(scene, caster.id === HERO ? 'enemies' : 'hero');
  return reach === 'foes' ? foes : foes.filter(({ id }) => Math.abs(id - target.id) <= radius);
}

function dealDamage(scene: Scene, action: Action, effect: DamageEffect): void {
  const { caster, cause, multipliers } = action;
  const { amount, damageType, plus, times = 1, on = 'target' } = effect;
  for (const target of reachedBy(scene, action, on)) {
    const parts = [add(amount, cause.name)];
    if (plus?.from === 'block' && caster.block > 0) parts.push(add(caster.block, 'block'));
    if (plus?.from === 'status' && stacksOf(target, plus.status) > 0) {
      parts.push(add(stacksOf(target, plus.status), entry(scene.rules.statuses, plus.status).name));
    }
    if (cause.type !== 'relic') parts.push(...attackParts(scene, caster), ...multipliers);
    for (let hit = 0; hit < times; hit++) {
      strike(scene, target, { source: caster, cause, damageType, parts });
    }
  }
}

export function applyEffect(scene: Scene, action: Action, effect: Effect): void {
  const { caster, cause } = action;
  switch (effect.type) {
    case 'damage':
      return dealDamage(scene, action, effect);
    case 'block':
      return gainBlock(scene, caster, effect.amount, cause);
    case 'heal':
      for (const each of reachedBy(scene, action, effect.on))
        heal(scene, each, effect.amount, cause);
      return;
    case 'status':
      for (const each of reachedBy(scene, action, effect.on)) {
        applyStatus(scene, each, effect.status, effect.amount);
      }
      return;
    case 'mana': {
      const { mana } = scene.state.hero;
      const lowest = POOLS.reduce((low, pool) => (mana[pool] < mana[low] ? pool : low));
      const chosen = effect.pool === 'lowest' ? lowest : effect.pool;
      for (const pool of chosen === 'each' ? POOLS : [chosen]) {
        gainMana(scene, pool, effect.amount, cause);
      }
      return;
    }
    case 'convert':
    case 'blast':
    case 'plant':
      return changeBoard(scene, effect);
    default:
      return causeHazard(scene, scene.state.enemies[caster.id - 1], effect);
  }
}

export function triggerRelics(scene: Scene, moment: RelicMoment): void {
  const { hero } = scene.state;
  if (!isAlive(hero)) return;
  for (const relic of hero.relics) {
    const { name, rule } = entry(scene.rules.relics, relic);
    if (rule.type !== 'when' || rule.moment !== moment) continue;
    scene.events.push({ type: 'relicTriggered', relic });
    const target = draftCombatant(scene, scene.state.target);
    const cause: Cause = { type: 'relic', name };
    const action = { caster: hero, target, cause, multipliers: [], radius: 0 };
    for (const effect of rule.effects) applyEffect(scene, action, effect);
  }
}
