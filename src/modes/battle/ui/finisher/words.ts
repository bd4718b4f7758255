import { msg, type Message } from '../../../../engine/message';
import { formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { damageOf, hitsOn } from '../../rules/damage';
import { HERO } from '../../rules/state';
import { bodyOf, minus, type Popup } from '../effects/popups';
import type { Finisher, Part } from './finisher';

export const PART_LABELS: Readonly<Record<Part['name'], Message>> = {
  base: msg('Base', 'The damage that a cast would deal with no combo'),
  combo: msg('Combo', 'The damage that a combo adds to a cast'),
  overcharge: msg('Overcharge'),
  blocked: msg('Blocked', 'The damage that block stops'),
};

const SPOKEN_PARTS: Readonly<Record<Part['name'], Message<{ amount: number }>>> = {
  base: msg('{amount, number} is base damage.'),
  combo: msg('The combo adds {amount, number}.'),
  overcharge: msg('Overcharge adds {amount, number}.'),
  blocked: msg('Block stops {amount, number}.'),
};

/** The sum, for a screen reader. The summary of the move tells the rest. */
export function finisherInWords({ combos, parts, total }: Finisher): string {
  if (parts.length === 0) return '';
  const names = formatList(combos.map(({ name }) => t(name)));
  return joinSentences([
    t('{combos}: {total, number} damage in all.', { combos: names, total }),
    ...parts.map(({ name, amount }) => t(SPOKEN_PARTS[name], { amount: Math.abs(amount) })),
  ]);
}

/** Who took how much of the total, unless it all went to one enemy. */
export function sharesOf({ owner, targets, hits }: Finisher): Popup[] {
  if (owner === HERO && targets.length === 1) return [];
  return targets.flatMap((id) => {
    const share = damageOf(hitsOn(hits, id));
    return share > 0 ? { at: bodyOf(id), tone: 'hit', text: minus(share) } : [];
  });
}
