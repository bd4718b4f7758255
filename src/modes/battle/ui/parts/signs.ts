/** Actions and conditions as icons with numbers, for places too small for words. */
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
  /** What block stops, besides the `value` that lands. */
  readonly blocked?: string | number;
  readonly pool?: Pool;
  /** It works against the hero, on a card where all else is in their favour. */
  readonly backfires?: boolean;
}

const shortRange = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least}–${most}`;

function statusSign(icon: string, stacks: number): Sign {
  return entry(CONTENT.statuses, icon).single ? { icon } : { icon, value: stacks };
}

function signOf(effect: Effect): Sign {
  if (effect.type === 'status') return statusSign(effect.status, effect.amount);
  const icon = effect.type;
  return 'amount' in effect ? { icon, value: effect.amount } : { icon };
}

export function intentSigns(intent: Intent): Sign[] {
  const { foiled, hits, blocked, effects, columns, pool } = intent;
  const signs = effects.map((effect): Sign => {
    if (effect.type === 'lock') return { icon: 'lock', value: columns.map(columnName).join(' ') };
    return effect.type === 'steal' ? { ...signOf(effect), pool } : signOf(effect);
  });
  if (foiled) return [{ icon: foiled === 'stunned' ? 'stun' : 'lethal' }, ...signs];
  if (hits.length === 0) return signs.length > 0 ? signs : [{ icon: 'prepare' }];
  return [{ icon: 'damage', value: landingText(intent), blocked }, ...signs];
}

/** A plus says that gems may add to it. */
export function harmSign({ damage, blocked }: Harm, isLeast: boolean): Sign {
  return {
    icon: 'damage',
    value: shortRange(damage) + (isLeast ? '+' : ''),
    blocked: blocked.most > 0 ? shortRange(blocked) : undefined,
  };
}

/** A bare status is a help to the hero or a harm to an enemy. Any other says who gets it. */
function castStatusSign({ status, amount, on }: CastPreview['statuses'][number]): Sign {
  const sign = statusSign(status, amount);
  const { helps = false } = entry(CONTENT.statuses, status);
  if (on.every(({ id }) => (id === HERO) === helps)) return sign;
  const value = `${sign.value ?? ''} on ${helps ? 'foe' : 'you'}`.trim();
  return { ...sign, value, backfires: true };
}

export function castSigns(preview: CastPreview): Sign[] {
  const { ability, damage, blocked, block, statuses } = preview;
  return [
    ...(damage.most + blocked.most > 0 ? [harmSign(preview, mayGrow(preview))] : []),
    ...(block > 0 ? [{ icon: 'block', value: block }] : []),
    ...statuses.map(castStatusSign),
    ...boardEffectsOf(ability).map(signOf),
  ];
}

export const statusSigns = ({ statuses }: Combatant): Sign[] =>
  statuses.map(({ id, stacks }) => statusSign(id, stacks));

export const shortCount = (count: Count): string =>
  'left' in count ? `×${count.left}` : `${count.done}/${count.every}`;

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
