/** What an offer is called and pictured by. */
import { msg } from '../../../../../engine/message';
import { t } from '../../../../../platform/language/t';
import { CONTENT } from '../../../content';
import { prizeCard } from '../../../text/offers';
import type { Effect } from '../../../rules/language';
import { choicesIn, entry } from '../../../rules/rulebook';
import type { Offer } from '../../../rules/state';

export function offerName({ choice, prize }: Offer): { name: string; kind?: string } {
  if (prize && !choice) return prizeCard(prize);
  const { name, gamble } = entry(choicesIn(CONTENT), choice);
  return { name: t(name), kind: gamble && t(msg('Gamble', 'A choice that is left to chance')) };
}

const isLoss = (effect: Effect): boolean =>
  effect.type === 'wound' || ('amount' in effect && effect.amount < 0);

/** Its prize, or else a die for a gamble, or else the first of its gains. */
export function offerIcon({ choice, prize }: Offer): string {
  if (prize) return prize.id;
  const { effects, gamble } = entry(choicesIn(CONTENT), choice);
  if (gamble) return 'gamble';
  const gain = effects.find((effect) => !isLoss(effect)) ?? effects[0];
  return gain.type === 'status' ? gain.status : gain.type;
}
