/** Carries out the effects of the language, whoever causes them. */
import type { Cell } from '../../../engine/board';
import { changeBoard } from './board-effects';
import { refreshCombos } from './combos';
import { add, strike, wound } from './damage';
import { roll } from './dice';
import type { DamagePart } from './events';
import { causeHazard } from './hazards';
import { POOLS, type Amount, type DamageEffect, type Effect, type HeroEffect } from './language';
import type { Pool, Reach } from './language';
import { statOf } from './listeners';
import { plusOf, type Reading } from './measures';
import { changeGold, changeMaxHealth, gainBlock, gainMana, gainOvercharge } from './resources';
import { gainSurges, heal, readyAbility } from './resources';
import { percentOf } from './rulebook';
import { draftCombatant, livingSide, type Draft, type Scene } from './scene';
import { HERO, isAlive, type Cause, type Combatant, type CombatantId } from './state';
import { applyStatus, cleanse } from './statuses';

/** Who causes a list of effects, at whom, and what shapes them. */
export interface Action extends Reading {
  readonly caster: Draft<Combatant>;
  readonly target: Draft<Combatant>;
  readonly cause: Cause;
  /** The pool that paid for it. */
  readonly pool?: Pool;
  /** The cells that it is aimed at. */
  readonly aim?: readonly Cell[];
  /** Those at whom a combo's steps were aimed. */
  readonly aimed?: readonly CombatantId[];
  /** Given if it finishes a combo or is the bonus of one: what scales its hits. */
  readonly finish?: readonly DamagePart[];
  /** How many places along the line-up the target's share spreads. */
  readonly radius?: number;
}

function reachedBy(scene: Scene, action: Action, reach: Reach): Draft<Combatant>[] {
  const { caster, target, aimed = [], radius = 0 } = action;
  if (reach === 'self') return [caster];
  if (reach === 'aimed') return aimed.map((id) => draftCombatant(scene, id)).filter(isAlive);
  if (reach === 'weakest') {
    const missing = ({ health, maxHealth }: Combatant): number => maxHealth - health;
    const allies = livingSide(scene, caster.id === HERO ? 'hero' : 'enemies');
    return allies.sort((a, b) => missing(b) - missing(a)).slice(0, 1);
  }
  const foes = livingSide(scene, caster.id === HERO ? 'enemies' : 'hero');
  return reach === 'foes' ? foes : foes.filter(({ id }) => Math.abs(id - target.id) <= radius);
}

/** The fixed part, the roll and the measure, of those that it has. */
function partsOf(scene: Scene, action: Action, of: Amount, target: Combatant): DamagePart[] {
  const { amount, dice, plus } = of;
  const parts = amount > 0 ? [add(amount, action.cause)] : [];
  if (dice) parts.push(add(roll(scene.dice, dice), { type: 'dice', id: dice }));
  const extra = plus ? plusOf(scene.state, of, { ...action, target }) : 0;
  if (!plus || extra === 0) return parts;
  const { measure } = plus;
  if (measure === 'stacks' || measure === 'amount') return [...parts, add(extra, action.cause)];
  const from: Cause =
    typeof measure === 'string'
      ? { type: 'measure', id: measure }
      : { type: 'status', id: measure.targetStatus };
  return [...parts, add(extra, from)];
}

function sizeOf(scene: Scene, action: Action, of: Amount, target: Combatant): number {
  return partsOf(scene, action, of, target).reduce((sum, { value }) => sum + value, 0);
}

function dealDamage(scene: Scene, action: Action, effect: DamageEffect): void {
  const { caster, cause } = action;
  const { damageType, times = 1, on } = effect;
  const source = on === 'self' ? null : caster;
  const finish = on === 'self' ? undefined : action.finish;
  for (const target of reachedBy(scene, action, on)) {
    const parts = [...partsOf(scene, action, effect, target), ...(finish ?? [])];
    for (let hit = 0; hit < times; hit++) {
      strike(scene, target, { source, cause, damageType, parts, finishes: finish !== undefined });
    }
  }
}

/** Whether any of the effects would damage a foe who still stands. */
export function hitsFoe(scene: Scene, action: Action, effects: readonly Effect[]): boolean {
  return effects.some(
    (each) =>
      each.type === 'damage' && each.on !== 'self' && reachedBy(scene, action, each.on).length > 0,
  );
}

function poolsFor(
  { hero: { mana } }: Scene,
  action: Action,
  named: Pool | string,
): readonly Pool[] {
  if (named === 'each') return POOLS;
  const lowest = POOLS.reduce((low, pool) => (mana[pool] < mana[low] ? pool : low));
  // A feat was paid for by no pool.
  const wanted = named === 'spent' ? action.pool : POOLS.find((pool) => pool === named);
  return [wanted ?? lowest];
}

function helpHero(scene: Scene, action: Action, effect: HeroEffect): void {
  const { rules, state, hero } = scene;
  const { cause } = action;
  switch (effect.type) {
    case 'mana':
      for (const pool of poolsFor(scene, action, effect.pool)) {
        gainMana(scene, pool, effect.amount, cause);
      }
      return;
    case 'surge':
      return gainSurges(scene, effect.amount, cause);
    case 'overcharge':
      return gainOvercharge(scene, effect.amount, cause);
    case 'gold':
      return changeGold(scene, effect.amount);
    case 'maxHealth':
      return changeMaxHealth(scene, effect.amount);
    case 'rest': {
      const percent = percentOf(effect.percent, statOf(rules, state, 'restPercent'));
      return heal(scene, hero, percentOf(hero.maxHealth, percent), cause);
    }
    case 'ready':
      return readyAbility(scene, effect.ability);
    case 'refresh':
      return refreshCombos(scene);
  }
}

function applyEffect(scene: Scene, action: Action, effect: Effect): void {
  const { caster, cause } = action;
  switch (effect.type) {
    case 'damage':
      return dealDamage(scene, action, effect);
    case 'block':
      return gainBlock(scene, caster, sizeOf(scene, action, effect, action.target), cause);
    case 'heal':
      for (const each of reachedBy(scene, action, effect.on)) {
        heal(scene, each, sizeOf(scene, action, effect, each), cause);
      }
      return;
    case 'status':
      for (const each of reachedBy(scene, action, effect.on)) {
        applyStatus(scene, each, effect.status, sizeOf(scene, action, effect, each));
      }
      return;
    case 'cleanse':
      return cleanse(scene, caster, effect.status);
    case 'wound':
      return wound(scene, caster, effect.amount, cause);
    case 'convert':
    case 'blast':
    case 'plant':
    case 'dull':
      return changeBoard(scene, effect, cause, action.aim);
    case 'lock':
    case 'fuse':
    case 'steal':
    case 'drain':
    case 'dispel':
      return causeHazard(scene, scene.state.room.enemies[caster.id - 1], effect);
    case 'add':
    case 'scale':
    case 'spread':
    case 'raise':
    case 'ban':
      return;
    default:
      return helpHero(scene, action, effect);
  }
}

export function applyEffects(scene: Scene, action: Action, effects: readonly Effect[]): void {
  for (const effect of effects) applyEffect(scene, action, effect);
}
