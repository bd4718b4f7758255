/** Reads the list of past games. Only Statistics and backups do. */
import type { Day } from '../../engine/calendar';
import { InputError } from '../../engine/input-error';
import type { GameHistory } from '../../engine/journal';
import { findMode } from '../modes';
import { addPastGame, type PastGame } from '../profile/past-games';
import type { Entries } from './database';
import { chunkKeys, pastKey, peek, readChunks, readSave, readShared, unwrap } from './format';
import { commandsIn, type Save } from './saved-game';
import { pastGameRecordOf } from './slot-handle';
import { allSlots } from './slots';
import type { Store } from './store';

export interface PastGames {
  /** Newest first. */
  readonly games: readonly PastGame[];
  /** False if the stored list could not be read. */
  readonly isComplete: boolean;
}

/** Version 0.1 kept no list, and left each finished game in its slot until the next was dealt. */
async function unlistedSaves(records: Entries): Promise<Save[]> {
  const slots = allSlots().filter((slot) => {
    const { value } = unwrap(records.get(slot));
    return peek(value, 'recorded') && !peek(value, 'listed');
  });
  const results = await Promise.all(slots.map((slot) => readSave(records.get(slot), slot)));
  return results.flatMap(({ value }) => (value && value.game.moves > 0 ? [value] : []));
}

export async function readPastGames(store: Store, today: Day): Promise<PastGames> {
  const { records, newer, isComplete } = await store.read(['pastGames', ...allSlots()]);
  const { profile } = store.getSnapshot();
  const listed = readShared((key) => records.get(key), 'pastGames');
  const unlisted = (await unlistedSaves(records)).map(
    (save) => pastGameRecordOf(save, profile, today).entry,
  );
  const games = [...unlisted, ...(listed.value ?? [])]
    .reduce(addPastGame, [])
    // A later release may have listed a game of a mode that this one lacks.
    .filter(({ mode }) => findMode(mode))
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .reverse();
  return { games, isComplete: isComplete && listed.type !== 'damaged' && !newer.has('pastGames') };
}

/** Rejects with an InputError if the game cannot be read. */
export async function readPastGame(store: Store, id: string): Promise<GameHistory> {
  const { records } = await store.read([pastKey(id), ...allSlots()]);
  const save =
    (await readSave(records.get(pastKey(id)))).value ??
    (await unlistedSaves(records)).find((each) => each.id === id);
  if (!save) throw new InputError({ type: 'pastGameUnreadable' });
  return {
    game: save.game,
    origin: save.origin,
    length: save.length,
    async commands() {
      const { records: log } = await store.read(chunkKeys(save));
      return commandsIn(await readChunks((key) => log.get(key), save), save.tail);
    },
  };
}
