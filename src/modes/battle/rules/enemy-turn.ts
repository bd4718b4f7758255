import { SIZE } from '../../../engine/board';
import { pick } from '../../../engine/random';
import { signalWindows } from './combos';
import { perform } from './deeds';
import type { Content } from './definitions';
import { POOLS, type Effect } from './language';
import { entry, locate, moveOf, percentOf } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { floorOf, isAlive, type BattleState, type Enemy } from './state';
import { isStunned, wearStatuses } from './statuses';
import { react } from './triggers';

/** With this floor's numbers. */
export function effectsOfMove(content: Content, { map }: BattleState, enemy: Enemy): Effect[] {
  const { power } = locate(content, floorOf(map)).floor;
  return moveOf(content, enemy).effects.map((effect) => {
    const { type } = effect;
    const grows = type === 'damage' || type === 'block' || type === 'heal' || type === 'fuse';
    return grows ? { ...effect, amount: percentOf(effect.amount, power) } : effect;
  });
}

/** Settles all that is left open about the next move, so that it can be shown in full. */
export function announceMove({ rules, hero: { mana }, dice }: Scene, enemy: Draft<Enemy>): void {
  enemy.column = dice.below(SIZE);
  enemy.pool = POOLS.reduce((fullest, pool) => (mana[pool] > mana[fullest] ? pool : fullest));
  if (!moveOf(rules, enemy).chanted) enemy.shaken = 0;
}

/** A stun costs an enemy its move for good. */
function makeMove(scene: Scene, enemy: Draft<Enemy>): void {
  const { rules, state, events } = scene;
  signalWindows(scene, enemy, { type: 'TURN_STARTED' });
  if (isStunned(rules, state, enemy)) {
    events.push({ type: 'enemyStunned', who: who(scene, enemy) });
    return;
  }
  const { id } = moveOf(rules, enemy);
  events.push({ type: 'enemyActed', who: who(scene, enemy), move: id });
  const effects = effectsOfMove(rules, state, enemy);
  perform(scene, enemy, scene.hero, { cause: { type: 'move', id }, effects });
}

function nextMove({ rules, dice }: Scene, enemy: Enemy): number {
  const { moves, drawsMoves } = entry(rules.enemies, enemy.kind);
  const next = (enemy.move + 1) % moves.length;
  if (!drawsMoves || moves[next].follows) return next;
  const others = [...moves.keys()].filter((move) => move !== enemy.move && !moves[move].follows);
  return others.length > 0 ? pick(dice, others) : next;
}

export function takeEnemyTurn(scene: Scene): void {
  const { room } = scene.state;
  const enemy = room.enemies[room.fight.actor - 1];
  enemy.block = 0;
  scene.events.push({ type: 'enemyRoused', who: who(scene, enemy) });
  react(scene);
  if (!isAlive(enemy)) return;
  makeMove(scene, enemy);
  scene.events.push({ type: 'turnEnded', who: who(scene, enemy) });
  react(scene);
  wearStatuses(scene, enemy);
  enemy.move = nextMove(scene, enemy);
  announceMove(scene, enemy);
}
