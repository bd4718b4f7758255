import type { StateValue } from 'xstate';

/** A chart's state as one name, dotted when nested: `resolving.falling`. */
export function stateName(value: StateValue): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([parent, child]) => (child ? `${parent}.${stateName(child)}` : parent))
    .join(' ');
}
