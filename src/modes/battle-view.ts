/**
 * What the screen asks of a Battle, with the shipped content filled in. All of it is pure. The
 * words to go with the answers are in src/content/text.
 */
import { cellOfTile, type Cell } from '../rules/board';
import type { Ability } from '../rules/combat/definitions';
import type { Who } from '../rules/combat/events';
import { hintsFor, type ComboHint } from '../rules/combat/hints';
import { intentOf, type Intent } from '../rules/combat/intents';
import { previewOf, type CastPreview } from '../rules/combat/preview';
import { poolSizeOf } from '../rules/combat/resources';
import { abilityOf, rageOf } from '../rules/combat/rulebook';
import { whoIs } from '../rules/combat/scene';
import { combatantOf, HERO, isAlive } from '../rules/combat/state';
import type { BattleGame, BattleState, CombatantId, Fuse } from '../rules/combat/state';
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

export function comboHints(state: BattleState, owner: CombatantId = HERO): ComboHint[] {
  return state.run.phase === 'fighting' ? hintsFor(rules, combatantOf(state, owner)) : [];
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
