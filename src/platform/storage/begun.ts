/** Reads the games that have been begun and can be gone on with. It claims no slot. */
import { checkSave, readSave, readShared, type ReadResult } from './format';
import { isWorthParking, parkingSlot } from './parking';
import { isInProgress, type Save } from './saved-game';
import { allSlots, type Slot } from './slots';
import type { Store } from './store';

export interface BegunGame {
  readonly slot: Slot;
  readonly save: Save;
}

/** One whose mode cannot be downloaded is left out, like one that is damaged. */
async function ifBegun(slot: Slot, reading: Promise<ReadResult<Save>>): Promise<BegunGame[]> {
  const save = (await reading.catch(() => null))?.value;
  return save && (isInProgress(save) || isWorthParking(save)) ? [{ slot, save }] : [];
}

/** The slots' own games come first, and then those that are parked, from the latest. */
export async function readBegunGames(store: Store, slots = allSlots()): Promise<BegunGame[]> {
  const { records } = await store.read([...slots, 'parkedPuzzles']);
  const { inProgress } = store.getSnapshot();
  const parking = parkingSlot();
  const parked = readShared((key) => records.get(key), 'parkedPuzzles').value ?? {};
  const found = await Promise.all([
    // Checking a save downloads its mode's rules, which one that is over does not need.
    ...slots
      .filter((slot) => slot in inProgress || slot === parking)
      .map((slot) => ifBegun(slot, readSave(records.get(slot), slot))),
    ...Object.values(parked)
      .reverse()
      .map((save) => (parking ? ifBegun(parking, checkSave(save, parking)) : [])),
  ]);
  return found.flat();
}
