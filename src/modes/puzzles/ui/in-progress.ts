import type { Game } from '../../../engine/game';
import { checkSave, readSave, readShared } from '../../../platform/storage/format';
import type { Store } from '../../../platform/storage/store';
import { puzzleIn } from '../progress';

export interface Begun {
  readonly name: string;
  readonly game: Game;
}

/** The puzzles that have been begun and have not ended, the latest first. This claims no slot. */
export async function puzzlesInProgress(store: Store): Promise<Begun[]> {
  const { records } = await store.read(['puzzle', 'parkedPuzzles']);
  const parked = readShared((key) => records.get(key), 'parkedPuzzles').value ?? {};
  const readings = await Promise.all([
    readSave(records.get('puzzle'), 'puzzle'),
    ...Object.values(parked)
      .reverse()
      .map((save) => checkSave(save, 'puzzle')),
  ]);
  return readings.flatMap(({ value: save }) => {
    const name = save && puzzleIn(save.game)?.name;
    const isBegun = save?.game.outcome === null && (save.game.moves > 0 || !save.origin.ranked);
    return name && isBegun ? [{ name, game: save.game }] : [];
  });
}
