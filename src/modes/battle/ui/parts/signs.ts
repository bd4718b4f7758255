/** Actions and conditions as icons with numbers, for places too small for words. */
import { msg } from '../../../../engine/message';
import { formatList, formatNumber } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { affinitiesMet, type Affinity } from '../../affinities';
import { CONTENT } from '../../content';
import { landingText } from '../../text/intents';
import { columnName } from '../../text/names';
import { boardEffectsOf, mayGrow } from '../../text/preview';
import type { Intent } from '../../rules/intents';
import type { Effect, Pool } from '../../rules/language';
import type { CastPreview, Harm, Range } from '../../rules/preview';
import { entry } from '../../rules/rulebook';
import { HERO, type Combatant, type Enemy } from '../../rules/state';
import { activeTraitsOf, countOf, type Count } from '../../view';

export interface Sign {
  readonly icon: string;
  readonly value?: string | number;
  /** The icons that say a weakness has raised the `value`, or a resistance lowered it. */
  readonly arrows?: readonly string[];
  /** What block stops, besides the `value` that lands. */
  readonly blocked?: string | number;
  readonly pool?: Pool;
  /** It works against the hero, on a card where all else is in their favour. */
  readonly backfires?: boolean;
}

/** How much a sign may spell out. */
export type Room = 'ample' | 'some' | 'least';

function rangeValue({ least, most }: Range, room: Room): string | number {
  if (least === most) return least;
  return room === 'ample'
    ? t('{least, number} to {most, number}', { least, most })
    : t('{least, number}–{most, number}', { least, most });
}

const LOCKS = {
  ample: msg('{count, plural, one {Locks column {columns}} other {Locks columns {columns}}}'),
  some: msg('{count, plural, one {column {columns}} other {columns {columns}}}'),
};

function lockValue(columns: readonly number[], room: Room): string {
  const names = columns.map(columnName);
  if (room === 'least') return names.join(' ');
  return t(LOCKS[room], { count: names.length, columns: formatList(names) });
}

function statusSign(icon: string, stacks: number): Sign {
  return entry(CONTENT.statuses, icon).single ? { icon } : { icon, value: stacks };
}

function signOf(effect: Effect): Sign {
  if (effect.type === 'status') return statusSign(effect.status, effect.amount);
  const icon = effect.type;
  return 'amount' in effect ? { icon, value: effect.amount } : { icon };
}

export function intentSigns(intent: Intent, room: Room = 'ample'): Sign[] {
  const { foiled, hits, blocked, effects, columns, pool } = intent;
  const signs = effects.map((effect): Sign => {
    if (effect.type === 'lock') return { icon: 'lock', value: lockValue(columns, room) };
    return effect.type === 'steal' ? { ...signOf(effect), pool } : signOf(effect);
  });
  if (foiled) return [{ icon: foiled === 'stunned' ? 'stun' : 'lethal' }, ...signs];
  if (hits.length === 0) return signs.length > 0 ? signs : [{ icon: 'prepare' }];
  return [{ icon: 'damage', value: landingText(intent), blocked }, ...signs];
}

/** A plus says that gems may add to it. */
export function harmSign({ damage, blocked }: Harm, isLeast: boolean, room: Room): Sign {
  return {
    icon: 'damage',
    value: isLeast ? t('{least, number}+', { least: damage.least }) : rangeValue(damage, room),
    blocked: blocked.most > 0 ? rangeValue(blocked, 'least') : undefined,
  };
}

const BACKFIRES = {
  hero: { counted: msg('{amount, number} on you'), single: msg('on you', 'After a status’s icon') },
  foe: { counted: msg('{amount, number} on foe'), single: msg('on foe', 'After a status’s icon') },
};

/** A bare status is a help to the hero or a harm to an enemy. Any other says who gets it. */
function castStatusSign({ status, amount, on }: CastPreview['statuses'][number]): Sign {
  const sign = statusSign(status, amount);
  const { helps = false } = entry(CONTENT.statuses, status);
  if (on.every(({ id }) => (id === HERO) === helps)) return sign;
  const { counted, single } = BACKFIRES[helps ? 'foe' : 'hero'];
  const value = sign.value === undefined ? t(single) : t(counted, { amount });
  return { ...sign, value, backfires: true };
}

export const arrowOf = ({ change }: Affinity): string => (change > 0 ? 'weakness' : 'resistance');

export function castSigns(preview: CastPreview, room: Room = 'ample'): Sign[] {
  const { ability, damage, blocked, block, statuses } = preview;
  const arrows = affinitiesMet(preview).map(arrowOf);
  return [
    ...(damage.most + blocked.most > 0
      ? [{ ...harmSign(preview, mayGrow(preview), room), arrows }]
      : []),
    ...(block > 0 ? [{ icon: 'block', value: block }] : []),
    ...statuses.map(castStatusSign),
    ...boardEffectsOf(ability).map(signOf),
  ];
}

export const statusSigns = ({ statuses }: Combatant): Sign[] =>
  statuses.map(({ id, stacks }) => statusSign(id, stacks));

export const printValue = (value: string | number): string =>
  typeof value === 'number' ? formatNumber(value) : value;

export const shortCount = (count: Count): string =>
  'left' in count ? t('×{left, number}', count) : t('{done, number}/{every, number}', count);

/** Each with its count, or the damage that would break its chant. */
export function traitSigns(enemy: Enemy, { breaksAfter }: Intent): Sign[] {
  return activeTraitsOf(enemy).flatMap((trait): Sign[] => {
    const { id: icon, triggers } = trait;
    if (triggers.some((trigger) => trigger.if?.measure === 'shaken')) {
      return breaksAfter === null ? [] : [{ icon, value: breaksAfter }];
    }
    const count = countOf(enemy, trait);
    return [count ? { icon, value: shortCount(count) } : { icon }];
  });
}
