import { SIZE } from '../board';
import { pick } from '../random';
import { perform } from './cast';
import { signalWindows } from './combos';
import { fester } from './damage';
import { POOLS, type Content, type Effect } from './definitions';
import { entry, moveOf, percentOf, stageOf } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { isAlive, type BattleState, type Enemy } from './state';
import { isStunned, wearStatuses } from './statuses';

/** An effect of an enemy's move, at the strength of the given fight of a run. */
function atStage(content: Content, fight: number, effect: Effect): Effect {
  switch (effect.type) {
    case 'damage':
    case 'block':
    case 'heal':
    case 'fuse':
      return { ...effect, amount: percentOf(effect.amount, stageOf(content, fight).power) };
    default:
      return effect;
  }
}

export function effectsOfMove(content: Content, { run }: BattleState, enemy: Enemy): Effect[] {
  return moveOf(content, enemy).effects.map((effect) => atStage(content, run.fight, effect));
}

/** Settles all that is left open about the next move, so that it can be shown in full. */
export function announceMove({ rules, state, dice }: Scene, enemy: Draft<Enemy>): void {
  const { effects, chanted } = moveOf(rules, enemy);
  const { mana } = state.hero;
  if (effects.some(({ type }) => type === 'lock')) enemy.column = dice.below(SIZE);
  enemy.pool = POOLS.reduce((fullest, pool) => (mana[pool] > mana[fullest] ? pool : fullest));
  if (!chanted) enemy.shaken = 0;
}

/** A stun costs an enemy its move for good. */
function makeMove(scene: Scene, enemy: Draft<Enemy>): void {
  const { rules, state, events } = scene;
  signalWindows(scene, enemy, { type: 'TURN_STARTED' });
  if (isStunned(rules, enemy)) {
    events.push({ type: 'enemyStunned', who: who(scene, enemy) });
    return;
  }
  const { id, name } = moveOf(rules, enemy);
  events.push({ type: 'enemyActed', who: who(scene, enemy), move: id, name });
  perform(scene, enemy, state.hero, {
    id,
    cause: { type: 'move', name },
    pool: null,
    effects: effectsOfMove(rules, state, enemy),
  });
}

function nextMove({ rules, dice }: Scene, enemy: Enemy): number {
  const { moves, drawsMoves } = entry(rules.enemies, enemy.kind);
  const next = (enemy.move + 1) % moves.length;
  if (!drawsMoves || moves[next].follows) return next;
  const others = [...moves.keys()].filter((move) => move !== enemy.move && !moves[move].follows);
  return others.length > 0 ? pick(dice, others) : next;
}

export function takeEnemyTurn(scene: Scene, enemy: Draft<Enemy>): void {
  enemy.block = 0;
  fester(scene, enemy);
  if (!isAlive(enemy)) return;
  makeMove(scene, enemy);
  wearStatuses(scene, enemy);
  enemy.move = nextMove(scene, enemy);
  announceMove(scene, enemy);
}
