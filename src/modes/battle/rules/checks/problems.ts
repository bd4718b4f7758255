/** A problem is a phrase that follows the name of an entry, such as `has no moves`. */
import { quote } from '../../../../engine/input-error';
import type { Content, Named } from '../definitions';

export const problemIf = (isWrong: unknown, problem: string): string[] =>
  isWrong ? [problem] : [];

export const about = (subject: string, problems: readonly string[]): string[] =>
  problems.map((problem) => `${subject} ${problem}.`);

/** For a part of an entry, such as a move or a kit. */
export const within = (part: string, problems: readonly string[]): string[] =>
  problems.map((problem) => `has ${part}, which ${problem}`);

export function unknownIds(
  noun: string,
  entries: readonly { readonly id: string }[],
  ids: readonly string[],
): string[] {
  return ids
    .filter((id) => !entries.some((entry) => entry.id === id))
    .map((id) => `names an unknown ${noun}, ${quote(id)}`);
}

/** The effects whose amount is a change, and so may be a loss. */
const SIGNED: readonly unknown[] = ['add', 'raise', 'gold', 'maxHealth'];

/** Saves and replays hold integers only, so every number in the content must be one. */
export function badNumbers(value: unknown, isSigned = false): string[] {
  if (typeof value === 'number') {
    if (!Number.isInteger(value)) return [`has ${value}, not a whole number`];
    return problemIf(value < 0 && !isSigned, `has ${value} where only 0 or more makes sense`);
  }
  if (typeof value !== 'object' || value === null) return [];
  const isChange = 'type' in value && SIGNED.includes(value.type);
  return Object.values(value).flatMap((each) => badNumbers(each, isChange));
}

export function checkEach<Entry extends Named>(
  content: Content,
  noun: string,
  entries: readonly Entry[],
  problemsOf: (content: Content, entry: Entry) => string[],
): string[] {
  return entries.flatMap((entry) =>
    about(`${noun} ${entry.name}`, [...badNumbers(entry), ...problemsOf(content, entry)]),
  );
}
