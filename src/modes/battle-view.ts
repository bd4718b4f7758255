/**
 * What the screen asks of a Battle, with the shipped content filled in. All of it is pure. The
 * words to go with the answers are in src/content/text.
 */
import { cellOfTile, type Cell } from '../rules/board';
import type { CastCommand } from '../rules/combat/commands';
import { overchargePercent } from '../rules/combat/deeds';
import type { Ability } from '../rules/combat/definitions';
import { intentOf, type Intent } from '../rules/combat/intents';
import { POOL_COLOURS, type Pool, type Stat } from '../rules/combat/language';
import { rageOf, statOf } from '../rules/combat/listeners';
import { previewOfOffer, type OfferPreview } from '../rules/combat/offer-preview';
import { previewOf, type CastPreview } from '../rules/combat/preview';
import { obstacleTo, openCombosOf, stateAfterCast, type OpenCombo } from '../rules/combat/reach';
import { abilityOf, combatantName, combosInHand, idsInHand } from '../rules/combat/rulebook';
import { whoIs } from '../rules/combat/scene';
import { HERO, isAlive } from '../rules/combat/state';
import type { BattleGame, BattleState, CombatantId, Fuse } from '../rules/combat/state';
import { threatsOf, type Threat } from '../rules/combat/threats';
import { movesOn, previewSwap } from '../rules/turn';
import { battle } from './battle';

const { rules } = battle;

/** The hero's abilities in order, upgrades included. */
export function handOf({ run }: BattleState): Ability[] {
  return run.hero.hand.map((held) => abilityOf(rules, held));
}

/** With no target given, it is the current one, or the hero for a self ability. */
export function previewCast(
  game: BattleGame,
  ability: string,
  target?: CombatantId,
  aim?: Cell,
): CastPreview {
  return previewOf(rules, game, { type: 'cast', ability, target, aim });
}

export function previewOffer(game: BattleGame, index: number, trade?: string): OfferPreview {
  return previewOfOffer(rules, game, { type: 'take', index, trade });
}

/** What each living enemy will do next. */
export function intentsOf(game: BattleGame): Intent[] {
  return game.state.room.enemies.filter(isAlive).map(({ id }) => intentOf(rules, game, id));
}

export const openCombos = (state: BattleState): OpenCombo[] => openCombosOf(rules, state);

/** The stripes on each health bar, by combatant. */
export const threatsTo = (game: BattleGame): Threat[] => threatsOf(rules, game);

/**
 * Whether a combo that a cast opens could go on to be finished. Those who listen for a step hear of
 * it before the screen has its state, so the state may be from either side of the cast.
 */
export function isWorthOpening(state: BattleState, command: CastCommand, id: string): boolean {
  const isOpen = state.run.hero.windows.some((each) => each.combo === id && each.state === 'open');
  return (
    obstacleTo(rules, isOpen ? state : stateAfterCast(rules, state, command), HERO, id) === null
  );
}

/** Whether the hand holds every ability of a combo. */
export function knowsCombo({ run: { hero } }: BattleState, id: string): boolean {
  return combosInHand(rules, hero.kind, idsInHand(hero)).some((combo) => combo.id === id);
}

/** Whether some legal swap is sure to feed a pool. */
export function canCollect(game: BattleGame, pool: Pool): boolean {
  return movesOn(battle, game).some((move) => {
    const { byColour } = previewSwap(game, move);
    return POOL_COLOURS[pool].some((colour) => byColour[colour] > 0);
  });
}

export function fusesOn({ board, state }: BattleGame): (Fuse & { readonly cell: Cell })[] {
  return state.room.fuses.flatMap((fuse) => {
    const cell = cellOfTile(board, fuse.tile);
    return cell === null ? [] : [{ ...fuse, cell }];
  });
}

export const nameOf = (state: BattleState, id: CombatantId): string =>
  combatantName(rules, whoIs(state, id));

/** With what the hero's relics and the depth make of it. */
export const heroStat = (state: BattleState, stat: Stat): number => statOf(rules, state, stat);

/** What the Overcharge in hand would add to a finisher, in percent. */
export const overchargeBonus = (state: BattleState): number => overchargePercent(rules, state);

/** What every enemy hit gains on this turn because the fight has dragged on. */
export const rage = (state: BattleState): number => rageOf(rules, state);
