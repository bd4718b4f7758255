/** What a finished combo pays. Two bonuses shape the finishing ability, and five follow it. */
import type { Completion } from './combos';
import { add, scale, strike } from './damage';
import type { BonusTarget, Pool } from './definitions';
import { roll } from './dice';
import type { Action } from './effects';
import type { Cause, DamagePart } from './events';
import { gainMana, heal } from './resources';
import { heldAbility } from './rulebook';
import { draftCombatant, type Draft, type Scene } from './scene';
import { isAlive, type Combatant } from './state';
import { applyStatus } from './statuses';

export function shapeOfFinisher(
  completions: readonly Completion[],
): Pick<Action, 'multipliers' | 'radius'> {
  const multipliers: DamagePart[] = [];
  let radius = 0;
  for (const { combo } of completions) {
    for (const bonus of combo.bonuses) {
      if (bonus.type === 'multiplier') multipliers.push(scale(bonus.percent, combo.name));
      if (bonus.type === 'area') radius = Math.max(radius, bonus.radius);
    }
  }
  return { multipliers, radius };
}

function readyAbility({ state: { hero }, events }: Scene, ability: string): void {
  const held = heldAbility(hero, ability);
  if (!held || held.cooldown === 0) return;
  hero.hand = hero.hand.map((other) => (other === held ? { ...held, cooldown: 0 } : other));
  events.push({ type: 'cooldownReset', ability: held.id });
}

/** `pool` paid for the finishing ability. An enemy's move has none. */
export function payBonuses(
  scene: Scene,
  caster: Draft<Combatant>,
  { combo, window }: Completion,
  pool: Pool | null,
): void {
  const cause: Cause = { type: 'combo', name: combo.name };
  const recipients = (on: BonusTarget): Draft<Combatant>[] => {
    if (on === 'caster') return [caster];
    const ids = window.targets.filter((id) => on === 'allTargets' || id === window.lastTarget);
    return ids.map((id) => draftCombatant(scene, id)).filter(isAlive);
  };
  for (const bonus of combo.bonuses) {
    switch (bonus.type) {
      case 'extraDamage':
        for (const target of recipients(bonus.on)) {
          const parts = [add(roll(scene.dice, bonus.dice), `rolled on ${bonus.dice}`)];
          const { damageType = 'physical' } = bonus;
          strike(scene, target, { source: caster, cause, damageType, parts });
        }
        break;
      case 'applyStatus':
        for (const each of recipients(bonus.on))
          applyStatus(scene, each, bonus.status, bonus.amount);
        break;
      case 'heal':
        heal(scene, caster, roll(scene.dice, bonus.dice), cause);
        break;
      case 'resetCooldown':
        if (pool) readyAbility(scene, bonus.ability);
        break;
      case 'refund':
        if (pool) gainMana(scene, pool, bonus.amount, cause);
    }
  }
}
