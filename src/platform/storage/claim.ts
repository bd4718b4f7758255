/** Runs the claim chart with real locks: opens a slot for this tab, and gives it up. */
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { claimMachine, type Claim, type ClaimActor, type LossCause } from '../../../machines/claim';
import type { Game } from '../../engine/game';
import type { Journal, Origin } from '../../engine/journal';
import type { SaveChange } from './changes';
import { wasLeftInMidMove } from './finish';
import { PROFILE_KEYS, secondKey } from './format';
import { lockIfFree, lockSlot } from './locks';
import { parkingIn } from './parking';
import type { SlotHandle } from './slot-handle';
import { allSlots, type Slot } from './slots';
import type { Writer, WriterListener } from './writer';

export type OpenResult =
  | {
      readonly type: 'free';
      readonly journal: Journal | null;
      /** A game that was played while storage was down, and could not take the slot from `journal`. */
      readonly second: Journal | null;
      /** The other ways to change what is in the slot. */
      readonly actions: Pick<SlotHandle, 'abandon' | 'choose' | 'unpark'>;
    }
  | { readonly type: 'elsewhere' };

export interface Claims extends Pick<WriterListener, 'refused' | 'keptAsSecond'> {
  readonly actor: ClaimActor;
  /**
   * Claims a slot for this tab, giving up the one claimed before, and reads its game, finished or
   * not. If its mode cannot be downloaded, it rejects with a DownloadError and touches nothing.
   */
  open(slot: Slot, options: Omit<Claim, 'slot'>): Promise<OpenResult>;
  /** Starts a game in the claimed slot. The one there is recorded, if it has moves in it. */
  begin(slot: Slot, game: Game, origin: Origin): Journal;
  /** Finishes any move under way in the claimed slot, and frees the slot for other tabs. */
  release(): void;
  /** Stops saving the slot's game, and ends any claim on it. */
  lose(slot: Slot, cause: LossCause): void;
  /** Finishes the moves that closed pages left in the slots that no tab is playing. */
  finishLeftMoves(): Promise<void>;
}

/** For a move whose mode cannot be downloaded now. It stays pending, so nothing is lost. */
const leaveForLater = (): void => {};

export function startClaims(writer: Writer, newHandle: (slot: Slot) => SlotHandle): Claims {
  /** A handle outlasts its claim, so that a game that is being put away can still save its clock. */
  const handles = new Map<Slot, SlotHandle>();
  let lastLockTask: Promise<unknown> = Promise.resolve();

  /** Work with locks takes turns, or a request could be denied by this tab's own lock. */
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = lastLockTask.then(task);
    lastLockTask = result;
    return result;
  }

  const machine = claimMachine.provide({
    actors: {
      lock: fromCallback(({ input: claim, sendBack }) => {
        let isStopped = false;
        const request = inTurn(async () => {
          if (!claim || isStopped) return null;
          const lock = await lockSlot(claim.slot, claim.takeOver, () =>
            sendBack({ type: 'STOLEN' }),
          );
          sendBack(lock ? { type: 'GRANTED', isExclusive: lock.isExclusive } : { type: 'DENIED' });
          return lock;
        });
        return () => {
          isStopped = true;
          // It is released at once, and only the next task has to wait for that.
          const released = request.then((lock) => lock?.release());
          void inTurn(() => released);
        };
      }),
      finishGame: fromPromise(async ({ input: claim }) => {
        // The game's session is stopped in the same task, and has the last word on its journal.
        await Promise.resolve();
        if (claim) await handles.get(claim.slot)?.finish().catch(leaveForLater);
        await writer.sync();
      }),
    },
  });
  const actor = createActor(machine).start();
  actor.on('lost', ({ claim, cause }) => {
    // A second game goes on being saved, so that a move under way is finished there.
    if (claim && cause !== 'recovered') handles.get(claim.slot)?.close();
    claim?.onLost(cause);
  });

  const release = (): void => actor.send({ type: 'RELEASE' });
  const wrote = (change: SaveChange): boolean => !!handles.get(change.slot)?.wrote(change);

  function lose(slot: Slot, cause: LossCause): void {
    handles.get(slot)?.close();
    actor.send({ type: 'LOST', slot, cause });
  }

  function reopen(slot: Slot): SlotHandle {
    const handle = newHandle(slot);
    handles.get(slot)?.close();
    handles.set(slot, handle);
    return handle;
  }

  async function finishIfFree(slot: Slot): Promise<void> {
    const { wanted, current } = actor.getSnapshot().context;
    if (slot === wanted?.slot || slot === current?.slot) return;
    const lock = wasLeftInMidMove(writer.view()(slot)) && (await lockIfFree(slot));
    if (!lock) return;
    await writer.sync([slot]);
    await newHandle(slot).resume().catch(leaveForLater);
    await writer.sync();
    await lock.release();
  }

  return {
    actor,
    release,
    lose,

    async open(slot, options) {
      const claim = { slot, ...options };
      const isWanted = (): boolean => actor.getSnapshot().context.wanted === claim;
      actor.send({ type: 'CLAIM', claim });
      // If this was called from `onLost`, the chart takes the event only once that has returned.
      await Promise.resolve();
      await waitFor(actor, (state) => !isWanted() || state.matches({ locking: 'playing' }));
      if (!isWanted()) return { type: 'elsewhere' };

      const actions = reopen(slot);
      const parked = parkingIn(slot) ? ['parkedPuzzles'] : [];
      await writer.catchUp([slot, secondKey(slot), ...parked, ...PROFILE_KEYS]);
      const resuming = Promise.all([actions.resume(), newHandle(slot).resume(secondKey(slot))]);
      const [journal, second] = await resuming.catch((error) => {
        if (isWanted()) release();
        throw error;
      });
      if (!isWanted()) return { type: 'elsewhere' };
      if (journal) writer.add([{ type: 'lastSlot', slot }]);
      return { type: 'free', journal, second, actions };
    },

    begin(slot, game, origin) {
      writer.add([{ type: 'lastSlot', slot }]);
      return (handles.get(slot) ?? reopen(slot)).begin(game, origin);
    },

    refused(change) {
      // If this tab has the lock, the write that got in first was the last of a tab that has stopped.
      const { isExclusive } = actor.getSnapshot().context;
      if (wrote(change)) lose(change.slot, isExclusive ? 'outdated' : 'taken');
    },

    keptAsSecond(change) {
      if (!wrote(change) || !actor.getSnapshot().matches({ locking: 'playing' })) return;
      actor.send({ type: 'LOST', slot: change.slot, cause: 'recovered' });
    },

    async finishLeftMoves() {
      await waitFor(actor, (state) => !state.matches({ locking: 'finishing' }));
      await inTurn(async () => {
        for (const slot of allSlots()) await finishIfFree(slot);
      });
    },
  };
}
