/** What an offer is called and pictured by. */
import { t } from '../../../../../platform/language/t';
import { CONTENT } from '../../../content';
import { prizeCard } from '../../../text/offers';
import type { Effect } from '../../../rules/language';
import { choicesIn, entry } from '../../../rules/rulebook';
import type { Offer } from '../../../rules/state';

export function offerName({ choice, prize }: Offer): { name: string; kind?: string } {
  return prize && !choice ? prizeCard(prize) : { name: t(entry(choicesIn(CONTENT), choice).name) };
}

const isLoss = (effect: Effect): boolean =>
  effect.type === 'wound' || ('amount' in effect && effect.amount < 0);

/** Its prize, or else the first of its gains. */
export function offerIcon({ choice, prize }: Offer): string {
  if (prize) return prize.id;
  const { effects } = entry(choicesIn(CONTENT), choice);
  const gain = effects.find((effect) => !isLoss(effect)) ?? effects[0];
  return gain.type === 'status' ? gain.status : gain.type;
}
