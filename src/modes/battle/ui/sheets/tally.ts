import { counted } from '../../../../engine/words';
import type { Listener } from '../../rules/definitions';
import type { Combatant } from '../../rules/state';
import { countOf } from '../../view';

/** How far the counter of a relic or a trait has got. Null if it has none. */
export function tallyText(bearer: Combatant, listener: Listener): string | null {
  const count = countOf(bearer, listener);
  if (!count) return null;
  return 'left' in count
    ? `${counted(count.left, 'use')} left.`
    : `Count: ${count.done} of ${count.every}.`;
}
