import { perform } from './actions';
import { cellsAimedAt } from './aim';
import type { CastCommand } from './commands';
import type { Ability, Content } from './definitions';
import { draftCombatant, who, type Draft } from './draft';
import type { BattleEvent } from './events';
import { statOf } from './listeners';
import { abilityOf, heldAbility } from './rulebook';
import { HERO, type BattleState, type CombatantId } from './state';

export interface CastResult {
  readonly events: readonly BattleEvent[];
  /** The ids of the combos that it finished, in content order. */
  readonly completed: readonly string[];
}

export function targetOf(state: BattleState, ability: Ability, command: CastCommand): CombatantId {
  return command.target ?? (ability.target === 'self' ? HERO : state.room.target);
}

/** Every cast of a turn but the first spends a Surge. */
export const needsSurge = ({ room }: BattleState): boolean => room.casts > 0;

export function costOf(content: Content, state: BattleState, { cost }: Ability): number {
  const isSurging = needsSurge(state) && state.run.hero.surges > 0;
  return isSurging ? Math.max(0, cost - statOf(content, state, 'surgeDiscount')) : cost;
}

/** Carries out a cast that has not been refused. If it is still to be aimed, it spares the board. */
export function cast(draft: Draft, command: CastCommand): CastResult {
  const { rules, state, hero, board, events } = draft;
  const held = heldAbility(hero, command.ability);
  if (!held) throw new Error(`The hero does not hold ${command.ability}.`);
  const ability = abilityOf(rules, held);
  const { id, pool, cooldown, effects, aim: shape } = ability;
  const target = draftCombatant(draft, targetOf(state, ability, command));
  const [cost, spendsSurge] = [costOf(rules, state, ability), needsSurge(state)];
  const since = events.length;

  hero.mana = { ...hero.mana, [pool]: Math.max(0, hero.mana[pool] - cost) };
  hero.hand = hero.hand.map((other) => (other === held ? { ...held, cooldown } : other));
  if (spendsSurge) hero.surges = Math.max(0, hero.surges - 1);
  state.room.casts++;
  if (target.id !== HERO) state.room.target = target.id;
  events.push({
    type: 'abilityCast',
    ability: id,
    upgraded: held.upgraded,
    target: who(draft, target),
    pool,
    cost,
    spendsSurge,
  });

  const aim = shape && (command.aim === undefined ? [] : cellsAimedAt(board, shape, command.aim));
  const completions = perform(draft, hero, target, {
    cause: { type: 'ability', id },
    pool,
    aim,
    effects,
  });
  return { events: events.slice(since), completed: completions.map(({ combo }) => combo.id) };
}
