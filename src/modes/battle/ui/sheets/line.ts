import { t } from '../../../../platform/language/t';
import { affinityOf } from '../../affinities';
import { traitText } from '../../text/entries';
import type { Listener } from '../../rules/definitions';
import type { Combatant } from '../../rules/state';
import { countOf } from '../../view';

/** An icon, a name and what it means. */
export interface Line {
  readonly icon: string;
  readonly name: string;
  readonly text: string;
  /** How far its counter has got. */
  readonly tally?: string | null;
  /** Whether it is something just won. */
  readonly isPrize?: boolean;
}

/** A weakness or a resistance is pictured by its damage type. */
export function traitLine(trait: Listener): Line {
  return { icon: affinityOf(trait)?.damageType ?? trait.id, ...traitText(trait) };
}

/** How far the counter of a relic or a trait has got. Null if it has none. */
export function tallyText(bearer: Combatant, listener: Listener): string | null {
  const count = countOf(bearer, listener);
  if (!count) return null;
  return 'left' in count
    ? t('{count, plural, one {# use} other {# uses}} left in this fight.', { count: count.left })
    : t('So far: {done, number} of {every, number}.', count);
}
