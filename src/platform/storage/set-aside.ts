/** The records that could not be used, and were kept in case they can be repaired. */
import { check, chunkKeys, isAsideKey, peek, secondKey, unwrap } from './format';
import { logSchema } from './schemas';
import { allSlots } from './slots';
import type { Store } from './store';

export async function countSetAside(store: Store): Promise<number> {
  const { records } = await store.read('all');
  return [...records].filter(([key, record]) => isAsideKey(key) && record !== undefined).length;
}

/** Deletes them, with the logs of the games among them. */
export async function clearSetAside(store: Store): Promise<void> {
  const { records } = await store.read('all');
  const dataIn = (key: string): unknown => unwrap(records.get(key)).value;
  const inUse = [...allSlots(), ...allSlots().map(secondKey)].map((key) =>
    peek(records.get(key), 'data', 'id'),
  );
  const keys = [...records.keys()].filter(isAsideKey).flatMap((key) => {
    const { value: save } = check(logSchema, dataIn(key));
    const log = save && !inUse.includes(save.id) ? chunkKeys(save) : [];
    return [key, ...log.filter((chunk) => records.has(chunk))];
  });
  await store.restore([{ type: 'discard', keys }]);
}
