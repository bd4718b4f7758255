import { resetCombos } from './combos';
import type { DamageType } from './definitions';
import type { Cause, DamagePart } from './events';
import { entry, moveOf, rageOf, traitOf } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { HERO, isAlive, type Combatant, type Enemy } from './state';
import { applyStatus } from './statuses';

export interface Blow {
  readonly source: Combatant | null;
  readonly cause: Cause;
  readonly damageType: DamageType;
  readonly parts: readonly DamagePart[];
}

export const add = (value: number, label: string): DamagePart => ({ type: 'add', value, label });
export const scale = (value: number, label: string): DamagePart => ({
  type: 'percent',
  value,
  label,
});

/** In whole numbers throughout, so that every browser rounds alike. */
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

/** What an attacker's own condition does to the hits of its abilities or moves. */
export function attackParts({ rules, state }: Scene, attacker: Combatant): DamagePart[] {
  const parts: DamagePart[] = [];
  const rage = attacker.id === HERO ? 0 : rageOf(rules, state);
  if (rage > 0) parts.push(add(rage, 'rage'));
  for (const { id, stacks } of attacker.statuses) {
    const { name, rule } = entry(rules.statuses, id);
    if (rule.type === 'empowers') parts.push(add(stacks, name));
    if (rule.type === 'scalesDealt') parts.push(scale(rule.percent, name));
  }
  return parts;
}

function traitParts({ rules, state }: Scene, target: Enemy, damageType: DamageType): DamagePart[] {
  const parts: DamagePart[] = [];
  for (const trait of entry(rules.enemies, target.kind).traits) {
    if (trait.type === 'armour' && target.armoured) parts.push(scale(trait.percent, 'armour'));
    if (trait.type === 'affinity' && trait.damageType === damageType) {
      parts.push(scale(trait.percent, trait.percent > 100 ? 'weakness' : 'resistance'));
    }
  }
  for (const ally of state.enemies) {
    if (ally.id === target.id || !isAlive(ally)) continue;
    const guards = traitOf(entry(rules.enemies, ally.kind), 'guards');
    if (guards) parts.push(scale(guards.percent, 'guarded'));
  }
  return parts;
}

function defenceParts(scene: Scene, target: Combatant, blow: Blow): DamagePart[] {
  const { rules, state } = scene;
  const parts =
    target.id === HERO ? [] : traitParts(scene, state.enemies[target.id - 1], blow.damageType);
  if (blow.cause.type === 'status') return parts;
  for (const { id } of target.statuses) {
    const { name, rule } = entry(rules.statuses, id);
    if (rule.type === 'addsTaken') parts.push(add(rule.amount, name));
    if (rule.type === 'scalesTaken') parts.push(scale(rule.percent, name));
  }
  return parts;
}

/** An enemy's fuses, locks and combos end with it, and the target moves on. */
function fall(scene: Scene, fallen: Draft<Combatant>): void {
  const { state, events } = scene;
  events.push({ type: 'defeated', who: who(scene, fallen) });
  fallen.block = 0;
  fallen.statuses = [];
  if (fallen.id === HERO) return;
  resetCombos(scene, fallen);
  for (const { owner, column } of state.locks) {
    if (owner === fallen.id) events.push({ type: 'columnUnlocked', column });
  }
  state.locks = state.locks.filter(({ owner }) => owner !== fallen.id);
  state.fuses = state.fuses.filter(({ owner }) => owner !== fallen.id);
  if (state.target === fallen.id) state.target = state.enemies.find(isAlive)?.id ?? fallen.id;
}

function shakeChanter(scene: Scene, enemy: Draft<Enemy>, amount: number): void {
  const { rules } = scene;
  const chants = traitOf(entry(rules.enemies, enemy.kind), 'chants');
  if (!chants || !moveOf(rules, enemy).chanted) return;
  enemy.shaken += amount;
  const stun = rules.statuses.find(({ rule }) => rule.type === 'stuns');
  if (stun && enemy.shaken >= chants.breaksAt) applyStatus(scene, enemy, stun.id, 1);
}

/** The one way that anyone loses health. A status works from within, so block does not stop it. */
export function strike(scene: Scene, target: Draft<Combatant>, blow: Blow): void {
  if (!isAlive(target)) return;
  const { state } = scene;
  const { source, cause, damageType } = blow;
  const parts = [...blow.parts, ...defenceParts(scene, target, blow)];
  const amount = totalOf(parts);
  const blocked = cause.type === 'status' ? 0 : Math.min(amount, target.block);
  target.block -= blocked;
  target.health = Math.max(0, target.health - (amount - blocked));
  scene.events.push({
    type: 'hit',
    source: source && who(scene, source),
    target: who(scene, target),
    cause,
    damageType,
    parts,
    amount,
    blocked,
    healthLeft: target.health,
  });
  if (target.id !== HERO && amount > state.tally.bestHit) {
    state.tally = { ...state.tally, bestHit: amount };
  }
  if (!isAlive(target)) fall(scene, target);
  else if (target.id !== HERO && cause.type !== 'status') {
    shakeChanter(scene, state.enemies[target.id - 1], amount - blocked);
  }
}

/** Burns and poisons bite as their bearer's turn starts. */
export function fester(scene: Scene, bearer: Draft<Combatant>): void {
  for (const { id, stacks } of bearer.statuses) {
    const { name, rule } = entry(scene.rules.statuses, id);
    if (rule.type !== 'festers') continue;
    const cause: Cause = { type: 'status', name };
    const parts = [add(stacks, name)];
    strike(scene, bearer, { source: null, cause, damageType: rule.damageType, parts });
  }
}
