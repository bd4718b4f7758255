/** A handle on a slot that this tab has opened. It turns each edit of the game there into a change. */
import type { Day } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import type { Journal, Origin } from '../../engine/journal';
import { modeOf } from '../modes';
import { earningsOf, earningsOfLeaving, isRanked } from '../profile/earnings';
import { pastGameOf } from '../profile/past-games';
import type { Profile } from '../profile/profile';
import type { PastGameRecord, Precondition, SaveChange } from './changes';
import { finishMove } from './finish';
import { checkSave, chunkKey, chunkKeys, readChunks, readSave, readShared } from './format';
import { revisionOf, secondKey, uniqueId } from './format';
import { isWorthParking, parkingIn, parkingKey } from './parking';
import { createJournal, newSave, type Chunk, type Edit, type Save } from './saved-game';
import type { Slot } from './slots';
import type { Snapshots } from './snapshot';
import type { Writer } from './writer';

/** The methods that return a promise may reject with a DownloadError. */
export interface SlotHandle {
  /**
   * The slot's game, or the one under another key, with any move that was left in it finished. Null
   * if there is none that can be read.
   */
  resume(key?: string): Promise<Journal | null>;
  /** Finishes the move that its game was left in, if any. */
  finish(): Promise<void>;
  begin(game: Game, origin: Origin): Journal;
  /** Ends its game unfinished, with no other in its place. */
  abandon(): void;
  /** Brings back the attempt with this setup, if one is parked. */
  unpark(setup: string): Promise<Journal | null>;
  /** Keeps one of the slot's two games, and ends the other as a new game would. */
  choose(kept: 'stored' | 'second'): Promise<Journal | null>;
  /** Whether the change came from this handle. */
  wrote(change: SaveChange): boolean;
  /** From now on its journals store and earn nothing. */
  close(): void;
}

type Extras = Partial<Pick<SaveChange, 'chunks' | 'gain' | 'listings' | 'parking' | 'dropsSecond'>>;

/** `profile` is as it was before the game's end went into it, unless the save is `recorded`. */
export function pastGameRecordOf(save: Save, profile: Profile, today: Day): PastGameRecord {
  const { id, game, origin, recorded } = save;
  const isChallenge = origin.challenge !== undefined;
  const wasRecordedEarlier = recorded && !save.listed;
  const scored = profile.recent[game.mode]?.findLast(({ score }) => score === game.score);
  const entry = wasRecordedEarlier
    ? pastGameOf(game, { id, isChallenge, day: scored?.day ?? today, ranked: origin.ranked })
    : pastGameOf(game, { id, isChallenge, day: today, ranked: isRanked(profile, game, origin) });
  return { entry, save: entry.run ? null : save };
}

/** A mode that has a page listing its games shows the results there instead. */
const belongsInList = ({ game }: Save): boolean => game.moves > 0 && !modeOf(game.mode).listPage;

export function createSlotHandle(
  slot: Slot,
  writer: Writer,
  { getSnapshot, update, report }: Snapshots,
  today: () => Day,
): SlotHandle {
  const id = uniqueId();
  let writes = 0;
  let precondition: Precondition = { type: 'unread' };
  let current: Save | null = null;
  let journal: Journal | null = null;
  let isClosed = false;

  function write(save: Save, extras: Extras): void {
    if (isClosed) return;
    const revision = `${id}.${++writes}`;
    const change: SaveChange = {
      type: 'save',
      slot,
      basis: precondition,
      revision,
      save,
      chunks: {},
      gain: null,
      ...extras,
    };
    precondition = { type: 'read', revision };
    current = save;
    writer.add([change]);
  }

  function saveEdit({ save: edited, filled, played }: Edit): void {
    if (isClosed || edited.id !== current?.id) return;
    const isUnderWay = current.pending !== null || current.finishing;
    const day = (isUnderWay && current.day) || today();
    const save = { ...edited, day };
    const chunks = filled ? { [chunkKey(save.id, save.chunks - 1)]: filled } : {};
    if (!played) return write(save, { chunks });

    const { profile, sessionBestChain, sessionUnlocked } = getSnapshot();
    const earned = earningsOf(profile, played, day);
    const finished =
      played.ends && belongsInList(save) ? [pastGameRecordOf(save, profile, day)] : [];
    write(save, { chunks, gain: earned, listings: finished });
    update({
      sessionBestChain: Math.max(sessionBestChain, earned.bestChain),
      sessionUnlocked: [...sessionUnlocked, ...Object.keys(earned.unlocked)],
    });
  }

  /** What to store about a game that `next` replaces: its score and its result, or the game to park. */
  function closeOut(save: Save | null, next: Save): Extras {
    if (parkingIn(slot)) {
      const parked = save && { [parkingKey(save)]: isWorthParking(save) ? save : null };
      return { parking: { ...parked, [parkingKey(next)]: null } };
    }
    if (!save || save.listed || !belongsInList(save)) return {};
    const { profile } = getSnapshot();
    return {
      gain: save.recorded ? null : earningsOfLeaving(profile, save.game, save.origin, today()),
      listings: [pastGameRecordOf(save, profile, today())],
    };
  }

  function switchTo(next: Save, outgoing = current, extras: Extras = {}): Journal {
    write(next, { ...closeOut(outgoing, next), ...extras });
    return (journal = createJournal(next, saveEdit, loadChunks));
  }

  async function loadChunks(save: Save): Promise<(Chunk | null)[]> {
    const held = writer.view();
    const unread = chunkKeys(save).filter((key) => held(key) === undefined);
    const isRead = unread.length === 0 || (await writer.sync(unread));
    const chunks = await readChunks(writer.view(), save);
    if (isRead && chunks.includes(null)) report({ type: 'history', record: slot });
    return chunks;
  }

  async function finish(): Promise<void> {
    if (journal) await finishMove(journal);
  }

  return {
    finish,
    async resume(key = slot) {
      const record = writer.view()(key);
      if (record === undefined && !writer.hasRead(key)) return null;
      const { type, value: save = null } = await readSave(record, slot);
      if (type === 'newer') writer.markNewer(key);
      if (type === 'damaged') report({ type, record: slot });
      precondition = { type: type === 'damaged' ? type : 'read', revision: revisionOf(record) };
      current = save;
      journal = save && !save.abandoned ? createJournal(save, saveEdit, loadChunks) : null;
      await finish();
      return journal;
    },
    begin: (game, origin) => switchTo(newSave(uniqueId(), game, origin)),
    abandon() {
      const ended = { recorded: true, listed: true, abandoned: true, day: today() };
      if (current) switchTo({ ...current, ...ended });
      journal = null;
    },
    async unpark(setup) {
      const parked = readShared(writer.view(), 'parkedPuzzles').value?.[setup];
      const save = parked === undefined ? null : (await checkSave(parked, slot)).value;
      return save ? switchTo(save) : null;
    },
    async choose(kept) {
      const { value: second = null } = await readSave(writer.view()(secondKey(slot)), slot);
      const [staying, leaving] = kept === 'second' ? [second, current] : [current, second];
      return staying && switchTo(staying, leaving, { dropsSecond: true });
    },
    wrote: ({ revision }) => revision.startsWith(`${id}.`),
    close() {
      isClosed = true;
    },
  };
}
