/** Whether the game that was last played is old news, so that the bare address opens Today. */
import type { Day } from '../engine/calendar';
import { hasPlayToLose } from '../engine/journal';
import { definitionOf } from '../kit/define-mode';
import { readSave } from '../platform/storage/format';
import type { Slot } from '../platform/storage/slots';
import type { Store } from '../platform/storage/store';

/** It claims no slot, so a result that is still open in another tab asks no question. */
export async function isSpent(slot: Slot, store: Store, today: Day): Promise<boolean> {
  const { inProgress, profile } = store.getSnapshot();
  if (inProgress[slot]?.moves) return false;
  const { records } = await store.read([slot]);
  const { value: save } = await readSave(records.get(slot), slot);
  if (!save) return false;

  const { mode, score, outcome } = save.game;
  if (outcome === null && !save.abandoned) {
    const day = definitionOf(mode).gameOfTheDay?.dayOf(save);
    return !hasPlayToLose(save) && !!day && day < today;
  }
  // A save of format 1 has no day, but its score may be among the recent ones, which do.
  const endedOn = save.day ?? profile.recent[mode]?.findLast((each) => each.score === score)?.day;
  return endedOn === undefined || endedOn < today;
}
