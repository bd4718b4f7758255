/** Deeds and conditions as icons with numbers, for places too small for words. */
import { CONTENT } from '../../../content/battle';
import { columnName, landingText } from '../../../content/text/entries';
import { boardEffectsOf } from '../../../content/text/preview';
import type { Effect, Pool } from '../../../rules/combat/definitions';
import type { Intent } from '../../../rules/combat/intents';
import type { CastPreview, Harm, Range } from '../../../rules/combat/preview';
import { entry } from '../../../rules/combat/rulebook';
import type { Combatant, Enemy } from '../../../rules/combat/state';

export interface Sign {
  readonly icon: string;
  readonly value?: string | number;
  /** What block stops, besides the `value` that lands. */
  readonly blocked?: string;
  readonly pool?: Pool;
}

const shortRange = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least}–${most}`;

function signOf(effect: Effect): Sign {
  const icon = effect.type === 'status' ? effect.status : effect.type;
  return 'amount' in effect ? { icon, value: effect.amount } : { icon };
}

export function intentSigns(intent: Intent): Sign[] {
  const { foiled, hits, blocked, effects, columns, pool } = intent;
  if (foiled) return [{ icon: foiled === 'stunned' ? 'stun' : 'lethal' }];
  const signs = effects.map((effect): Sign => {
    if (effect.type === 'lock') return { icon: 'lock', value: columns.map(columnName).join(' ') };
    return effect.type === 'steal' ? { ...signOf(effect), pool } : signOf(effect);
  });
  if (hits.length === 0) return signs.length > 0 ? signs : [{ icon: 'prepare' }];
  const stopped = blocked > 0 ? `${blocked}` : undefined;
  return [{ icon: 'damage', value: landingText(intent), blocked: stopped }, ...signs];
}

/** A plus says that new gems may add to it. */
export function harmSign({ damage, blocked }: Harm, refills: boolean): Sign {
  return {
    icon: 'damage',
    value: shortRange(damage) + (refills ? '+' : ''),
    blocked: blocked.most > 0 ? shortRange(blocked) : undefined,
  };
}

export function castSigns(preview: CastPreview): Sign[] {
  const { ability, damage, blocked, block, statuses, refills } = preview;
  return [
    ...(damage.most + blocked.most > 0 ? [harmSign(preview, refills)] : []),
    ...(block > 0 ? [{ icon: 'block', value: block }] : []),
    ...statuses.map(({ status, amount }) => ({ icon: status, value: amount })),
    ...boardEffectsOf(ability).map(signOf),
  ];
}

export const statusSigns = ({ statuses }: Combatant): Sign[] =>
  statuses.map(({ id, stacks }) => ({ icon: id, value: stacks }));

/** What stands in the player's way just now. Weaknesses show in the cast preview instead. */
export function traitSigns({ kind, armoured }: Enemy, { breaksAfter }: Intent): Sign[] {
  return entry(CONTENT.enemies, kind).traits.flatMap((trait): Sign[] => {
    const icon = trait.type;
    if (icon === 'thorns') return [{ icon, value: trait.amount }];
    if (icon === 'chants') return breaksAfter === null ? [] : [{ icon, value: breaksAfter }];
    return icon === 'guards' || (icon === 'armour' && armoured) ? [{ icon }] : [];
  });
}
