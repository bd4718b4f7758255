/** One line for each idea outside a fight, shown where it first comes up. */
import { isDue, type Learner } from '../../../../kit/lessons';
import { CONTENT } from '../../content';
import { entry } from '../../rules/rulebook';
import type { BattleState, Offer, Phase } from '../../rules/state';

export interface RunTip {
  /** Its name as a lesson. */
  readonly id: string;
  readonly text: string;
}

const BY_PHASE: Partial<Record<Phase, RunTip>> = {
  choosingRoute: {
    id: 'battle-map',
    text: 'Your wounds travel with you, so look down the lines for a camp before the boss.',
  },
  camping: {
    id: 'battle-camp',
    text: 'A camp gives one thing: health now, or an upgrade for the rest of the run.',
  },
  shopping: {
    id: 'battle-shop',
    text: 'Buy as much as you can pay for. An ability costs less if you trade one in.',
  },
};

const PRICE: RunTip = {
  id: 'battle-price',
  text: 'A relic with a price is strong, but it cannot be put down. You may pass it by.',
};

const hasPrice = ({ prize }: Offer): boolean =>
  prize?.type === 'relic' && !!entry(CONTENT.relics, prize.id).price;

export function tipFor({ run, room }: BattleState, learner: Learner): RunTip | undefined {
  const tip = room.offers.some(hasPrice) ? PRICE : BY_PHASE[run.phase];
  return tip && isDue(learner, tip.id) ? tip : undefined;
}
