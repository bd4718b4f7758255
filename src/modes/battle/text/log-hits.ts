/** The log's words for a hit: who took what, what block stopped, and the sum behind it. */
import { msg, type Message } from '../../../engine/message';
import {
  formatFacts,
  formatNumber,
  formatSigned,
  joinSentences,
} from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import type { DamagePart, HitEvent } from '../rules/events';
import type { DamageType } from '../rules/language';
import { HERO } from '../rules/state';
import { causeName, whoName } from './names';

type Taken = { amount: number; cause: string };

const YOU_TAKE: Readonly<Record<DamageType, Message<Taken>>> = {
  physical: msg('You take {amount, number} damage from {cause}.'),
  fire: msg('You take {amount, number} fire damage from {cause}.'),
  ice: msg('You take {amount, number} ice damage from {cause}.'),
  lightning: msg('You take {amount, number} lightning damage from {cause}.'),
  poison: msg('You take {amount, number} poison damage from {cause}.'),
  arcane: msg('You take {amount, number} arcane damage from {cause}.'),
};

const ENEMY_TAKES: Readonly<Record<DamageType, Message<Taken & { enemy: string }>>> = {
  physical: msg('{enemy} takes {amount, number} damage from {cause}.'),
  fire: msg('{enemy} takes {amount, number} fire damage from {cause}.'),
  ice: msg('{enemy} takes {amount, number} ice damage from {cause}.'),
  lightning: msg('{enemy} takes {amount, number} lightning damage from {cause}.'),
  poison: msg('{enemy} takes {amount, number} poison damage from {cause}.'),
  arcane: msg('{enemy} takes {amount, number} arcane damage from {cause}.'),
};

/** A move is announced by a line of its own, but a trait is not, so it says whose it is. */
const blowName = ({ source, cause }: HitEvent): string =>
  source && cause.type === 'trait'
    ? t('{enemy}’s {trait}', { enemy: whoName(source), trait: causeName(cause) })
    : causeName(cause);

function takenText(hit: HitEvent): string {
  const { target, cause, damageType } = hit;
  const taken = { amount: hit.amount - hit.blocked, cause: blowName(hit), enemy: whoName(target) };
  switch (cause.type) {
    case 'choice':
      return t('You lose {amount, number} health.', taken);
    case 'fuse':
      return t('You take {amount, number} fire damage from the fuse.', taken);
    case 'gems':
      return t('{enemy} takes {amount, number} arcane damage from purple gems.', taken);
    default:
      return t(target.id === HERO ? YOU_TAKE[damageType] : ENEMY_TAKES[damageType], taken);
  }
}

/** "The sum: Lightning 8, Strength +1, Elemental Burst ×2." */
function sumText(parts: readonly DamagePart[]): string {
  const adds = parts
    .filter(({ type }) => type === 'add')
    .map(({ value, from }, place) => {
      const amount = place === 0 ? formatNumber(value) : formatSigned(value);
      return t(msg('{name} {amount}', 'what added to a hit'), { name: causeName(from), amount });
    });
  const scales = parts
    .filter(({ type }) => type === 'scale')
    .map(({ value, from }) =>
      t('{name} ×{times, number}', { name: causeName(from), times: value / 100 }),
    );
  return t('The sum: {parts}.', { parts: formatFacts([...adds, ...scales]) });
}

/** Of a hit that has landed. One that is still to come has another tense in some languages. */
export const stoppedSentence = (blocked: number): string | false =>
  blocked > 0 && t('Block stops {blocked, number} more.', { blocked });

export function hitLine(hit: HitEvent): string {
  const { parts, blocked } = hit;
  return joinSentences([
    takenText(hit),
    stoppedSentence(blocked),
    parts.length > 1 && sumText(parts),
  ]);
}
