import { eventsOfType } from '../../../engine/events';
import { sumOf } from '../../../engine/sum';
import { resetCombos } from './combos';
import { who, type Draft, type Fighter } from './draft';
import type { BattleEvent, DamagePart, HitEvent } from './events';
import type { DamageType, MomentName, Tag } from './language';
import { rageOf, triggersOn } from './listeners';
import { holds, plusOf } from './measures';
import { entry, moveOf } from './rulebook';
import { HERO, isAlive, type Cause, type Combatant, type CombatantId, type Enemy } from './state';

export interface Blow {
  readonly source: Combatant | null;
  readonly cause: Cause;
  readonly damageType: DamageType;
  readonly parts: readonly DamagePart[];
  /** Whether it is a combo's finishing ability, or one of its bonuses. */
  readonly finishes?: boolean;
}

export const add = (value: number, from: Cause): DamagePart => ({ type: 'add', value, from });
export const scale = (value: number, from: Cause): DamagePart => ({ type: 'scale', value, from });

/** Nothing is divided until the end, so that a half is exactly a half. */
export function totalOf(parts: readonly DamagePart[]): number {
  let sum = 0;
  let numerator = 1;
  let denominator = 1;
  for (const { type, value } of parts) {
    if (type === 'add') {
      sum += value;
    } else {
      numerator *= value;
      denominator *= 100;
    }
  }
  return Math.max(0, Math.floor((2 * sum * numerator + denominator) / (2 * denominator)));
}

export function hitsOn(events: readonly BattleEvent[], id: CombatantId): HitEvent[] {
  return eventsOfType(events, 'hit').filter(({ target }) => target.id === id);
}

export const blockedOf = (hits: readonly HitEvent[]): number => sumOf(hits, (hit) => hit.blocked);

/** What gets past block. */
export const damageOf = (hits: readonly HitEvent[]): number =>
  sumOf(hits, ({ amount, blocked }) => amount - blocked);

function tagsOf({ cause: { type }, damageType, finishes }: Blow): Tag[] {
  const tags: Tag[] = [damageType];
  if (type === 'ability' || type === 'move') tags.push('attack');
  if (type === 'gems' || type === 'status') tags.push(type);
  if (finishes) tags.push('finisher');
  return tags;
}

/** The blow's own parts, and what the triggers of both sides make of it. */
function partsOf({ rules, state, hero }: Draft, target: Combatant, blow: Blow): DamagePart[] {
  const parts = [...blow.parts];
  const tags = tagsOf(blow);
  const hasNoSource = blow.source === null;

  function ask(caster: Combatant, moment: MomentName): void {
    for (const { source, trigger, stacks } of triggersOn(rules, state, caster, moment)) {
      const reading = { caster, target, tags, stacks };
      // No status changes what another status does.
      if ((hasNoSource && source.type === 'status') || !holds(state, trigger.if, reading)) continue;
      for (const effect of trigger.effects) {
        if (effect.type !== 'add' && effect.type !== 'scale') continue;
        const value = effect.amount + plusOf(state, effect, reading);
        parts.push({ type: effect.type, value, from: source });
      }
    }
  }

  const rage = blow.cause.type === 'move' ? rageOf(rules, state) : 0;
  if (rage > 0) parts.push(add(rage, { type: 'rage', id: '' }));
  const dealer = blow.source ?? (target.id === HERO ? null : hero);
  // A fuse deals what it showed when it was lit, whatever has become of its owner.
  if (dealer && blow.cause.type !== 'fuse') ask(dealer, 'dealing');
  ask(target, 'taking');
  if (target.id === HERO) return parts;
  for (const ally of state.room.enemies) {
    if (ally.id !== target.id && isAlive(ally)) ask(ally, 'allyTaking');
  }
  return parts;
}

/** An enemy's fuses, locks and combos end with it, and the target moves on. */
function fall(draft: Draft, fallen: Fighter): void {
  const { state, events } = draft;
  const { room } = state;
  events.push({ type: 'defeated', who: who(draft, fallen) });
  fallen.block = 0;
  fallen.statuses = [];
  if (fallen.id === HERO) return;
  resetCombos(draft, fallen);
  for (const { owner, column } of room.locks) {
    if (owner === fallen.id) events.push({ type: 'columnUnlocked', column });
  }
  room.locks = room.locks.filter(({ owner }) => owner !== fallen.id);
  room.fuses = room.fuses.filter(({ owner }) => owner !== fallen.id);
  if (room.target === fallen.id) room.target = room.enemies.find(isAlive)?.id ?? fallen.id;
}

/** A chant is over once its last move is being made, so thorns cannot break it then. */
function isChanting({ rules, state }: Draft, enemy: Enemy): boolean {
  if (!moveOf(rules, enemy).chanted) return false;
  if (state.room.fight.actor !== enemy.id) return true;
  return entry(rules.enemies, enemy.kind).moves[enemy.move + 1]?.chanted ?? false;
}

/** The one way that anyone loses health. What has no source works from within, past any block. */
function land(draft: Draft, target: Fighter, blow: Blow): void {
  const { run, room } = draft.state;
  const { source, cause, damageType, parts } = blow;
  const amount = totalOf(parts);
  const blocked = source ? Math.min(amount, target.block) : 0;
  target.block -= blocked;
  const least = draft.sparesHero && target.id === HERO ? 1 : 0;
  target.health = Math.max(least, target.health - (amount - blocked));
  draft.events.push({
    type: 'hit',
    source: source && who(draft, source),
    target: who(draft, target),
    cause,
    damageType,
    parts,
    amount,
    blocked,
    healthLeft: target.health,
  });
  if (target.id !== HERO) {
    const enemy = room.enemies[target.id - 1];
    if (amount > run.tally.bestHit) run.tally = { ...run.tally, bestHit: amount };
    if (source && isChanting(draft, enemy)) enemy.shaken += amount - blocked;
  }
  if (isAlive(target)) return;
  if (target.id === HERO || isAlive(run.hero)) {
    run.tally = { ...run.tally, lastBlow: { cause, amount: amount - blocked } };
  }
  fall(draft, target);
}

export function strike(draft: Draft, target: Fighter, blow: Blow): void {
  if (isAlive(target)) land(draft, target, { ...blow, parts: partsOf(draft, target, blow) });
}

/** Nothing adds to a wound, and nothing stops it. */
export function wound(draft: Draft, target: Fighter, amount: number, cause: Cause): void {
  if (!isAlive(target)) return;
  land(draft, target, { source: null, cause, damageType: 'physical', parts: [add(amount, cause)] });
}
