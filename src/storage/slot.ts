/** A slot that this tab has opened: it turns the edits of the game played there into changes. */
import { MODES } from '../modes/registry';
import { earningsOf, earningsOfLeaving, isRanked } from '../progress/earnings';
import type { Journal, Origin } from '../progress/journal';
import { pastGameOf } from '../progress/past-games';
import type { Profile } from '../progress/profile';
import type { Day } from '../rules/calendar';
import type { Game } from '../rules/game';
import type { Basis, Listing, SaveChange } from './changes';
import { chunkKey, chunkKeys, readChunks, readSave, revisionOf, uniqueName } from './format';
import { createJournal, newSave, type Chunk, type Edit, type Save, type Slot } from './saved-game';
import type { Snapshots } from './snapshot';
import type { Writer } from './writer';

export interface OpenSlot {
  /** Null if the slot holds no game that can be read. Rejects with a DownloadError. */
  resume(): Promise<Journal | null>;
  begin(game: Game, origin: Origin): Journal;
  wrote(change: SaveChange): boolean;
  /** From now on its journals store and earn nothing. */
  close(): void;
}

/** `profile` is as it was before the game's end went into it, unless the save is `recorded`. */
export function listingOf(save: Save, profile: Profile, today: Day): Listing {
  const { id, game, origin, recorded } = save;
  const isChallenge = origin.challenge !== undefined;
  const wasRecordedEarlier = recorded && !save.listed;
  const scored = profile.recent[game.mode]?.findLast(({ score }) => score === game.score);
  const entry = wasRecordedEarlier
    ? pastGameOf(game, { id, isChallenge, day: scored?.day ?? today, ranked: origin.ranked })
    : pastGameOf(game, { id, isChallenge, day: today, ranked: isRanked(profile, game, origin) });
  return { entry, save: entry.run ? null : save };
}

/** A level or a puzzle shows on its own page instead. */
const belongsInList = ({ game }: Save): boolean => game.moves > 0 && !MODES[game.mode].index;

export function openSlot(
  slot: Slot,
  writer: Writer,
  { getSnapshot, update, report }: Snapshots,
  today: () => Day,
): OpenSlot {
  const name = uniqueName();
  let writes = 0;
  let basis: Basis = { type: 'unread' };
  let current: Save | null = null;
  let isClosed = false;

  function write(save: Save, rest: Pick<SaveChange, 'chunks' | 'gain' | 'listings'>): void {
    const revision = `${name}.${++writes}`;
    const change: SaveChange = { type: 'save', slot, basis, revision, save, ...rest };
    basis = { type: 'read', revision };
    current = save;
    writer.add([change]);
  }

  function keep({ save, filled, played }: Edit): void {
    if (isClosed || save.id !== current?.id) return;
    const chunks = filled ? { [chunkKey(save.id, save.chunks - 1)]: filled } : {};
    if (!played) return write(save, { chunks, gain: null });

    const { profile, sessionBestChain, sessionUnlocked } = getSnapshot();
    const gain = earningsOf(profile, played, today());
    const listings = played.ends && belongsInList(save) ? [listingOf(save, profile, today())] : [];
    write(save, { chunks, gain, listings });
    update({
      sessionBestChain: Math.max(sessionBestChain, gain.bestChain),
      sessionUnlocked: [...sessionUnlocked, ...Object.keys(gain.unlocked)],
    });
  }

  /** What is still owed to the game that a new one replaces. */
  function farewell(save: Save | null): Pick<SaveChange, 'gain' | 'listings'> {
    if (!save || save.listed || !belongsInList(save)) return { gain: null };
    const { profile } = getSnapshot();
    return {
      gain: save.recorded ? null : earningsOfLeaving(profile, save.game, save.origin, today()),
      listings: [listingOf(save, profile, today())],
    };
  }

  async function chunksOf(save: Save): Promise<(Chunk | null)[]> {
    const held = writer.view();
    const unread = chunkKeys(save).filter((key) => held(key) === undefined);
    const isRead = unread.length === 0 || (await writer.sync(unread));
    const chunks = await readChunks(writer.view(), save);
    if (isRead && chunks.includes(null)) report({ type: 'history', record: slot });
    return chunks;
  }

  return {
    async resume() {
      const record = writer.view()(slot);
      if (record === undefined && !writer.hasRead(slot)) return null;
      const { type, value: save = null } = await readSave(record, slot);
      if (type === 'newer') writer.markNewer(slot);
      if (type === 'damaged') report({ type, record: slot });
      basis = { type: type === 'damaged' ? type : 'read', revision: revisionOf(record) };
      current = save;
      return save && createJournal(save, keep, chunksOf);
    },
    begin(game, origin) {
      const save = newSave(uniqueName(), game, origin);
      if (!isClosed) write(save, { chunks: {}, ...farewell(current) });
      return createJournal(save, keep, chunksOf);
    },
    wrote: ({ revision }) => revision.startsWith(`${name}.`),
    close() {
      isClosed = true;
    },
  };
}
