/** Carries out the effects of the language, whoever causes them. */
import type { Cell } from '../../../engine/board';
import { sumOf } from '../../../engine/sum';
import { changeBoard } from './board-effects';
import { refreshCombos } from './combos';
import { add, strike, wound } from './damage';
import { roll } from './dice';
import { draftCombatant, livingSide, type Draft, type Fighter } from './draft';
import type { DamagePart } from './events';
import { causeHazard } from './hazards';
import { POOLS, type Amount, type DamageEffect, type Effect, type HeroEffect } from './language';
import type { Pool, Reach } from './language';
import { statOf } from './listeners';
import { plusOf, type Reading } from './measures';
import { changeGold, changeMaxHealth, gainBlock, gainMana, gainOvercharge } from './resources';
import { gainSurges, heal, readyAbility } from './resources';
import { percentOf } from './rulebook';
import { HERO, isAlive, type Cause, type Combatant, type CombatantId } from './state';
import { applyStatus, cleanse } from './statuses';

/** Who causes a list of effects, at whom, and what shapes them. */
export interface EffectContext extends Reading {
  readonly caster: Fighter;
  readonly target: Fighter;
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

function reachedBy(draft: Draft, context: EffectContext, reach: Reach): Fighter[] {
  const { caster, target, aimed = [], radius = 0 } = context;
  if (reach === 'self') return [caster];
  if (reach === 'aimed') return aimed.map((id) => draftCombatant(draft, id)).filter(isAlive);
  if (reach === 'weakest') {
    const missing = ({ health, maxHealth }: Combatant): number => maxHealth - health;
    const allies = livingSide(draft, caster.id === HERO ? 'hero' : 'enemies');
    return allies.sort((a, b) => missing(b) - missing(a)).slice(0, 1);
  }
  const foes = livingSide(draft, caster.id === HERO ? 'enemies' : 'hero');
  return reach === 'foes' ? foes : foes.filter(({ id }) => Math.abs(id - target.id) <= radius);
}

/** The fixed part, the roll and the measure, of those that it has. */
function partsOf(
  draft: Draft,
  context: EffectContext,
  of: Amount,
  target: Combatant,
): DamagePart[] {
  const { amount, dice, plus } = of;
  const parts = amount > 0 ? [add(amount, context.cause)] : [];
  if (dice) parts.push(add(roll(draft.dice, dice), { type: 'dice', id: dice }));
  const extra = plus ? plusOf(draft.state, of, { ...context, target }) : 0;
  if (!plus || extra === 0) return parts;
  const { measure } = plus;
  if (measure === 'stacks' || measure === 'amount') return [...parts, add(extra, context.cause)];
  const from: Cause =
    typeof measure === 'string'
      ? { type: 'measure', id: measure }
      : { type: 'status', id: measure.targetStatus };
  return [...parts, add(extra, from)];
}

function sizeOf(draft: Draft, context: EffectContext, of: Amount, target: Combatant): number {
  return sumOf(partsOf(draft, context, of, target), ({ value }) => value);
}

function dealDamage(draft: Draft, context: EffectContext, effect: DamageEffect): void {
  const { caster, cause } = context;
  const { damageType, times = 1, on } = effect;
  const source = on === 'self' ? null : caster;
  const finish = on === 'self' ? undefined : context.finish;
  for (const target of reachedBy(draft, context, on)) {
    const parts = [...partsOf(draft, context, effect, target), ...(finish ?? [])];
    for (let hit = 0; hit < times; hit++) {
      strike(draft, target, { source, cause, damageType, parts, finishes: finish !== undefined });
    }
  }
}

/** Whether any of the effects would damage a foe who still stands. */
export function hitsFoe(draft: Draft, context: EffectContext, effects: readonly Effect[]): boolean {
  return effects.some(
    (each) =>
      each.type === 'damage' && each.on !== 'self' && reachedBy(draft, context, each.on).length > 0,
  );
}

function poolsFor({ hero }: Draft, context: EffectContext, named: string): readonly Pool[] {
  if (named === 'each') return POOLS;
  const lowest = POOLS.reduce((low, pool) => (hero.mana[pool] < hero.mana[low] ? pool : low));
  // A feat was paid for by no pool.
  const wanted = named === 'spent' ? context.pool : POOLS.find((pool) => pool === named);
  return [wanted ?? lowest];
}

function helpHero(draft: Draft, context: EffectContext, effect: HeroEffect): void {
  const { rules, state, hero } = draft;
  const { cause } = context;
  switch (effect.type) {
    case 'mana':
      for (const pool of poolsFor(draft, context, effect.pool)) {
        gainMana(draft, pool, effect.amount, cause);
      }
      return;
    case 'surge':
      return gainSurges(draft, effect.amount, cause);
    case 'overcharge':
      return gainOvercharge(draft, effect.amount, cause);
    case 'gold':
      return changeGold(draft, effect.amount);
    case 'maxHealth':
      return changeMaxHealth(draft, effect.amount);
    case 'rest': {
      const percent = percentOf(effect.percent, statOf(rules, state, 'restPercent'));
      return heal(draft, hero, percentOf(hero.maxHealth, percent), cause);
    }
    case 'ready':
      return readyAbility(draft, effect.ability);
    case 'refresh':
      return refreshCombos(draft);
  }
}

function applyEffect(draft: Draft, context: EffectContext, effect: Effect): void {
  const { caster, cause } = context;
  switch (effect.type) {
    case 'damage':
      return dealDamage(draft, context, effect);
    case 'block':
      return gainBlock(draft, caster, sizeOf(draft, context, effect, context.target), cause);
    case 'heal':
      for (const each of reachedBy(draft, context, effect.on)) {
        heal(draft, each, sizeOf(draft, context, effect, each), cause);
      }
      return;
    case 'status':
      for (const each of reachedBy(draft, context, effect.on)) {
        applyStatus(draft, each, effect.status, sizeOf(draft, context, effect, each));
      }
      return;
    case 'cleanse':
      return cleanse(draft, caster, effect.status);
    case 'wound':
      return wound(draft, caster, effect.amount, cause);
    case 'convert':
    case 'blast':
    case 'plant':
    case 'dull':
      return changeBoard(draft, effect, cause, context.aim);
    case 'lock':
    case 'fuse':
    case 'steal':
    case 'drain':
    case 'dispel':
      return causeHazard(draft, draft.state.room.enemies[caster.id - 1], effect);
    case 'add':
    case 'scale':
    case 'spread':
    case 'raise':
    case 'ban':
      return;
    default:
      return helpHero(draft, context, effect);
  }
}

export function applyEffects(
  draft: Draft,
  context: EffectContext,
  effects: readonly Effect[],
): void {
  for (const effect of effects) applyEffect(draft, context, effect);
}
