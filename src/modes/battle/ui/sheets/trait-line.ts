import { traitText } from '../../content/text/entries';
import type { Listener } from '../../rules/definitions';
import type { Line } from './line';

/** A weakness or a resistance is pictured by its damage type, which ends its id. */
export function traitLine(trait: Listener): Line {
  return { icon: trait.id.replace(/^(weak-to|resists)-/, ''), ...traitText(trait) };
}
