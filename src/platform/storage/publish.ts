/** Shows the screens what the writer holds, and repairs a shared record that is damaged. */
import { EMPTY_PROFILE, hasDatedResults } from '../profile/profile';
import { DEFAULT_SETTINGS } from '../profile/settings';
import { PROFILE_KEYS, readProfile, readShared, recordNames } from './format';
import { gamesInProgress } from './in-progress';
import type { Snapshots } from './snapshot';
import type { Writer } from './writer';

export function publish(writer: Writer, { update, report }: Snapshots): void {
  const records = writer.view();
  const settings = readShared(records, 'settings');
  const drafts = readShared(records, 'drafts');
  const { fault } = writer.actor.getSnapshot().context;
  update({
    profile: readProfile(records),
    settings: settings.value ?? DEFAULT_SETTINGS,
    lastSlot: readShared(records, 'lastSlot').value ?? null,
    inProgress: gamesInProgress(records),
    drafts: drafts.value ?? {},
    fault: fault === 'timeout' ? 'unavailable' : fault,
  });
  for (const record of recordNames()) {
    if (writer.newer.has(record)) report({ type: 'newer', record });
  }
  // Any write sets a damaged record aside first, even one that changes nothing.
  // The same write moves the daily results out of a profile of format 1.
  const damaged = PROFILE_KEYS.filter((key) => readShared(records, key).type === 'damaged');
  if (
    damaged.length > 0 ||
    hasDatedResults(readShared(records, 'profile').value ?? EMPTY_PROFILE)
  ) {
    for (const record of damaged) report({ type: 'damaged', record });
    writer.add([{ type: 'gain', profile: EMPTY_PROFILE }]);
  } else if (settings.type === 'damaged') {
    report({ type: 'damaged', record: 'settings' });
    writer.add([{ type: 'settings', settings: {} }]);
  } else if (drafts.type === 'damaged') {
    report({ type: 'damaged', record: 'drafts' });
    writer.add([{ type: 'drafts', drafts: {} }]);
  }
}
