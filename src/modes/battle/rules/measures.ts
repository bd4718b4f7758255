/** The numbers that amounts and conditions read from the game. */
import type { Amount, Condition, Measure, Tag } from './language';
import { percentOf } from './rulebook';
import { combatantOf, HERO, type BattleState, type Combatant } from './state';

/** Whose numbers they are, and what a trigger has heard. */
export interface Reading {
  readonly caster: Combatant;
  readonly target: Combatant;
  readonly tags?: readonly Tag[];
  readonly amount?: number;
  readonly stacks?: number;
}

export function stacksOf(combatant: Combatant, status: string): number {
  return combatant.statuses.find(({ id }) => id === status)?.stacks ?? 0;
}

function measured({ run, room }: BattleState, measure: Measure, reading: Reading): number {
  const { caster, target } = reading;
  switch (measure) {
    case 'block':
      return caster.block;
    case 'healthPercent':
      return Math.ceil((100 * caster.health) / caster.maxHealth);
    case 'targetWounds':
      return target.maxHealth - target.health;
    case 'shaken':
      return caster.id === HERO ? 0 : room.enemies[caster.id - 1].shaken;
    case 'overcharge':
      return run.hero.overcharge;
    case 'casts':
      return room.casts;
    case 'gold':
      return run.gold;
    case 'stacks':
    case 'amount':
      return reading[measure] ?? 0;
    default:
      return stacksOf(target, measure.targetStatus);
  }
}

/** The part of an amount that comes from a measure. */
export function plusOf(state: BattleState, { plus }: Amount, reading: Reading): number {
  return plus ? percentOf(measured(state, plus.measure, reading), plus.percent ?? 100) : 0;
}

export function holds(
  state: BattleState,
  condition: Condition | undefined,
  reading: Reading,
): boolean {
  if (!condition) return true;
  const { is, measure = 'amount', atLeast = -Infinity, atMost = Infinity } = condition;
  if (is && !reading.tags?.includes(is)) return false;
  const value = measured(state, measure, reading);
  return value >= atLeast && value <= atMost;
}

/** At whom a combatant's triggers aim. With no enemy in the room, the hero has only themself. */
export function foeOf(state: BattleState, { id }: Combatant): Combatant {
  const isHeroInFight = id === HERO && state.room.enemies.length > 0;
  return combatantOf(state, isHeroInFight ? state.room.target : HERO);
}
