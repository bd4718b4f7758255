import { CONTENT } from '../../../content';
import type { Ability } from '../../../rules/definitions';
import type { OfferPreview } from '../../../rules/offer-preview';
import type { Refusal } from '../../../rules/refusal-codes';
import type { BattleGame } from '../../../rules/state';
import { handOf, previewOffer } from '../../../view';

export interface Way extends OfferPreview {
  /** The ability that is given up. */
  readonly trade?: Ability;
}

export type Trade = Required<Way>;

/** Outright first, and then by each trade. Only a full hand or a lower price is a reason to trade. */
export function waysToTake(game: BattleGame, index: number): Way[] {
  const { prize, gold } = game.state.room.offers[index];
  const outright = previewOffer(game, index);
  if (prize?.type !== 'ability') return [outright];

  const hand = handOf(game.state);
  const trades = hand.map((trade) => ({ ...previewOffer(game, index, trade.id), trade }));
  if (hand.length >= CONTENT.handSize) return trades;
  return gold > 0 ? [outright, ...trades] : [outright];
}

/** Why an offer cannot be had in any way. The last way is the cheapest. */
export const refusalOf = (ways: readonly Way[]): Refusal | null =>
  ways.every(({ refusal }) => refusal) ? ways[ways.length - 1].refusal : null;
