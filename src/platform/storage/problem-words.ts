import type { Gap } from './backup';
import { parkingIn, parkingSlot } from './parking';
import { wordsForSlot } from './slots';
import type { RecordName, StorageFault, StorageWarning } from './store';

export function describeFault(fault: StorageFault): string {
  const cause = fault === 'full' ? 'Storage is full' : 'Storage is unavailable';
  return `${cause}, so progress is not being saved. You can play on.`;
}

function nounFor(record: RecordName): string {
  if (record === 'profile') return 'record of statistics';
  if (record === 'dailyResults') return 'record of daily results';
  if (record === 'parkedPuzzles')
    return parkingIn(parkingSlot())?.noun ?? 'list of games in progress';
  if (record === 'pastGames') return 'list of recent games';
  if (record === 'settings' || record === 'lastSlot') return 'record of settings';
  return wordsForSlot(record).noun;
}

export function describeWarning({ type, record }: StorageWarning): string {
  const noun = nounFor(record);
  switch (type) {
    case 'damaged':
      return `Your saved ${noun} was damaged. It is set aside, and a new one takes its place.`;
    case 'history':
      return `The earlier moves of your ${noun} cannot be read. You can play on, but not replay it.`;
    case 'unstorable':
      return `A change to your ${noun} could not be stored, and is set aside. Saving goes on.`;
    case 'newer':
      return 'Some saves come from a newer version of GemMatch, and are left untouched. Update the game: until then, nothing is saved in their place.';
  }
}

export function describeGap(gap: Gap): string {
  switch (gap.type) {
    case 'storage':
      return 'Storage cannot be read, so the file holds only what this page has in memory.';
    case 'record':
      return `Your ${nounFor(gap.record)} cannot be read, so the file will not restore it.`;
    case 'second':
      return `You have a second ${nounFor(gap.record)}, played while storage was down. The file will not restore it: open that mode and choose first.`;
    case 'history':
      return `The file lacks some moves of your ${nounFor(gap.record)}.`;
  }
}
