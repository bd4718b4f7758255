/** What there is to show of a step that finishes a combo. It is all read from the step's events. */
import { eventsOfType, type GameEvent } from '../../../../engine/events';
import { sumOf } from '../../../../engine/sum';
import { blockedOf, damageOf, totalOf } from '../../rules/damage';
import type { Combo, ComboStep, Content } from '../../rules/definitions';
import type { DamagePart, HitEvent } from '../../rules/events';
import type { DamageType, Effect } from '../../rules/language';
import { triggersOf } from '../../rules/listeners';
import { actionOf, entry, featOf } from '../../rules/rulebook';
import { HERO, type CombatantId } from '../../rules/state';

export interface Strike {
  /** Of the step's ability, move or feat. */
  readonly id: string;
  readonly kind: DamageType | 'feat' | 'self';
}

/**
 * `base` is what the cast would deal with no combo, and each of the next two is what it adds to
 * those before. `blocked` is below zero.
 */
export interface Part {
  readonly name: 'base' | 'combo' | 'overcharge' | 'blocked';
  readonly amount: number;
}

export interface Finisher {
  readonly owner: CombatantId;
  /** One cast can finish several. */
  readonly combos: readonly Combo[];
  readonly strikes: readonly Strike[];
  /** Whom the last blow falls on, with the one that it was aimed at first. */
  readonly targets: readonly CombatantId[];
  readonly hits: readonly HitEvent[];
  /** None is zero, and they add up to the total, which is the damage that the log gives the hits. */
  readonly parts: readonly Part[];
  readonly total: number;
  /** What the combos do, if they add no damage. */
  readonly instead: readonly GameEvent[];
}

/** An ability that only gives a status, as Ignite does, strikes with the damage of that status. */
function damageTypesOf(content: Content, effects: readonly Effect[]): DamageType[] {
  return effects.flatMap((effect) => {
    if (effect.type === 'damage') return effect.damageType;
    if (effect.type !== 'status') return [];
    const { triggers } = entry(content.statuses, effect.status);
    return triggers.flatMap(({ effects }) => damageTypesOf(content, effects));
  });
}

function strikeOf(content: Content, id: string): Strike {
  if (featOf(content, id)) return { id, kind: 'feat' };
  const action = actionOf(content, id);
  if (!action || ('target' in action && action.target === 'self')) return { id, kind: 'self' };
  return { id, kind: damageTypesOf(content, action.effects).at(0) ?? 'arcane' };
}

/** A step that combos share strikes once, and their last steps come last. */
function strikesOf(content: Content, combos: readonly Combo[]): Strike[] {
  const idsOf = (some: (steps: readonly ComboStep[]) => ComboStep[]): Set<string> =>
    new Set(combos.flatMap(({ steps }) => some(steps)).map(({ ability }) => ability));
  const ids = [...idsOf((steps) => steps.slice(0, -1)), ...idsOf((steps) => steps.slice(-1))];
  return ids.map((id) => strikeOf(content, id));
}

const isCharge = ({ from }: DamagePart): boolean => from.type === 'overcharge';

/** A relic that works only on finishers counts as the combo's doing. */
const isCombos = (content: Content, { from: { type, id } }: DamagePart): boolean =>
  type === 'combo' ||
  (type === 'relic' &&
    triggersOf(entry(content.relics, id)).some((trigger) => trigger.if?.is === 'finisher'));

/** A bonus has none, and nor has a hit that only spread because a combo was finished. */
function baseOf(content: Content, hit: HitEvent, aimedAt?: CombatantId): number {
  const { cause, target, parts } = hit;
  if (cause.type === 'combo') return 0;
  const effects = actionOf(content, cause.id)?.effects ?? [];
  const hitsAll = effects.some((effect) => effect.type === 'damage' && effect.on === 'foes');
  if (target.id !== aimedAt && !hitsAll) return 0;
  return totalOf(parts.filter((part) => !isCharge(part) && !isCombos(content, part)));
}

function partsOf(content: Content, hits: readonly HitEvent[], aimedAt?: CombatantId): Part[] {
  const base = sumOf(hits, (hit) => baseOf(content, hit, aimedAt));
  const uncharged = sumOf(hits, ({ parts }) => totalOf(parts.filter((part) => !isCharge(part))));
  const parts: Part[] = [
    { name: 'base', amount: base },
    { name: 'combo', amount: uncharged - base },
    { name: 'overcharge', amount: sumOf(hits, ({ amount }) => amount) - uncharged },
    { name: 'blocked', amount: -blockedOf(hits) },
  ];
  return parts.filter(({ amount }) => amount !== 0);
}

/** Bonuses come after the ability's own effects, so of two events alike the later is the bonus. */
function payoffsIn(events: readonly GameEvent[], combos: readonly Combo[]): GameEvent[] {
  const statuses = combos
    .flatMap(({ bonuses }) => bonuses)
    .map((bonus) =>
      eventsOfType(events, 'statusApplied').findLast(
        ({ status }) => bonus.type === 'status' && status === bonus.status,
      ),
    );
  return events.filter((event) =>
    event.type === 'statusApplied'
      ? statuses.includes(event)
      : event.type !== 'hit' && 'cause' in event && event.cause.type === 'combo',
  );
}

export function finisherOf(content: Content, events: readonly GameEvent[]): Finisher | null {
  const completions = eventsOfType(events, 'comboCompleted');
  if (completions.length === 0) return null;
  const owner = completions[0].owner.id;
  const combos = completions.map(({ comboId }) => entry(content.combos, comboId));
  // Thorns, relics and purple gems may hurt in the same step, and show their own numbers.
  const hits = eventsOfType(events, 'hit').filter(
    ({ source, cause }) =>
      source?.id === owner && ['ability', 'move', 'combo'].includes(cause.type),
  );
  const aimedAt = owner === HERO ? eventsOfType(events, 'abilityCast').at(0)?.target.id : HERO;
  const parts = partsOf(content, hits, aimedAt);
  const instead = parts.some(({ name }) => name === 'combo') ? [] : payoffsIn(events, combos);
  const reached = [
    aimedAt,
    ...hits.map(({ target }) => target.id),
    ...eventsOfType(instead, 'statusApplied').map(({ who }) => who.id),
  ];
  return {
    owner,
    combos,
    strikes: strikesOf(content, combos),
    targets: [...new Set(reached)].filter((id) => id !== undefined).filter((id) => id !== owner),
    hits,
    parts,
    total: damageOf(hits),
    instead,
  };
}

/** The rest of its step's events, which are shown as in any other step. */
export function asidesOf({ hits, instead }: Finisher, events: readonly GameEvent[]): GameEvent[] {
  const own = [...hits, ...instead];
  const acts: GameEvent['type'][] = ['abilityCast', 'enemyActed', 'featDone'];
  return events.filter((event) => !acts.includes(event.type) && !own.includes(event));
}
