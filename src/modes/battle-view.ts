/**
 * What the screen asks of a Battle, with the shipped content filled in. All of it is pure. The
 * words to go with the answers are in src/content/text.
 */
import { cellOfTile, type Cell } from '../rules/board';
import type { CastCommand } from '../rules/combat/commands';
import { POOL_COLOURS, type Ability, type Pool } from '../rules/combat/definitions';
import type { Who } from '../rules/combat/events';
import { intentOf, type Intent } from '../rules/combat/intents';
import { previewOf, type CastPreview } from '../rules/combat/preview';
import { isLearnt, obstacleTo, openCombosOf, stateAfterCast } from '../rules/combat/reach';
import type { OpenCombo } from '../rules/combat/reach';
import { poolSizeOf } from '../rules/combat/resources';
import { abilityOf, rageOf } from '../rules/combat/rulebook';
import { whoIs } from '../rules/combat/scene';
import { HERO, isAlive } from '../rules/combat/state';
import type { BattleGame, BattleState, CombatantId, Fuse } from '../rules/combat/state';
import { threatsOf, type Threat } from '../rules/combat/threats';
import { movesOn, previewSwap } from '../rules/turn';
import { battle } from './battle';

const { rules } = battle;

/** The hero's abilities in order, upgrades included. */
export function handOf({ hero }: BattleState): Ability[] {
  return hero.hand.map((held) => abilityOf(rules, held));
}

/** With no target given, it is the current one, or the hero for a self ability. */
export function previewCast(game: BattleGame, ability: string, target?: CombatantId): CastPreview {
  return previewOf(rules, game, { type: 'cast', ability, target });
}

/** What each living enemy will do next. */
export function intentsOf(game: BattleGame): Intent[] {
  return game.state.enemies.filter(isAlive).map(({ id }) => intentOf(rules, game, id));
}

export const openCombos = (state: BattleState): OpenCombo[] => openCombosOf(rules, state);

/** The stripes on each health bar, by combatant. */
export const threatsTo = (game: BattleGame): Threat[] => threatsOf(rules, game);

/**
 * Whether a combo that a cast opens could go on to be finished. Those who listen for a step hear of
 * it before the screen has its state, so the state may be from either side of the cast.
 */
export function isWorthOpening(state: BattleState, command: CastCommand, id: string): boolean {
  const after = state.hasCast ? state : stateAfterCast(rules, state, command);
  return obstacleTo(rules, after, HERO, id) === null;
}

/** Whether the hand holds every step of a combo. */
export const knowsCombo = (state: BattleState, id: string): boolean => isLearnt(rules, state, id);

/** Whether some legal swap is sure to feed a pool. */
export function canCollect(game: BattleGame, pool: Pool): boolean {
  return movesOn(battle, game).some((move) => {
    const { byColour } = previewSwap(game, move);
    return POOL_COLOURS[pool].some((colour) => byColour[colour] > 0);
  });
}

export function fusesOn({ board, state }: BattleGame): (Fuse & { readonly cell: Cell })[] {
  return state.fuses.flatMap((fuse) => {
    const cell = cellOfTile(board, fuse.tile);
    return cell === null ? [] : [{ ...fuse, cell }];
  });
}

export const nameOf = (state: BattleState, id: CombatantId): Who['name'] =>
  whoIs(rules, state, id).name;

export const poolSize = ({ hero }: BattleState): number => poolSizeOf(rules, hero);

/** What every enemy hit gains on this turn because the fight has dragged on. */
export const rage = (state: BattleState): number => rageOf(rules, state);
