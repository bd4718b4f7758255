/**
 * A page that closes takes its open transactions with it. So it leaves its unstored changes in
 * localStorage, which answers at once, and the next page stores them.
 */
import type { Change } from './changes';
import { FORMAT, uniqueName } from './records';
import { loadSchemas } from './validation';

const PREFIX = `gemmatch:unsaved:${FORMAT}:`;

export interface Rescue {
  /** Leaves these changes in place of any that this page left before. */
  leave(changes: readonly Change[]): void;
  /** Takes what other pages have left. */
  collect(): Promise<Change[]>;
}

export function createRescue(): Rescue {
  const ownKey = PREFIX + uniqueName();
  return {
    leave(changes) {
      try {
        if (changes.length === 0) localStorage.removeItem(ownKey);
        else localStorage.setItem(ownKey, JSON.stringify(changes));
      } catch {
        // Blocked or full. The transaction under way may still get through.
      }
    },
    async collect() {
      const changes: Change[] = [];
      try {
        const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at));
        for (const key of keys.reverse()) {
          if (!key?.startsWith(PREFIX) || key === ownKey) continue;
          const [{ parseNote }] = await Promise.all([import('./rescue-note'), loadSchemas()]);
          const text = localStorage.getItem(key) ?? '[]';
          localStorage.removeItem(key);
          changes.push(...parseNote(text));
        }
      } catch {
        // Blocked, or a note that is not ours. The database still holds a whole, earlier game.
      }
      return changes;
    },
  };
}
