import { MODES } from '../../modes/registry';
import type { Finding, RecordName, StorageFault } from '../../storage/contract';

export function describeFault(fault: StorageFault): string {
  const cause = fault === 'full' ? 'Storage is full' : 'Storage is unavailable';
  return `${cause}, so progress is not being saved. You can play on.`;
}

function nounFor(record: RecordName): string {
  if (record === 'profile') return 'record of statistics';
  if (record === 'settings' || record === 'lastSlot') return 'record of settings';
  return record === 'challenge' ? 'challenge' : `${MODES[record].name} game`;
}

export function describeFinding({ type, record }: Finding): string {
  const noun = nounFor(record);
  switch (type) {
    case 'damaged':
      return `Your saved ${noun} was damaged. It is set aside, and a new one takes its place.`;
    case 'history':
      return `The earlier moves of your ${noun} cannot be read. You can play on, but not replay it.`;
    case 'recovered':
      return `Storage is back, holding a longer ${noun} than this one. That game has been kept.`;
    case 'newer':
      return 'Some saves come from a newer version of GemMatch, and are left untouched. Update to use them.';
  }
}
