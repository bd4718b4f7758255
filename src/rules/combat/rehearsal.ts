/** The real steps, played on a copy. All that the screen foretells is read from one of these. */
import { clear } from '../clear';
import { eventsOfType } from '../events';
import { fall } from '../gravity';
import type { Dice } from '../random';
import { firesOnSwap } from '../tile';
import { hasClear } from '../turn';
import { cast } from './cast';
import { collect } from './collect';
import type { CastCommand } from './commands';
import type { BattleEvent, HitEvent } from './events';
import { endHeroTurn } from './fight';
import type { Rulebook } from './rulebook';
import { answer } from './run';
import { openScene, type Scene } from './scene';
import { isDecided, type BattleGame, type CombatantId } from './state';

export interface RehearsedCast {
  readonly scene: Scene;
  /** Gems were cleared, so new ones will fall in and may add to what the scene holds. */
  readonly refills: boolean;
}

/**
 * A cast and its sure cascade, which ends with the runs that the fallen gems make. Those clear
 * whatever comes in above them, but new gems may clear along with them and move all that follows.
 */
export function rehearseCast(
  rules: Rulebook,
  game: BattleGame,
  command: CastCommand,
  dice: Dice,
): RehearsedCast {
  const scene = openScene(rules, game, dice);
  cast(scene, command);
  const changed = { ...game, board: scene.board, trigger: scene.trigger, chain: 0 };
  if (!hasClear(changed)) return { scene, refills: false };

  const first = clear(changed);
  collect(scene, first.cleared);
  const fallen = fall(first.game).game;
  if (hasClear(fallen)) {
    const { cleared } = clear(fallen);
    // New gems have a say in the colour that a Hypercube takes, and in the specials that are made.
    if (!cleared.tiles.some(firesOnSwap)) collect(scene, { ...cleared, made: [] });
  }
  return { scene, refills: true };
}

/** The next step of a round in which the swap changes nothing. Returns its events. */
export function playOn(scene: Scene): BattleEvent[] {
  const since = scene.events.length;
  if (scene.state.initiative === 'hero') endHeroTurn(scene);
  else answer(scene);
  return scene.events.slice(since);
}

/** Plays on until the hero's next turn has started, or one side has fallen. */
export function playRound(scene: Scene): void {
  const { turn } = scene.state;
  while (scene.state.turn === turn && !isDecided(scene.state)) playOn(scene);
}

/** A copy whose hero cannot fall, since a swap may yet spare them. */
export function withHeroSpared(scene: Scene): Scene {
  const copy = openScene(scene.rules, scene, scene.dice);
  copy.state.hero.health = Number.MAX_SAFE_INTEGER;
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
