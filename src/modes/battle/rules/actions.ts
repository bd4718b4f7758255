/** An action is an ability, an enemy's move or a feat. All three take part in combos in the same way. */
import type { Cell } from '../../../engine/board';
import { castSignal, signalWindows, type Completion } from './combos';
import { damageOf, scale } from './damage';
import type { Content } from './definitions';
import { draftCombatant, who, type Draft, type Fighter } from './draft';
import { applyEffects, hitsFoe, type EffectContext } from './effects';
import type { DamagePart, HitEvent } from './events';
import type { Effect, Pool } from './language';
import { statOf } from './listeners';
import { foeOf } from './measures';
import { HERO, type BattleState, type Cause } from './state';
import { react } from './triggers';

export interface Action {
  readonly cause: Cause;
  readonly effects: readonly Effect[];
  readonly pool?: Pool;
  readonly aim?: readonly Cell[];
}

export const overchargePercent = (content: Content, state: BattleState): number =>
  state.run.hero.overcharge * statOf(content, state, 'overchargePercent');

function spendOvercharge(draft: Draft): DamagePart[] {
  const { rules, state, hero } = draft;
  const percent = overchargePercent(rules, state);
  const kept = Math.floor((hero.overcharge * statOf(rules, state, 'keptOvercharge')) / 100);
  draft.events.push({ type: 'overchargeSpent', amount: hero.overcharge - kept, percent });
  hero.overcharge = kept;
  return [scale(100 + percent, { type: 'overcharge', id: '' })];
}

function hitsSince({ events }: Draft, since: number): HitEvent[] {
  return events.slice(since).filter((event) => event.type === 'hit');
}

function noteCombos(draft: Draft, completions: readonly Completion[], since: number): void {
  const { run } = draft.state;
  const damage = damageOf(hitsSince(draft, since).filter(({ target }) => target.id !== HERO));
  const { bestCombo, combos } = run.tally;
  run.tally = {
    ...run.tally,
    combos: combos + completions.length,
    bestCombo:
      bestCombo && bestCombo.damage >= damage ? bestCombo : { id: completions[0].combo.id, damage },
  };
}

function finish(
  draft: Draft,
  caster: Fighter,
  target: Fighter,
  { cause, effects, pool, aim }: Action,
  completions: readonly Completion[],
): void {
  const { rules, state } = draft;
  const isHero = caster.id === HERO;
  const bonuses = completions.flatMap(({ combo }) => combo.bonuses);
  const multipliers = completions.flatMap(({ combo: { id, bonuses } }) =>
    bonuses.flatMap((each) =>
      each.type === 'scale' ? [scale(each.amount, { type: 'combo', id })] : [],
    ),
  );
  const radius = Math.max(
    isHero ? statOf(rules, state, 'finisherSpread') : 0,
    ...bonuses.map((bonus) => (bonus.type === 'spread' ? bonus.radius : 0)),
  );
  const own: EffectContext = { caster, target, cause, pool, aim, radius };
  const payoffOf = ({ combo, window }: Completion): EffectContext => ({
    caster,
    target: draftCombatant(draft, window.lastTarget ?? foeOf(state, caster).id),
    cause: { type: 'combo', id: combo.id },
    pool,
    aimed: window.targets,
  });
  // Overcharge waits for a finisher that has someone to hit.
  const isCharged =
    isHero &&
    draft.hero.overcharge > 0 &&
    (hitsFoe(draft, own, effects) ||
      completions.some((each) => hitsFoe(draft, payoffOf(each), each.combo.bonuses)));
  const charge = isCharged ? spendOvercharge(draft) : [];

  applyEffects(draft, { ...own, finish: [...multipliers, ...charge] }, effects);
  for (const each of completions) {
    applyEffects(draft, { ...payoffOf(each), finish: charge }, each.combo.bonuses);
  }
}

/**
 * Combos hear of an action before it lands, because finishing one changes what it does. Thorns answer
 * after all the rest, once however often they were hit.
 */
export function perform(
  draft: Draft,
  caster: Fighter,
  target: Fighter,
  action: Action,
): Completion[] {
  const { rules, state, events } = draft;
  const { cause, effects, pool, aim } = action;
  const since = events.length;
  const signal = castSignal(rules, state, caster, cause.id, target.id);
  const completions = signalWindows(draft, caster, signal);
  react(draft);

  if (completions.length === 0) applyEffects(draft, { caster, target, cause, pool, aim }, effects);
  else finish(draft, caster, target, action, completions);
  if (caster.id === HERO && completions.length > 0) noteCombos(draft, completions, since);

  const struck = hitsSince(draft, since).filter((hit) => hit.cause === cause && hit.source);
  const targets = [...new Set(struck.map((hit) => hit.target.id))];
  if (targets.length > 0) events.push({ type: 'attacked', who: who(draft, caster), targets });
  react(draft);
  return completions;
}
