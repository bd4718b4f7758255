/** One line for each idea outside a fight, shown where it first comes up. */
import { msg, type Message } from '../../../../engine/message';
import { isDue, type Learner } from '../../../../kit/lessons';
import { CONTENT } from '../../content';
import { entry } from '../../rules/rulebook';
import type { BattleState, Offer, Phase } from '../../rules/state';

export interface RunTip {
  /** Its name as a lesson. */
  readonly id: string;
  readonly text: Message;
}

const BY_PHASE: Partial<Record<Phase, RunTip>> = {
  choosingRoute: {
    id: 'battle-map',
    text: msg('Lost health stays lost, so plan a path to a camp before the boss.'),
  },
  camping: {
    id: 'battle-camp',
    text: msg('A camp gives one thing: health now, or an upgrade for the rest of the run.'),
  },
  shopping: {
    id: 'battle-shop',
    text: msg('An ability costs less if you trade one in.'),
  },
};

const PRICE: RunTip = {
  id: 'battle-price',
  text: msg('Take care: a relic’s drawback lasts the whole run.'),
};

const hasPrice = ({ prize }: Offer): boolean =>
  prize?.type === 'relic' && !!entry(CONTENT.relics, prize.id).price;

export function tipFor({ run, room }: BattleState, learner: Learner): RunTip | undefined {
  // A fight's reward says in its own note how long a relic lasts.
  const tip = run.phase === 'deciding' && room.offers.some(hasPrice) ? PRICE : BY_PHASE[run.phase];
  return tip && isDue(learner, tip.id) ? tip : undefined;
}
