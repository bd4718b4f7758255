/** Whether an open combo can still be finished, found by trying to finish it on a copy. */
import { CELLS } from '../../../engine/board';
import { mayClear } from './board-effects';
import { cast } from './cast';
import { doFeat } from './collect';
import { castSignal, windowOf } from './combos';
import type { CastCommand } from './commands';
import type { Combo } from './definitions';
import { HIGHEST_DICE, LOWEST_DICE } from './dice';
import { openDraft, whoIs, type Draft } from './draft';
import { applyEffects } from './effects';
import type { BattleEvent, Who } from './events';
import { hintsFor, type ComboHint } from './hints';
import type { Effect } from './language';
import { statOf, triggersOf } from './listeners';
import { legalCasts } from './refusal';
import { playOn, playRound, withHeroSpared } from './rehearsal';
import { abilityOf, combosInHand, entry, featOf, heldAbility, idsInHand } from './rulebook';
import { lackedFor, sameAbility, type Rulebook } from './rulebook';
import { combatantOf, HERO, isAlive, isDecided, type BattleState, type CombatantId } from './state';
import type { ComboWindow } from './state';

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
  /** Given if there is an obstacle that is not certain, with the relic that could lift it, if any. */
  readonly longShot: { readonly relic: string | null } | null;
}

interface Attempt {
  readonly owner: CombatantId;
  readonly combo: Combo;
  /** Tells this opening of the combo from a later one. */
  readonly began: number;
  /** A window that keeps being refreshed never closes, so the search has to stop somewhere. */
  readonly lastTurn: number;
  /** In a long shot, what the relics are taken to do with every clear. */
  readonly luck?: readonly Effect[];
}

/** Longer than any cooldown and any window. */
const MOST_TURNS = 12;

/** What the board will give is unknown, so it takes no part. */
const NO_BOARD = { board: CELLS.map(() => null), trigger: null };

const withoutBoard = (rules: Rulebook, state: BattleState, dice = LOWEST_DICE): Draft =>
  openDraft(rules, { state, ...NO_BOARD }, dice);

const windowIn = ({ state }: Draft, { owner, combo }: Attempt): ComboWindow =>
  windowOf(combatantOf(state, owner), combo.id);

/** Any clear might fill the pools and earn Surges. */
function replenish(draft: Draft, luck: readonly Effect[] = []): void {
  const { rules, state, hero } = draft;
  const full = statOf(rules, state, 'poolSize');
  hero.mana = { ember: full, spark: full, tide: full };
  hero.surges = statOf(rules, state, 'mostSurges');
  applyEffects(draft, { caster: hero, target: hero, cause: { type: 'gems', id: '' } }, luck);
}

function clearsGems({ rules, hero }: Draft, { ability }: CastCommand): boolean {
  const held = heldAbility(hero, ability);
  return !!held && abilityOf(rules, held).effects.some(mayClear);
}

function afterCast(draft: Draft, command: CastCommand, luck?: Attempt['luck']): Draft {
  const next = withHeroSpared(draft);
  cast(next, command);
  // A relic or a bonus can blast the board too.
  if (clearsGems(draft, command) || (luck && next.trigger)) replenish(next, luck);
  next.trigger = null;
  return next;
}

/** What the swap brings comes before the enemies' moves, so a thief can still take it. */
function afterRound(draft: Draft, luck: Attempt['luck']): Draft {
  const next = withHeroSpared(draft);
  const { state } = next.state.room.fight;
  if (state === 'heroTurn' || state === 'swapped') replenish(next, luck);
  playRound(next);
  // Other casts on that turn may make up for a theft.
  if (luck) replenish(next);
  return next;
}

/** The board is taken to allow any feat, by the swap or by a cast that clears gems. */
function afterFeat(draft: Draft, feat: string, luck: Attempt['luck']): Draft[] {
  const { rules, state } = draft;
  const moment = state.room.fight.state;
  if (moment !== 'heroTurn' && moment !== 'swapped') return [];
  const swapped = withHeroSpared(draft);
  if (moment === 'heroTurn') playOn(swapped);
  const clearing = legalCasts(rules, state).filter((command) => clearsGems(draft, command));
  const ways = [swapped, ...clearing.map((command) => afterCast(draft, command, luck))];
  for (const way of ways) if (!isDecided(way.state)) doFeat(way, feat);
  return ways;
}

function waysToTake(draft: Draft, step: string, luck: Attempt['luck']): Draft[] {
  if (featOf(draft.rules, step)) return afterFeat(draft, step, luck);
  return legalCasts(draft.rules, draft.state)
    .filter(({ ability }) => sameAbility(ability, step))
    .map((command) => afterCast(draft, command, luck));
}

function obstacleIn(draft: Draft, attempt: Attempt): Obstacle | null {
  const { state, step, began } = windowIn(draft, attempt);
  if (began !== attempt.began) return 'time';
  if (state === 'completed') return null;
  if (isDecided(draft.state)) return 'over';
  if (state !== 'open') return state === 'cancelled' ? 'reset' : 'time';
  if (draft.state.room.turn > attempt.lastTurn) return 'time';

  const { steps } = attempt.combo;
  const wanted = steps[Math.min(step, steps.length - 1)].ability;
  const tries = attempt.owner === HERO ? waysToTake(draft, wanted, attempt.luck) : [];
  const taken = tries.filter((next) => windowIn(next, attempt).step > step);
  if (tries.length > 0 && taken.length === 0) return 'target';
  const obstacles = taken.map((next) => obstacleIn(next, attempt));
  if (obstacles.includes(null)) return null;
  const later = obstacleIn(afterRound(draft, attempt.luck), attempt);
  return later && (obstacles.at(0) ?? later);
}

/** A cast's own step, before anything that it clears. */
export function stateAfterCast(rules: Rulebook, now: BattleState, step: CastCommand): BattleState {
  return afterCast(withoutBoard(rules, now), step).state;
}

function attemptAt({ rules, state }: Draft, owner: CombatantId, comboId: string): Attempt {
  const { began } = windowOf(combatantOf(state, owner), comboId);
  const lastTurn = state.room.turn + MOST_TURNS;
  return { owner, combo: entry(rules.combos, comboId), began, lastTurn };
}

/** What stops an open combo from being finished, or null if some way of playing finishes it. */
export function obstacleTo(
  rules: Rulebook,
  state: BattleState,
  owner: CombatantId,
  comboId: string,
): Obstacle | null {
  const [low, high] = [withoutBoard(rules, state), withoutBoard(rules, state, HIGHEST_DICE)];
  const attempt = attemptAt(low, owner, comboId);
  const { step } = windowOf(combatantOf(state, owner), comboId);
  const lacked = lackedFor(rules, attempt.combo.steps.slice(step), idsInHand(state.run.hero));
  if (owner === HERO && lacked.length > 0) return 'unlearnt';
  const obstacle = obstacleIn(low, attempt);
  if (obstacle === null) return null;
  // Luck may clear the way, and so may another cast now, such as a stun on whoever would end it.
  const detours = legalCasts(rules, state).map((command) => afterCast(low, command));
  return [high, ...detours].some((draft) => !obstacleIn(draft, attempt)) ? null : obstacle;
}

/** What a relic may yet do for windows and cooldowns. The search alone would not set it off. */
function luckFrom(rules: Rulebook, { run: { hero } }: BattleState, relic: string): Effect[] {
  const hasOtherCombos = combosInHand(rules, hero.kind, idsInHand(hero)).length > 1;
  const fired = hero.counters[relic] ?? 0;
  return triggersOf(entry(rules.relics, relic))
    .filter(({ counter }) => !(counter && 'perFight' in counter && fired >= counter.perFight))
    .filter(({ on }) => on !== 'combo' || hasOtherCombos)
    .flatMap(({ effects }) => effects.filter(({ type }) => type === 'refresh' || type === 'ready'));
}

/** A cast that does none of these leaves a combo no better off, however many come before it. */
const OPENS_A_WAY: readonly BattleEvent['type'][] = [
  'comboCompleted',
  'manaGained',
  'surgeGained',
  'boardChanged',
];

/** Whether some run of casts in this turn leads to a finish. `spare` bounds its length. */
function hasLongWay(draft: Draft, attempt: Attempt, spare: number): boolean {
  if (spare === 0 || isDecided(draft.state)) return false;
  const casts = legalCasts(draft.rules, draft.state);
  // Each ability is tried on one enemy: the target, unless a combo needs another.
  const steps = (next: Draft): number =>
    next.events.filter(({ type }) => type === 'comboProgressed' || type === 'comboCompleted')
      .length;
  return [...new Set(casts.map(({ ability }) => ability))].some((id) => {
    const next = casts
      .filter(({ ability }) => ability === id)
      .map((command) => afterCast(draft, command, attempt.luck))
      .reduce((best, each) => (steps(each) > steps(best) ? each : best));
    const opensAWay = next.events.some(({ type }) => OPENS_A_WAY.includes(type));
    return (opensAWay && !obstacleIn(next, attempt)) || hasLongWay(next, attempt, spare - 1);
  });
}

const MOST_OTHER_CASTS = 3;

/** A second, hopeful search, so that a combo is called lost only when it is. */
function longShotAt(start: Draft, attempt: Attempt, obstacle: Obstacle): OpenCombo['longShot'] {
  const { rules, state } = start;
  // The swap has a say in when the fight ends.
  if (obstacle === 'over') return isDecided(state) ? null : { relic: null };
  if (attempt.owner !== HERO || obstacle === 'unlearnt') return null;
  function succeedsWith(luck: readonly Effect[]): boolean {
    const hopeful = { ...attempt, luck };
    const turn = state.room.fight.state === 'heroTurn' ? start : afterRound(start, luck);
    return !obstacleIn(start, hopeful) || hasLongWay(turn, hopeful, MOST_OTHER_CASTS);
  }
  const lucks = state.run.hero.relics
    .map((relic) => ({ relic, luck: luckFrom(rules, state, relic) }))
    .filter(({ luck }) => luck.length > 0);
  if (!succeedsWith(lucks.flatMap(({ luck }) => luck))) return null;
  const needed = succeedsWith([]) ? undefined : lucks.find(({ luck }) => succeedsWith(luck));
  return { relic: needed?.relic ?? null };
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
  const start = withoutBoard(rules, state);
  return [state.run.hero, ...state.room.enemies]
    .filter(isAlive)
    .flatMap((owner) =>
      hintsFor(rules, owner).map((hint) => {
        const obstacle = obstacleTo(rules, state, owner.id, hint.comboId);
        const attempt = attemptAt(start, owner.id, hint.comboId);
        return {
          owner: whoIs(state, owner.id),
          hint,
          targets: owner.id === HERO ? targetsFor(rules, state, hint) : [],
          obstacle,
          longShot: obstacle && longShotAt(start, attempt, obstacle),
        };
      }),
    )
    .filter(({ obstacle }) => obstacle !== 'unlearnt');
}
