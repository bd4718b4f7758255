/**
 * A page that closes takes its open transactions with it. So it leaves its unstored changes in
 * localStorage, which answers at once, and the next page stores them.
 */
import { applyChanges, type Change } from './changes';
import { FORMAT, uniqueName } from './records';
import { loadSchemas, validated } from './validation';

const PREFIX = `gemmatch:unsaved:${FORMAT}:`;

export interface Rescue {
  /** Leaves these changes in place of any that this page left before. */
  leave(changes: readonly Change[]): void;
  /** Takes what other pages have left. */
  collect(): Promise<Change[]>;
}

/** A save is checked in full when it is opened. The rest must not spoil a sound record now. */
function isSound(change: Change): boolean {
  switch (change.type) {
    case 'save':
      return (
        'type' in change.basis && (change.gain === null || !!validated('profile', change.gain))
      );
    case 'gain':
    case 'profile':
      return !!validated('profile', change.profile);
    case 'settings':
      return !!validated('settings', change.settings);
    default:
      return change.type === 'lastSlot';
  }
}

function parseNote(text: string): Change[] {
  const changes = (JSON.parse(text) as Change[]).filter(isSound);
  // A dry run: a change that throws would otherwise block every write behind it.
  applyChanges(() => undefined, changes);
  return changes.map((change) => (change.type === 'save' ? { ...change, rescued: true } : change));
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
          await loadSchemas();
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
