/**
 * What the screen asks of a Battle, with the shipped content filled in. All of it is pure. The
 * words to go with the answers are in ./text.
 */
import { cellOfTile, type Board, type Cell } from '../../engine/board';
import { movesOn, previewSwap } from '../../engine/turn';
import { overchargePercent } from './rules/actions';
import type { CastCommand } from './rules/commands';
import type { Ability, Listener, Relic } from './rules/definitions';
import { whoIs } from './rules/draft';
import { intentOf, type Intent } from './rules/intents';
import { POOL_COLOURS, type Pool, type Stat } from './rules/language';
import { rageOf, statOf, triggersOf } from './rules/listeners';
import { battle } from './rules/mode';
import { previewOfOffer, type OfferPreview } from './rules/offer-preview';
import { previewOf, type CastPreview } from './rules/preview';
import { obstacleTo, openCombosOf, stateAfterCast, type OpenCombo } from './rules/reach';
import { abilityOf, combosInHand, entry, idsInHand } from './rules/rulebook';
import { HERO, isAlive, type BattleGame, type BattleState, type Combatant } from './rules/state';
import type { CombatantId, Fuse, Hero } from './rules/state';
import { threatsOf, type Threat } from './rules/threats';
import { whoName } from './text/names';

const { rules } = battle;

/** The screen, its speech and its keys all ask the same of a position, and each answer is a rehearsal. */
function once<Asked extends { readonly state: BattleState; readonly board?: Board }, Answer>(
  ask: (position: Asked) => Answer,
): (position: Asked) => Answer {
  const known = new WeakMap<BattleState, { board?: Board; answer: Answer }>();
  return (position) => {
    const { state, board } = position;
    const last = known.get(state);
    if (last && last.board === board) return last.answer;
    const answer = ask(position);
    known.set(state, { board, answer });
    return answer;
  };
}

/** The hero's abilities in order, upgrades included. */
export function handOf({ run }: BattleState): Ability[] {
  return run.hero.hand.map((held) => abilityOf(rules, held));
}

export const relicsOf = ({ relics }: Hero): Relic[] => relics.map((id) => entry(rules.relics, id));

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
export const intentsOf = once((game: BattleGame): readonly Intent[] =>
  game.state.room.enemies.filter(isAlive).map(({ id }) => intentOf(rules, game, id)),
);

const combosOpenIn = once(({ state }) => openCombosOf(rules, state));

export const openCombos = (state: BattleState): readonly OpenCombo[] => combosOpenIn({ state });

/** The stripes on each health bar, by combatant. */
export const threatsTo = once((game: BattleGame): readonly Threat[] => threatsOf(rules, game));

/** How far a relic or a trait has counted towards its next firing, or how often it can still fire. */
export type Count = { readonly done: number; readonly every: number } | { readonly left: number };

export function countOf({ counters }: Combatant, listener: Listener): Count | null {
  const counter = triggersOf(listener).find((trigger) => trigger.counter)?.counter;
  if (!counter) return null;
  const done = counters[listener.id] ?? 0;
  return 'every' in counter ? { done, every: counter.every } : { left: counter.perFight - done };
}

/** An enemy's traits, less those that a preview's figures or a status already show. */
export function activeTraitsOf({ kind }: Combatant): Listener[] {
  return entry(rules.enemies, kind).traits.filter(({ triggers }) =>
    triggers.some(({ on }) => on !== 'taking' && on !== 'fightStart'),
  );
}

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

export const nameOf = (state: BattleState, id: CombatantId): string => whoName(whoIs(state, id));

/** With what the hero's relics and the depth make of it. */
export const heroStat = (state: BattleState, stat: Stat): number => statOf(rules, state, stat);

/** What the Overcharge in hand would add to a finisher, in percent. */
export const overchargeBonus = (state: BattleState): number => overchargePercent(rules, state);

/** What every enemy hit gains on this turn because the fight has dragged on. */
export const rage = (state: BattleState): number => rageOf(rules, state);
