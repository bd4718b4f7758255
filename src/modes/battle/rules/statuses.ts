import type { Content } from './definitions';
import { statOf } from './listeners';
import { stacksOf } from './measures';
import { entry, moveOf } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { HERO, isAlive, type BattleState, type Combatant, type Enemy } from './state';

export function isStunned(content: Content, state: BattleState, combatant: Combatant): boolean {
  return statOf(content, state, 'stunned', combatant) > 0;
}

/** The enemy gives up the rest of its chant: its stun takes the place of the last move of it. */
function breakChant(scene: Scene, enemy: Draft<Enemy>): void {
  const { rules } = scene;
  if (!moveOf(rules, enemy).chanted) return;
  const { moves } = entry(rules.enemies, enemy.kind);
  enemy.move %= moves.length;
  while (moves[enemy.move + 1]?.chanted) enemy.move++;
  scene.events.push({ type: 'chantBroken', who: who(scene, enemy) });
}

export function applyStatus(
  scene: Scene,
  target: Draft<Combatant>,
  status: string,
  amount: number,
): void {
  const { rules, state } = scene;
  const held = stacksOf(target, status);
  if (!isAlive(target) || amount <= 0 || (held > 0 && entry(rules.statuses, status).single)) return;
  const wasStunned = isStunned(rules, state, target);
  const stacked = { id: status, stacks: held + amount };
  target.statuses =
    held > 0
      ? target.statuses.map((other) => (other.id === status ? stacked : other))
      : [...target.statuses, stacked];
  scene.events.push({ type: 'statusApplied', who: who(scene, target), status, amount });
  if (target.id !== HERO && !wasStunned && isStunned(rules, state, target)) {
    breakChant(scene, state.room.enemies[target.id - 1]);
  }
}

export function cleanse(scene: Scene, bearer: Draft<Combatant>, status: string): void {
  if (stacksOf(bearer, status) === 0) return;
  bearer.statuses = bearer.statuses.filter(({ id }) => id !== status);
  scene.events.push({ type: 'statusBroken', who: who(scene, bearer), status });
}

/** As its bearer's turn ends. */
export function wearStatuses(scene: Scene, bearer: Draft<Combatant>): void {
  bearer.statuses = bearer.statuses.flatMap((status) => {
    if (entry(scene.rules.statuses, status.id).lasts === 'fight') return [status];
    if (status.stacks > 1) return [{ id: status.id, stacks: status.stacks - 1 }];
    scene.events.push({ type: 'statusEnded', who: who(scene, bearer), status: status.id });
    return [];
  });
}
