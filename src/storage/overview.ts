/** The vault's snapshot: what the screens see of storage, and who is told when it changes. */
import { EMPTY_PROFILE } from '../progress/profile';
import { DEFAULT_SETTINGS } from '../progress/settings';
import { SLOTS, type Finding, type RecordName, type Vault, type VaultSnapshot } from './contract';
import { isNewer, recordOf, unwrap, type Records } from './records';
import type { SharedRecords } from './schemas';
import { validated } from './validation';

export const RECORD_NAMES: readonly RecordName[] = ['profile', 'settings', 'lastSlot', ...SLOTS];

export interface Overview extends Pick<Vault, 'getSnapshot' | 'subscribe'> {
  update(fields: Partial<VaultSnapshot>): void;
  report(finding: Finding): void;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function createOverview(): Overview {
  const listeners = new Set<() => void>();
  let snapshot: VaultSnapshot = {
    profile: EMPTY_PROFILE,
    settings: DEFAULT_SETTINGS,
    lastSlot: null,
    sessionBestChain: 0,
    sessionUnlocked: [],
    fault: null,
    findings: [],
  };

  /** A field that is equal keeps its identity, so that nothing redraws for it. */
  function update(fields: Partial<VaultSnapshot>): void {
    const changed = Object.entries(fields).filter(
      ([name, value]) => !isSame(value, snapshot[name as keyof VaultSnapshot]),
    );
    if (changed.length === 0) return;
    snapshot = { ...snapshot, ...Object.fromEntries(changed) };
    for (const listener of [...listeners]) listener();
  }

  return {
    update,
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return { unsubscribe: () => listeners.delete(listener) };
    },
    report(finding) {
      if (snapshot.findings.some((other) => isSame(other, finding))) return;
      update({ findings: [...snapshot.findings, finding] });
    },
  };
}

/** The records that all tabs share, with a default in place of any that cannot be read. */
export function readShared(records: Records): { shared: SharedRecords; findings: Finding[] } {
  const findings: Finding[] = RECORD_NAMES.filter((name) => isNewer(records(name))).map(
    (record) => ({ type: 'newer', record }),
  );
  function read<Name extends keyof SharedRecords>(
    name: Name,
    fallback: SharedRecords[Name],
  ): SharedRecords[Name] {
    const record = recordOf(records, name);
    const value = validated(name, unwrap(record));
    if (record !== undefined && value === undefined)
      findings.push({ type: 'damaged', record: name });
    return value ?? fallback;
  }
  const shared = {
    profile: read('profile', EMPTY_PROFILE),
    settings: read('settings', DEFAULT_SETTINGS),
    lastSlot: validated('lastSlot', unwrap(records('lastSlot'))) ?? null,
  };
  return { shared, findings };
}
