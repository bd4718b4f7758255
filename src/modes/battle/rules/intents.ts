import { eventsOfType } from '../../../engine/events';
import type { Message } from '../../../engine/message';
import { blockedOf, damageOf, hitsOn } from './damage';
import { LOWEST_DICE } from './dice';
import { openDraft } from './draft';
import { effectsOfMove } from './enemy-turn';
import type { BattleEvent } from './events';
import type { Effect, Pool } from './language';
import { triggersOn } from './listeners';
import { playOn, withHeroSpared } from './rehearsal';
import { moveOf, type Rulebook } from './rulebook';
import { combatantOf, HERO, isAlive, type BattleGame, type BattleState } from './state';
import type { CombatantId, Enemy } from './state';

export interface Intent {
  readonly enemy: CombatantId;
  readonly move: string;
  readonly name: Message;
  /** Why it will do nothing, and lose the move named here. Burn or Poison can fell it first. */
  readonly foiled: 'stunned' | 'falls' | null;
  /** Each hit on the hero, before block. */
  readonly hits: readonly number[];
  /** What gets past the block that fuses and earlier enemies have left, and what does not. */
  readonly damage: number;
  readonly blocked: number;
  /** What it does besides hitting, with this fight's numbers. A stun stops only its move's part. */
  readonly effects: readonly Effect[];
  /** The columns that it will lock, and the pool that it will steal from. */
  readonly columns: readonly number[];
  readonly pool: Pool;
  /** The name of the combo that the move will finish. */
  readonly finishes: Message | null;
  /** While it chants, the damage still needed to break the chant. */
  readonly breaksAfter: number | null;
}

/** The events of an enemy's next turn, after all that comes before it. */
function nextTurnOf(rules: Rulebook, game: BattleGame, id: CombatantId): BattleEvent[] {
  const draft = withHeroSpared(openDraft(rules, game, LOWEST_DICE));
  // A lost fight has no next turn, so the enemy goes on showing what it had in store.
  if (game.state.room.fight.state === 'lost')
    draft.state.room.fight = { state: 'heroTurn', actor: HERO };
  while (isAlive(combatantOf(draft.state, id))) {
    const events = playOn(draft);
    const isItsTurn = events.some(
      (event) =>
        (event.type === 'enemyActed' || event.type === 'enemyStunned') && event.who.id === id,
    );
    if (isItsTurn) return events;
  }
  return [];
}

/** What a trait or a depth has it do as that turn ends. */
function turnEndEffectsOf(
  rules: Rulebook,
  state: BattleState,
  enemy: Enemy,
  events: readonly BattleEvent[],
): Effect[] {
  const fired = eventsOfType(events, 'triggered').filter(({ who }) => who.id === enemy.id);
  return triggersOn(rules, state, enemy, 'turnEnd')
    .filter(({ source }) => fired.some((event) => event.source.id === source.id))
    .flatMap(({ trigger }) => trigger.effects);
}

/** An enemy's locks all start from one column, so a lesser one adds nothing to a greater. */
function isCovered(effect: Effect, others: readonly Effect[]): boolean {
  if (effect.type !== 'lock') return false;
  const { columns, turns } = effect;
  return others.some(
    (each) => each.type === 'lock' && each.columns >= columns && each.turns >= turns,
  );
}

function breakingPointOf(rules: Rulebook, state: BattleState, enemy: Enemy): number | undefined {
  const conditions = triggersOn(rules, state, enemy, 'hurt').map(({ trigger }) => trigger.if);
  return conditions.find((condition) => condition?.measure === 'shaken')?.atLeast;
}

export function intentOf(rules: Rulebook, game: BattleGame, id: CombatantId): Intent {
  const { state } = game;
  const enemy = state.room.enemies[id - 1];
  const move = moveOf(rules, enemy);
  const events = nextTurnOf(rules, game, id);
  const isStunned = events.some(({ type }) => type === 'enemyStunned');
  const foiled = events.length === 0 ? 'falls' : isStunned ? 'stunned' : null;
  const hits = hitsOn(events, HERO);
  const own = foiled ? [] : effectsOfMove(rules, state, enemy);
  const atTurnEnd = turnEndEffectsOf(rules, state, enemy, events);
  const effects = [...own, ...atTurnEnd.filter((effect) => !isCovered(effect, own))];
  const breaksAt = move.chanted && !foiled ? breakingPointOf(rules, state, enemy) : undefined;
  return {
    enemy: id,
    move: move.id,
    name: move.name,
    foiled,
    hits: hits.map(({ amount }) => amount),
    damage: damageOf(hits),
    blocked: blockedOf(hits),
    effects: effects.filter(({ type }) => type !== 'damage'),
    columns: [...new Set(eventsOfType(events, 'columnLocked').map(({ column }) => column))],
    pool: enemy.pool,
    finishes: eventsOfType(events, 'comboCompleted').at(0)?.comboName ?? null,
    breaksAfter: breaksAt === undefined ? null : breaksAt - enemy.shaken,
  };
}
