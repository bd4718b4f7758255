/** Reads what a closing page left behind. The schemas must have been loaded. */
import { applyChanges, type Change } from './changes';
import { validated } from './validation';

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

export function parseNote(text: string): Change[] {
  const changes = (JSON.parse(text) as Change[]).filter(isSound);
  // A dry run: a change that throws would otherwise block every write behind it.
  applyChanges(() => undefined, changes);
  return changes.map((change) => (change.type === 'save' ? { ...change, rescued: true } : change));
}
