/** A tab's place at one slot: it turns the edits of the game played there into changes. */
import type { Deed } from '../progress/earnings';
import type { Profile } from '../progress/profile';
import type { Game } from '../rules/game';
import type { Basis, SaveChange } from './changes';
import type { Finding, Journal, Origin, Slot } from './contract';
import { createJournal } from './journal';
import { lookUp, type Outbox } from './outbox';
import { chunkKey, chunkKeys, recordOf, revisionOf, uniqueName } from './records';
import { unwrapChunks, unwrapSave } from './records';
import { newSave, type Chunk, type Edit, type Save } from './save';

export interface SeatHost {
  readonly outbox: Outbox;
  earn(deed: Deed): Profile;
  report(finding: Finding): void;
}

export interface Seat {
  /** Null if the slot holds no game that can be read. */
  resume(): Promise<Journal | null>;
  begin(game: Game, origin: Origin): Journal;
  wrote(change: SaveChange): boolean;
  /** From now on its journals store and earn nothing. */
  vacate(): void;
}

export function takeSeat(slot: Slot, { outbox, earn, report }: SeatHost): Seat {
  const name = uniqueName();
  let writes = 0;
  let basis: Basis = { type: 'read', revision: null };
  let playing: string | null = null;
  let isVacated = false;

  function keep({ save, filled, deed }: Edit): void {
    if (isVacated || save.id !== playing) return;
    const revision = `${name}.${++writes}`;
    const chunks = filled ? { [chunkKey(save.id, save.chunks - 1)]: filled } : {};
    const change = { type: 'save', slot, basis, revision, save, chunks } as const;
    basis = { type: 'read', revision };
    outbox.add([{ ...change, gain: deed ? earn(deed) : null }]);
  }

  async function chunks(save: Save): Promise<Chunk[] | null> {
    const seen = outbox.view();
    const unread = chunkKeys(save).filter((key) => seen.get(key) === undefined);
    if (unread.length > 0) await outbox.sync(unread);
    const found = await unwrapChunks(lookUp(outbox.view()), save);
    if (found.every((chunk) => chunk !== null)) return found;
    if (outbox.fault() !== 'unavailable') report({ type: 'history', record: slot });
    return null;
  }

  function play(save: Save): Journal {
    playing = save.id;
    return createJournal(save, { keep, chunks });
  }

  return {
    async resume() {
      const record = recordOf(lookUp(outbox.view()), slot);
      basis = { type: 'unread' };
      if (record === undefined && !outbox.knows(slot)) return null;
      // A mode whose code failed to load says nothing against its save.
      const save = await unwrapSave(slot, record).catch(() => null);
      if (save === null) return null;
      const isDamaged = record !== undefined && !save;
      if (isDamaged) report({ type: 'damaged', record: slot });
      basis = { type: isDamaged ? 'damaged' : 'read', revision: revisionOf(record) };
      return save ? play(save) : null;
    },
    begin(game, origin) {
      const save = newSave(uniqueName(), game, origin);
      const journal = play(save);
      keep({ save });
      return journal;
    },
    wrote: ({ revision }) => revision.startsWith(`${name}.`),
    vacate() {
      isVacated = true;
    },
  };
}
