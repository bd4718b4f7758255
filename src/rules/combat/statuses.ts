import type { Content } from './definitions';
import { entry, moveOf } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { HERO, isAlive, type Combatant, type Enemy } from './state';

export function stacksOf(combatant: Combatant, status: string): number {
  return combatant.statuses.find(({ id }) => id === status)?.stacks ?? 0;
}

export function isStunned(content: Content, combatant: Combatant): boolean {
  return combatant.statuses.some(({ id }) => entry(content.statuses, id).rule.type === 'stuns');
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

/** Stacks add up, except that a second stun in one turn adds nothing. */
export function applyStatus(
  scene: Scene,
  target: Draft<Combatant>,
  status: string,
  amount: number,
): void {
  const stuns = entry(scene.rules.statuses, status).rule.type === 'stuns';
  if (!isAlive(target) || (stuns && isStunned(scene.rules, target))) return;
  const held = stacksOf(target, status);
  const stacked = { id: status, stacks: held + amount };
  target.statuses =
    held > 0
      ? target.statuses.map((other) => (other.id === status ? stacked : other))
      : [...target.statuses, stacked];
  scene.events.push({ type: 'statusApplied', who: who(scene, target), status, amount });
  if (stuns && target.id !== HERO) breakChant(scene, scene.state.enemies[target.id - 1]);
}

/** As its bearer's turn ends, every status but strength loses a stack. */
export function wearStatuses(scene: Scene, bearer: Draft<Combatant>): void {
  bearer.statuses = bearer.statuses.flatMap((status) => {
    if (entry(scene.rules.statuses, status.id).rule.type === 'empowers') return [status];
    if (status.stacks > 1) return [{ id: status.id, stacks: status.stacks - 1 }];
    scene.events.push({ type: 'statusEnded', who: who(scene, bearer), status: status.id });
    return [];
  });
}
