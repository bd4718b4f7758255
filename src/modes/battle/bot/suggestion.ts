/** The one offer that is marked as suiting the hand. */
import { sumOf } from '../../../engine/sum';
import type { TakeCommand } from '../rules/commands';
import type { Combo } from '../rules/definitions';
import { previewOfOffer } from '../rules/offer-preview';
import { legalTakes } from '../rules/refusal';
import { entry, type Rulebook } from '../rules/rulebook';
import type { BattleGame, BattleState, Hero, Offer } from '../rules/state';
import { strengthOf } from './choices';
import { abilityFit, relicFit, upgradeFit, type Fit } from './fit';
import { comboWorth, ENEMIES } from './worth';

export interface Suggestion extends Pick<TakeCommand, 'index' | 'trade'> {
  readonly fit: Fit;
}

const isBadlyHurt = ({ health, maxHealth }: Hero): boolean => 2 * health < maxHealth;

/** `after` is the hero as the offer would leave them. */
function fitOf(rules: Rulebook, state: BattleState, { prize }: Offer, after: Hero): Fit | null {
  const { run, map } = state;
  const { hero } = run;
  if (!prize) {
    if (after.health <= hero.health) return null;
    if (isBadlyHurt(hero)) return { type: 'hurt' };
    const isBossNext = map.floors[map.path.length]?.every(({ kind }) => kind === 'boss');
    return isBossNext ? { type: 'bossNext' } : null;
  }
  if (prize.type === 'ability') return abilityFit(rules, prize.id, hero, after);
  if (prize.type === 'upgrade') return upgradeFit(rules, prize.id, hero);
  const heals = entry(rules.relics, prize.id).triggers.some(({ effects }) =>
    effects.some(({ type }) => type === 'heal'),
  );
  return heals && isBadlyHurt(hero) ? { type: 'hurt' } : relicFit(rules, prize.id, hero);
}

/**
 * Of the offers that can be taken now and have a reason: a cure for the badly hurt, or else a new
 * combo that costs none, or else what the planner rates highest. Null if none would leave the hero
 * better off. An event is the player's own to weigh.
 */
export function suggestOffer(rules: Rulebook, game: BattleGame): Suggestion | null {
  const { state } = game;
  if (state.room.kind === 'event') return null;
  const worthOf = (combos: readonly Combo[]): number =>
    sumOf(combos, (combo) => comboWorth(rules, combo, ENEMIES));
  const takes = legalTakes(rules, state);
  const isNeedlessTrade = ({ index, trade }: TakeCommand): boolean =>
    !!trade && takes.some((other) => other.index === index && !other.trade);
  const strength = strengthOf(rules, state);

  const suited = takes.flatMap((take) => {
    const { hero, completes, breaks } = previewOfOffer(rules, game, take);
    const offer = state.room.offers[take.index];
    const fit = fitOf(rules, state, offer, hero);
    // Gold is left out: the mark says what suits the hand, and the player may still save up.
    const gain = strengthOf(rules, { ...state, run: { ...state.run, hero } }) - strength;
    const isLoss = gain <= 0 || (breaks.length > 0 && worthOf(breaks) >= worthOf(completes));
    if (!fit || isLoss || isNeedlessTrade(take)) return [];
    const isCure = fit.type === 'hurt' && !offer.prize;
    const urgency = isCure ? 2 : Number(fit.type === 'completes' && breaks.length === 0);
    return { suggestion: { ...take, fit }, urgency, gain };
  });
  return suited.sort((a, b) => b.urgency - a.urgency || b.gain - a.gain)[0]?.suggestion ?? null;
}
