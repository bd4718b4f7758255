import type { Content } from './definitions';
import { who, type Draft, type Fighter, type Mutable } from './draft';
import { statOf } from './listeners';
import { stacksOf } from './measures';
import { entry, moveOf } from './rulebook';
import { HERO, isAlive, type BattleState, type Combatant, type Enemy } from './state';

export function isStunned(content: Content, state: BattleState, combatant: Combatant): boolean {
  return statOf(content, state, 'stunned', combatant) > 0;
}

/** The enemy gives up the rest of its chant: its stun takes the place of the last move of it. */
function breakChant(draft: Draft, enemy: Mutable<Enemy>): void {
  const { rules } = draft;
  if (!moveOf(rules, enemy).chanted) return;
  const { moves } = entry(rules.enemies, enemy.kind);
  enemy.move %= moves.length;
  while (moves[enemy.move + 1]?.chanted) enemy.move++;
  draft.events.push({ type: 'chantBroken', who: who(draft, enemy) });
}

export function applyStatus(draft: Draft, target: Fighter, status: string, amount: number): void {
  const { rules, state } = draft;
  const held = stacksOf(target, status);
  if (!isAlive(target) || amount <= 0 || (held > 0 && entry(rules.statuses, status).single)) return;
  const wasStunned = isStunned(rules, state, target);
  const stacked = { id: status, stacks: held + amount };
  target.statuses =
    held > 0
      ? target.statuses.map((other) => (other.id === status ? stacked : other))
      : [...target.statuses, stacked];
  draft.events.push({ type: 'statusApplied', who: who(draft, target), status, amount });
  if (target.id !== HERO && !wasStunned && isStunned(rules, state, target)) {
    breakChant(draft, state.room.enemies[target.id - 1]);
  }
}

export function cleanse(draft: Draft, bearer: Fighter, status: string): void {
  if (stacksOf(bearer, status) === 0) return;
  bearer.statuses = bearer.statuses.filter(({ id }) => id !== status);
  draft.events.push({ type: 'statusBroken', who: who(draft, bearer), status });
}

/** As its bearer's turn ends. */
export function wearStatuses(draft: Draft, bearer: Fighter): void {
  bearer.statuses = bearer.statuses.flatMap((status) => {
    if (entry(draft.rules.statuses, status.id).lasts === 'fight') return [status];
    if (status.stacks > 1) return [{ id: status.id, stacks: status.stacks - 1 }];
    draft.events.push({ type: 'statusEnded', who: who(draft, bearer), status: status.id });
    return [];
  });
}
