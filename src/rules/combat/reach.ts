/** Whether an open combo can still be finished, found by trying to finish it on a copy. */
import { CELLS } from '../board';
import { mayClear } from './board-effects';
import { cast } from './cast';
import { doFeat } from './collect';
import { castSignal, windowOf } from './combos';
import type { CastCommand } from './commands';
import type { Combo } from './definitions';
import { HIGHEST_DICE, LOWEST_DICE } from './dice';
import type { Who } from './events';
import { hintsFor, type ComboHint } from './hints';
import { statOf } from './listeners';
import { legalCasts } from './refusal';
import { playOn, playRound, withHeroSpared } from './rehearsal';
import { abilityOf, entry, featOf, heldAbility, idsInHand, lackedFor } from './rulebook';
import { sameAbility, type Rulebook } from './rulebook';
import { openScene, whoIs, type Scene } from './scene';
import { combatantOf, HERO, isAlive, isDecided } from './state';
import type { BattleState, CombatantId, ComboWindow } from './state';

/**
 * `unlearnt`: the hand lacks a step. `target`: no one meets a step's rule. `time`: the window closes
 * before a step can be taken. `reset`: an enemy's move ends it. `over`: the fight ends first.
 */
export type Obstacle = 'unlearnt' | 'target' | 'time' | 'reset' | 'over';

export interface OpenCombo {
  readonly owner: Who;
  readonly hint: ComboHint;
  /** Those on whom the hero's next step would count. */
  readonly targets: readonly Who[];
  readonly obstacle: Obstacle | null;
}

interface Attempt {
  readonly owner: CombatantId;
  readonly combo: Combo;
  /** Tells this opening of the combo from a later one. */
  readonly began: number;
}

/** What the board will give is unknown, so it takes no part. */
const NO_BOARD = { board: CELLS.map(() => null), trigger: null };

const windowIn = ({ state }: Scene, { owner, combo }: Attempt): ComboWindow =>
  windowOf(combatantOf(state, owner), combo.id);

/** Any clear might fill the pools and earn Surges. */
function replenish({ rules, state, hero }: Scene): void {
  const full = statOf(rules, state, 'poolSize');
  hero.mana = { ember: full, spark: full, tide: full };
  hero.surges = statOf(rules, state, 'mostSurges');
}

function clearsGems({ rules, hero }: Scene, { ability }: CastCommand): boolean {
  const held = heldAbility(hero, ability);
  return !!held && abilityOf(rules, held).effects.some(mayClear);
}

function afterCast(scene: Scene, command: CastCommand): Scene {
  const next = withHeroSpared(scene);
  cast(next, command);
  if (clearsGems(scene, command)) replenish(next);
  return next;
}

/** What the swap brings comes before the enemies' moves, so a thief can still take it. */
function afterRound(scene: Scene): Scene {
  const next = withHeroSpared(scene);
  const { state } = next.state.room.fight;
  if (state === 'heroTurn' || state === 'swapped') replenish(next);
  playRound(next);
  return next;
}

/** The board is taken to allow any feat, by the swap or by a cast that clears gems. */
function afterFeat(scene: Scene, feat: string): Scene[] {
  const { rules, state } = scene;
  const moment = state.room.fight.state;
  if (moment !== 'heroTurn' && moment !== 'swapped') return [];
  const swapped = withHeroSpared(scene);
  if (moment === 'heroTurn') playOn(swapped);
  const clearing = legalCasts(rules, state).filter((command) => clearsGems(scene, command));
  const ways = [swapped, ...clearing.map((command) => afterCast(scene, command))];
  for (const way of ways) if (!isDecided(way.state)) doFeat(way, feat);
  return ways;
}

function waysToTake(scene: Scene, step: string): Scene[] {
  if (featOf(scene.rules, step)) return afterFeat(scene, step);
  return legalCasts(scene.rules, scene.state)
    .filter(({ ability }) => sameAbility(ability, step))
    .map((command) => afterCast(scene, command));
}

function obstacleIn(scene: Scene, attempt: Attempt): Obstacle | null {
  const { state, step, began } = windowIn(scene, attempt);
  if (began !== attempt.began) return 'time';
  if (state === 'completed') return null;
  if (isDecided(scene.state)) return 'over';
  if (state !== 'open') return state === 'cancelled' ? 'reset' : 'time';

  const { steps } = attempt.combo;
  const wanted = steps[Math.min(step, steps.length - 1)].ability;
  const tries = attempt.owner === HERO ? waysToTake(scene, wanted) : [];
  const taken = tries.filter((next) => windowIn(next, attempt).step > step);
  if (tries.length > 0 && taken.length === 0) return 'target';
  const obstacles = taken.map((next) => obstacleIn(next, attempt));
  if (obstacles.includes(null)) return null;
  const later = obstacleIn(afterRound(scene), attempt);
  return later && (obstacles.at(0) ?? later);
}

/** A cast's own step, before anything that it clears. */
export function stateAfterCast(
  rules: Rulebook,
  state: BattleState,
  command: CastCommand,
): BattleState {
  return afterCast(openScene(rules, { state, ...NO_BOARD }, LOWEST_DICE), command).state;
}

/** What stops an open combo from being finished, or null if some way of playing finishes it. */
export function obstacleTo(
  rules: Rulebook,
  state: BattleState,
  owner: CombatantId,
  comboId: string,
): Obstacle | null {
  const combo = entry(rules.combos, comboId);
  const { began, step } = windowOf(combatantOf(state, owner), comboId);
  const lacked = lackedFor(rules, combo.steps.slice(step), idsInHand(state.run.hero));
  if (owner === HERO && lacked.length > 0) return 'unlearnt';
  const attempt = { owner, combo, began };
  const [low, high] = [LOWEST_DICE, HIGHEST_DICE].map((dice) =>
    openScene(rules, { state, ...NO_BOARD }, dice),
  );
  const obstacle = obstacleIn(low, attempt);
  if (obstacle === null) return null;
  // Luck may clear the way, and so may another cast now, such as a stun on whoever would end it.
  const detours = legalCasts(rules, state).map((command) => afterCast(low, command));
  return [high, ...detours].some((scene) => !obstacleIn(scene, attempt)) ? null : obstacle;
}

/** Asks the combo's own chart about each target that the ability allows. */
function targetsFor(rules: Rulebook, state: BattleState, { comboId, next }: ComboHint): Who[] {
  const { hero } = state.run;
  const { enemies } = state.room;
  const held = heldAbility(hero, next.ability);
  const window = windowOf(hero, comboId);
  const isOnSelf = held ? abilityOf(rules, held).target === 'self' : featOf(rules, next.ability);
  const allowed = isOnSelf ? [hero] : enemies.filter(isAlive);
  return allowed
    .filter(({ id }) => {
      const signal = castSignal(rules, state, hero, next.ability, id);
      return rules.stepWindow(entry(rules.combos, comboId), window, signal).step > window.step;
    })
    .map(({ id }) => whoIs(state, id));
}

/** The hero's, less those that need an ability not in the hand, and then the enemies'. */
export function openCombosOf(rules: Rulebook, state: BattleState): OpenCombo[] {
  if (state.run.phase !== 'fighting') return [];
  return [state.run.hero, ...state.room.enemies]
    .filter(isAlive)
    .flatMap((owner) =>
      hintsFor(rules, owner).map((hint) => ({
        owner: whoIs(state, owner.id),
        hint,
        targets: owner.id === HERO ? targetsFor(rules, state, hint) : [],
        obstacle: obstacleTo(rules, state, owner.id, hint.comboId),
      })),
    )
    .filter(({ obstacle }) => obstacle !== 'unlearnt');
}
