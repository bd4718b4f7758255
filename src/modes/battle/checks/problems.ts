import { quote } from '../../../engine/input-error';
import type { Named } from '../rules/definitions';

/**
 * What a check yields: phrases that follow the name of an entry, such as `has no moves`. With
 * `return yield`, a check stops at a problem that leaves nothing more to look at.
 */
export type Problems = Iterable<string>;

export const about = (subject: string, problems: Problems): string[] =>
  Array.from(problems, (problem) => `${subject} ${problem}.`);

/** For a part of an entry, such as a move or a kit. */
export const within = (part: string, problems: Problems): string[] =>
  Array.from(problems, (problem) => `has ${part}, which ${problem}`);

export function* unknownIds(
  noun: string,
  known: readonly Named[],
  ids: Iterable<string>,
): Problems {
  for (const id of ids) {
    if (!known.some((entry) => entry.id === id)) yield `names an unknown ${noun}, ${quote(id)}`;
  }
}

/** The effects whose amount is a change, and so may be a loss. */
const SIGNED: readonly unknown[] = ['add', 'raise', 'gold', 'maxHealth'];

/** Saves and replays hold integers only, so every number in the content must be one. */
export function* badNumbers(value: unknown, isSigned = false): Problems {
  if (typeof value === 'number') {
    if (!Number.isInteger(value)) yield `has ${value}, not a whole number`;
    else if (value < 0 && !isSigned) yield `has ${value} where only 0 or more makes sense`;
  } else if (typeof value === 'object' && value !== null) {
    const isChange = 'type' in value && SIGNED.includes(value.type);
    for (const each of Object.values(value)) yield* badNumbers(each, isChange);
  }
}
