/**
 * A page that closes takes its open transactions with it, and a hidden one may be closed without
 * warning. So it copies its unsaved changes to localStorage, which is synchronous, for the next page.
 */
import type { Change } from './changes';
import { check, checkFormat, FORMAT, uniqueId } from './format';
import { changeSchema } from './schemas';

const UNSAVED_KEY = /^gemmatch:unsaved:(\d+):/;

/** Each page has a key of its own. */
export const newUnsavedKey = (): string => `gemmatch:unsaved:${FORMAT}:${uniqueId()}`;

/** Replaces what was under the key. */
export function leaveUnsaved(ownKey: string, changes: readonly object[]): void {
  try {
    localStorage.removeItem(ownKey);
    if (changes.length > 0) localStorage.setItem(ownKey, JSON.stringify(changes));
  } catch {
    // Blocked or full. The transaction under way may still get through.
  }
}

function takeFrom(key: string, format: number): Change[] {
  let written: unknown;
  try {
    written = JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    // The database still holds a whole, earlier game.
  }
  const { type, value } = checkFormat(format, written);
  if (type !== 'newer') localStorage.removeItem(key);
  if (!Array.isArray(value)) return [];
  return value.flatMap((change) => (check(changeSchema, change).value as Change | undefined) ?? []);
}

/** Reads and removes what other pages have left. */
export function takeUnsaved(ownKey: string): Change[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at));
    return keys.flatMap((key) => {
      const format = key?.match(UNSAVED_KEY)?.[1];
      return key && format && key !== ownKey ? takeFrom(key, Number(format)) : [];
    });
  } catch {
    // Blocked, so no page can have left any.
    return [];
  }
}
