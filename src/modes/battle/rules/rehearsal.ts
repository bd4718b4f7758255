/** The real steps, played on a copy. All that the screen foretells is read from one of these. */
import { swapTiles, type Cell, type Move } from '../../../engine/board';
import { clear } from '../../../engine/clear';
import { eventsOfType } from '../../../engine/events';
import { fall } from '../../../engine/gravity';
import type { Dice } from '../../../engine/random';
import { firesOnSwap } from '../../../engine/tile';
import { hasClear } from '../../../engine/turn';
import { cast } from './cast';
import { collect } from './collect';
import type { CastCommand } from './commands';
import type { BattleEvent, HitEvent } from './events';
import { advanceFight, signalFight } from './fight';
import { BOARD_MOMENTS, type Effect } from './language';
import { triggersOn } from './listeners';
import { entry, type Rulebook } from './rulebook';
import { gameAfter, openScene, type Scene } from './scene';
import { isAlive, isDecided, type BattleGame, type CombatantId } from './state';

const ANSWERS_TO_A_CLEAR = [...BOARD_MOMENTS, 'hurt'] as const;

export interface RehearsedCast {
  readonly scene: Scene;
  /** Those that the cast itself changes or blasts. */
  readonly cells: readonly Cell[];
  /** Gems were cleared, so new ones will fall in and may add to what the scene holds. */
  readonly refills: boolean;
}

/** Whether an enemy may heal or harden in answer to a clear, so that a bigger one could do less. */
function anyEnemyGains({ rules, state }: Scene): boolean {
  const helps = (effect: Effect): boolean =>
    effect.type === 'heal' ||
    effect.type === 'block' ||
    (effect.type === 'status' && !!entry(rules.statuses, effect.status).helps);
  return state.room.enemies
    .filter(isAlive)
    .flatMap((enemy) => ANSWERS_TO_A_CLEAR.flatMap((on) => triggersOn(rules, state, enemy, on)))
    .some(({ trigger }) => trigger.effects.some(helps));
}

/**
 * The sure cascade, which ends with the runs that the fallen gems make. Those clear whatever comes
 * in above them, but new gems may clear along with them and move all that follows. Returns whether
 * anything cleared.
 */
function playSureCascade(scene: Scene, game: BattleGame): boolean {
  const changed = { ...gameAfter(game, scene), chain: 0 };
  if (!hasClear(changed)) return false;

  const first = clear(changed);
  scene.board = first.game.board;
  scene.trigger = null;
  collect(scene, first.cleared);
  // What a relic or a finisher does to the board now, it does among the new gems.
  const isUndisturbed = scene.board === first.game.board && scene.trigger === null;
  const fallen = fall(first.game).game;
  if (isUndisturbed && hasClear(fallen) && !anyEnemyGains(scene)) {
    const { game: second, cleared } = clear(fallen);
    // New gems have a say in the colour that a Hypercube takes, and in the specials that are made.
    if (!cleared.tiles.some(firesOnSwap)) {
      scene.board = second.board;
      collect(scene, { ...cleared, made: [] });
    }
  }
  return true;
}

/** A cast and its sure cascade. */
export function rehearseCast(
  rules: Rulebook,
  game: BattleGame,
  command: CastCommand,
  dice: Dice,
): RehearsedCast {
  const scene = openScene(rules, game, dice);
  cast(scene, command);
  const cells = eventsOfType(scene.events, 'boardChanged').flatMap((event) => event.cells);
  return { scene, cells, refills: playSureCascade(scene, game) };
}

/** A swap and its sure cascade, up to the enemies' answer. */
export function rehearseSwap(rules: Rulebook, game: BattleGame, move: Move, dice: Dice): Scene {
  const scene = openScene(rules, game, dice);
  scene.board = swapTiles(game.board, move);
  scene.trigger = { type: 'swap', move };
  signalFight(scene, { type: 'SWAPPED' });
  playSureCascade(scene, game);
  return scene;
}

/** The next step of a round in which the swap changes nothing. Returns its events. */
export function playOn(scene: Scene): BattleEvent[] {
  const since = scene.events.length;
  if (scene.state.room.fight.state === 'heroTurn') signalFight(scene, { type: 'SWAPPED' });
  else advanceFight(scene);
  return scene.events.slice(since);
}

/** Plays on until the hero's next turn has started, or one side has fallen. */
export function playRound(scene: Scene): void {
  const { turn } = scene.state.room;
  while (scene.state.room.turn === turn && !isDecided(scene.state)) playOn(scene);
}

/** A copy whose hero can be hurt, but cannot fall. */
export function withHeroSpared(scene: Scene): Scene {
  const copy = openScene(scene.rules, scene, scene.dice);
  copy.sparesHero = true;
  copy.hero.health = Math.max(1, copy.hero.health);
  return copy;
}

export function hitsOn(events: readonly BattleEvent[], id: CombatantId): HitEvent[] {
  return eventsOfType(events, 'hit').filter(({ target }) => target.id === id);
}

export const blockedOf = (hits: readonly HitEvent[]): number =>
  hits.reduce((sum, { blocked }) => sum + blocked, 0);

/** What gets past block. */
export const damageOf = (hits: readonly HitEvent[]): number =>
  hits.reduce((sum, { amount, blocked }) => sum + amount - blocked, 0);
