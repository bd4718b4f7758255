import type { StateValue } from 'xstate';

/** Each state that a chart is in, dotted when nested. A parallel chart is in several. */
export function stateNames(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([parent, child]) =>
    stateNames(child ?? {}).map((name) => `${parent}.${name}`),
  );
}

/** Such as `busy.resolving.falling`. */
export const stateName = (value: StateValue): string => stateNames(value).join(' ');
