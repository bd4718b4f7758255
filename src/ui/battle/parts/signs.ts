/** Deeds and conditions as icons with numbers, for places too small for words. */
import { CONTENT } from '../../../content/battle';
import { columnName } from '../../../content/text/entries';
import type { Effect, Pool } from '../../../rules/combat/definitions';
import type { Intent } from '../../../rules/combat/intents';
import type { CastPreview, Range } from '../../../rules/combat/preview';
import { entry } from '../../../rules/combat/rulebook';
import type { Combatant, Enemy } from '../../../rules/combat/state';

export interface Sign {
  readonly icon: string;
  readonly value?: string | number;
  readonly pool?: Pool;
}

export const shortRange = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least}–${most}`;

function signOf(effect: Effect): Sign {
  const icon = effect.type === 'status' ? effect.status : effect.type;
  return 'amount' in effect ? { icon, value: effect.amount } : { icon };
}

export function intentSigns({ stunned, hits, damage, effects, columns, pool }: Intent): Sign[] {
  if (stunned) return [{ icon: 'stun' }];
  const alike = hits.length > 1 && hits.every((hit) => hit === hits[0]);
  const signs = effects.map((effect): Sign => {
    if (effect.type === 'lock') return { icon: 'lock', value: columns.map(columnName).join(' ') };
    return effect.type === 'steal' ? { ...signOf(effect), pool } : signOf(effect);
  });
  if (hits.length === 0) return signs.length > 0 ? signs : [{ icon: 'prepare' }];
  return [{ icon: 'damage', value: alike ? `${hits[0]}×${hits.length}` : damage }, ...signs];
}

/** The damage is the cast's real total, with combos and weaknesses counted. */
export function castSigns({ ability, damage }: CastPreview): Sign[] {
  const others = ability.effects.filter(({ type }) => type !== 'damage').map(signOf);
  return damage.most > 0 ? [{ icon: 'damage', value: shortRange(damage) }, ...others] : others;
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
