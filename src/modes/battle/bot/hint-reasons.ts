/** Why a hinted swap or cast is good. Each reason is something that its rehearsal is sure of. */
import { eventsOfType } from '../../../engine/events';
import type { Draft } from '../rules/draft';
import type { BattleEvent, Who } from '../rules/events';
import { hintsFor } from '../rules/hints';
import type { Pool } from '../rules/language';
import { obstacleTo } from '../rules/reach';
import { abilityOf, entry, sameAbility } from '../rules/rulebook';
import { HERO, isAlive, isDecided, type BattleGame } from '../rules/state';

export type Reason =
  | { readonly type: 'win' | 'defuse' | 'block' | 'surge' | 'overcharge' | 'board' }
  | { readonly type: 'fell' | 'stun' | 'hurt'; readonly who: Who }
  | { readonly type: 'finish' | 'advance' | 'open'; readonly combo: string }
  | { readonly type: 'break' | 'inflict' | 'gain'; readonly status: string }
  /** With the ability that is short of it, if one is. */
  | { readonly type: 'mana'; readonly pool: Pool; readonly ability: string | null };

const isEnemys = ({ who }: { readonly who: Who }): boolean => who.id !== HERO;

/** The most pressing first. */
function turningPoint({ rules, state, hero, events }: Draft): Reason | undefined {
  const combos = (type: 'comboCompleted' | 'comboProgressed' | 'comboStarted'): string[] =>
    eventsOfType(events, type)
      .filter(({ owner }) => owner.id === HERO)
      .map(({ comboId }) => comboId)
      .filter((id) => type === 'comboCompleted' || !obstacleTo(rules, state, HERO, id));
  const felled = eventsOfType(events, 'defeated').find(isEnemys);
  const stunned = eventsOfType(events, 'statusApplied').find(({ status }) => status === 'stun');
  const broken = eventsOfType(events, 'statusBroken').find(isEnemys);

  if (isDecided(state) && isAlive(hero)) return { type: 'win' };
  if (felled) return { type: 'fell', who: felled.who };
  for (const combo of combos('comboCompleted')) return { type: 'finish', combo };
  if (events.some(({ type }) => type === 'fuseDefused')) return { type: 'defuse' };
  if (stunned) return { type: 'stun', who: stunned.who };
  if (broken) return { type: 'break', status: broken.status };
  for (const combo of combos('comboProgressed')) return { type: 'advance', combo };
  for (const combo of combos('comboStarted')) return { type: 'open', combo };
  return undefined;
}

function damageDealt(events: readonly BattleEvent[]): Reason | undefined {
  const hit = eventsOfType(events, 'hit').find(
    ({ target, amount, blocked }) => target.id !== HERO && amount > blocked,
  );
  return hit && { type: 'hurt', who: hit.target };
}

export function reasonToCast(draft: Draft): Reason {
  const { rules, events } = draft;
  const block = eventsOfType(events, 'blockGained').find((each) => !isEnemys(each));
  const boon = eventsOfType(events, 'statusApplied').find(
    (each) => isEnemys(each) !== !!entry(rules.statuses, each.status).helps,
  );
  return (
    turningPoint(draft) ??
    damageDealt(events) ??
    (block && { type: 'block' }) ??
    (boon && { type: isEnemys(boon) ? 'inflict' : 'gain', status: boon.status }) ?? {
      type: 'board',
    }
  );
}

export function reasonToSwap({ state }: BattleGame, draft: Draft): Reason {
  const { rules, events } = draft;
  const { hero } = state.run;
  const has = (type: BattleEvent['type']): boolean => events.some((each) => each.type === type);
  const gains = eventsOfType(events, 'manaGained');
  const fed = gains.filter(({ amount }) => amount > 0).map(({ pool }) => pool);
  const helped = hero.hand
    .toSorted((a, b) => a.cooldown - b.cooldown)
    .map((held) => abilityOf(rules, held))
    .filter(({ pool, cost }) => hero.mana[pool] < cost && fed.includes(pool));
  const nextSteps = hintsFor(rules, hero)
    .filter(({ comboId }) => !obstacleTo(rules, state, HERO, comboId))
    .map(({ next }) => next.ability);
  const awaited = helped.find(({ id }) => nextSteps.some((step) => sameAbility(step, id)));
  const manaFor = (ability?: (typeof helped)[number]): Reason | undefined =>
    ability && { type: 'mana', pool: ability.pool, ability: ability.id };
  return (
    turningPoint(draft) ??
    manaFor(awaited) ??
    (has('surgeGained') ? { type: 'surge' } : undefined) ??
    manaFor(helped.at(0)) ??
    damageDealt(events) ??
    (fed.length > 0 ? { type: 'mana', pool: fed[0], ability: null } : undefined) ?? {
      type: gains.length > 0 ? 'overcharge' : 'board',
    }
  );
}

/** The enemies' traits that a clear sets off to poison the hero or to heal themselves. */
function trapsIn({ events }: Draft): string[] {
  return events.flatMap((event, at) => {
    if (event.type !== 'triggered' || event.source.type !== 'trait') return [];
    const effect = events[at + 1];
    const hurts =
      effect.type === 'healed' || (effect.type === 'statusApplied' && !isEnemys(effect));
    return hurts ? [event.source.id] : [];
  });
}

export function trapAvoided(chosen: Draft, others: readonly Draft[]): string | null {
  const sprung = trapsIn(chosen);
  return others.flatMap(trapsIn).find((trait) => !sprung.includes(trait)) ?? null;
}
