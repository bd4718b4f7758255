import { SIZE } from '../../../engine/board';
import { pick } from '../../../engine/random';
import { perform } from './actions';
import { signalWindows } from './combos';
import type { Content } from './definitions';
import { who, type Draft, type Mutable } from './draft';
import { POOLS, type Effect } from './language';
import { entry, locate, moveOf, percentOf } from './rulebook';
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
export function announceMove({ rules, hero: { mana }, dice }: Draft, enemy: Mutable<Enemy>): void {
  enemy.column = dice.below(SIZE);
  enemy.pool = POOLS.reduce((fullest, pool) => (mana[pool] > mana[fullest] ? pool : fullest));
  if (!moveOf(rules, enemy).chanted) enemy.shaken = 0;
}

/** A stun costs an enemy its move for good. */
function makeMove(draft: Draft, enemy: Mutable<Enemy>): void {
  const { rules, state, events } = draft;
  signalWindows(draft, enemy, { type: 'TURN_STARTED' });
  if (isStunned(rules, state, enemy)) {
    events.push({ type: 'enemyStunned', who: who(draft, enemy) });
    return;
  }
  const { id } = moveOf(rules, enemy);
  events.push({ type: 'enemyActed', who: who(draft, enemy), move: id });
  const effects = effectsOfMove(rules, state, enemy);
  perform(draft, enemy, draft.hero, { cause: { type: 'move', id }, effects });
}

function nextMove({ rules, dice }: Draft, enemy: Enemy): number {
  const { moves, drawsMoves } = entry(rules.enemies, enemy.kind);
  const next = (enemy.move + 1) % moves.length;
  if (!drawsMoves || moves[next].follows) return next;
  const others = [...moves.keys()].filter((move) => move !== enemy.move && !moves[move].follows);
  return others.length > 0 ? pick(dice, others) : next;
}

export function takeEnemyTurn(draft: Draft): void {
  const { room } = draft.state;
  const enemy = room.enemies[room.fight.actor - 1];
  enemy.block = 0;
  draft.events.push({ type: 'enemyRoused', who: who(draft, enemy) });
  react(draft);
  if (!isAlive(enemy)) return;
  makeMove(draft, enemy);
  draft.events.push({ type: 'turnEnded', who: who(draft, enemy) });
  react(draft);
  wearStatuses(draft, enemy);
  enemy.move = nextMove(draft, enemy);
  announceMove(draft, enemy);
}
