/** Resumes the game saved in a slot or starts one there, unless the player must be asked first. */
import { isToday } from '../../../machines/app-context';
import type { ModeRoute, Opened, OpenRequest } from '../../../machines/app-context';
import type { SavedGame, TwoGames } from '../../../machines/app-context';
import { localDay, type Day } from '../../engine/calendar';
import type { ModeId } from '../../engine/game';
import { hasPlayToLose, type Journal, type Origin } from '../../engine/journal';
import { printRoute } from '../links/routes';
import { normalSetup } from '../links/setups';
import { loadRules, modeOf } from '../modes';
import { isRanked } from '../profile/earnings';
import { readSave } from '../storage/format';
import { memoryJournal } from '../storage/saved-game';
import type { Slot } from '../storage/slots';
import type { OpenResult, Store } from '../storage/store';

/** What every step of opening an address is given. */
export interface OpenContext extends OpenRequest {
  readonly store: Store;
  /** Aborted when the player has gone on to another address meanwhile. */
  readonly signal: AbortSignal;
}

/** A game, or why there is none yet. */
export type Found =
  { readonly type: 'found'; readonly journal: Journal } | Exclude<Opened, { type: 'opened' }>;

/** The game that an address asks for. */
interface WantedGame {
  readonly slot: Slot;
  readonly mode: ModeId;
  readonly seed: string;
  readonly origin: Origin;
  /** Whether a saved game is that game. */
  is(saved: Journal): boolean;
}

type Claimed = Omit<Extract<OpenResult, { type: 'free' }>, 'second'>;

export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

const summaryOf = ({ game, origin }: Journal): SavedGame => ({ game, origin });

/** Null if the choice would cost the player something, and so is theirs to make. */
function obviousChoice(stored: Journal, second: Journal): keyof TwoGames | null {
  if (!hasPlayToLose(second)) return 'stored';
  const canPark =
    modeOf(stored.game.mode).saves?.parking && stored.origin.setup !== second.origin.setup;
  return canPark || !hasPlayToLose(stored) ? 'second' : null;
}

/** Takes the slot for this tab. If it holds two games, one of them has to be chosen first. */
export async function claimSlot(
  slot: Slot,
  { store, answers, signal, tell }: OpenContext,
): Promise<Claimed | Exclude<Found, { type: 'found' }>> {
  signal.throwIfAborted();
  const result = await store.open(slot, {
    takeOver: answers.takeOver ?? false,
    onLost: (cause) => tell({ type: cause === 'taken' ? 'LOST' : 'REOPEN' }),
  });
  signal.throwIfAborted();
  if (result.type === 'elsewhere') return { type: 'heldElsewhere' };
  const { journal, second, actions } = result;
  if (!second) return result;
  if (!journal) return { ...result, journal: await actions.choose('second') };

  const kept = answers.keep ?? obviousChoice(journal, second);
  if (kept) return { ...result, journal: await actions.choose(kept) };
  return { type: 'twoGames', games: { stored: summaryOf(journal), second: summaryOf(second) } };
}

/** Null if the slot is empty. */
export async function readSlot(slot: Slot, context: OpenContext): Promise<Found | null> {
  const claimed = await claimSlot(slot, context);
  if (claimed.type !== 'free') return claimed;
  return claimed.journal && { type: 'found', journal: claimed.journal };
}

/** False for a challenge on a day's board, which has its own slot and counts for no day. */
export const isGameOfADay = ({ game, origin }: SavedGame): boolean =>
  modeOf(game.mode).isDated && origin.challenge === undefined;

/** Whether the mode's slot holds that day's attempt, with moves in it. It claims nothing. */
export async function wasBegunOnTheDay(mode: ModeId, day: Day, store: Store): Promise<boolean> {
  const { records } = await store.read([mode]);
  const { value: save } = await readSave(records.get(mode), mode);
  return save?.game.seed === day && save.origin.ranked && hasPlayToLose(save);
}

/** Whether to ask before replacing it. A retry of a game of the day is not worth asking about. */
function needsConfirmation(journal: Journal, { store }: OpenContext): boolean {
  const { game, origin } = journal;
  const isRetry = isGameOfADay(journal) && !isRanked(store.getSnapshot().profile, game, origin);
  return hasPlayToLose(journal) && !isRetry;
}

/** A challenge to today's game waits in an earlier day's, if the player chose to finish that first. */
function withWaitingRivals({ seed, origin }: WantedGame, outgoing: Journal | null): Origin {
  if (!outgoing || outgoing.game.seed === seed) return origin;
  const rivals = outgoing.origin.rivals?.filter((rival) => rival.seed === seed);
  return rivals?.length ? { ...origin, rivals } : origin;
}

export async function resumeOrDeal(wanted: WantedGame, context: OpenContext): Promise<Found> {
  const { store, answers } = context;
  const mode = await loadRules(wanted.mode);
  const { setup } = wanted.origin;
  // Dealt before the slot is touched, so that bad input changes nothing.
  const fresh =
    modeOf(wanted.mode).needsSetup && setup === undefined ? null : mode.start(wanted.seed, setup);

  const claimed = await claimSlot(wanted.slot, context);
  if (claimed.type !== 'free') return claimed;
  const { journal, actions } = claimed;
  if (journal && answers.conflict !== 'replace') {
    if (answers.conflict === 'keep' || (!answers.conflict && wanted.is(journal))) {
      return { type: 'found', journal };
    }
    if (needsConfirmation(journal, context))
      return { type: 'wouldReplace', conflict: summaryOf(journal) };
  }
  const origin = withWaitingRivals(wanted, journal);
  if (fresh) return { type: 'found', journal: store.begin(wanted.slot, fresh, origin) };
  // The player has agreed to end it, whether or not they go on to choose another.
  if (journal?.game.outcome === null) actions.abandon();
  return { type: 'needsSetup', mode: wanted.mode };
}

/** Nothing stores such a game, but it is still there for a player who comes back from a page. */
export async function openUnsaved(
  id: ModeId,
  seed: string,
  origin: Origin,
  context: OpenContext,
): Promise<Found> {
  const { route, answers, lastGame } = context;
  if (lastGame && !answers.conflict && printRoute(lastGame.route) === printRoute(route)) {
    return { type: 'found', journal: lastGame.session.journal };
  }
  const mode = await loadRules(id);
  return { type: 'found', journal: memoryJournal(mode.start(seed, origin.setup), origin) };
}

/**
 * False for a finished game that was picked to be played again: from its mode's list, after a
 * challenge's scores, or from Today if it is a set game that was lost. An earlier day's result
 * greets nobody who comes from Today, or whose browser opens again at the mode's address.
 */
export function wouldResume({ game, day }: Journal, { cameFrom }: OpenContext): boolean {
  if (game.outcome === null) return true;
  const { listPage, isDated } = modeOf(game.mode);
  const isOld = day !== undefined && day < localDay(new Date());
  if (!cameFrom) return !isOld || isDated;
  if (cameFrom.type !== 'page') return true;
  if (cameFrom.page === 'scores') return isDated;
  if (!isToday(cameFrom)) return cameFrom.page !== listPage;
  return !isOld && (!listPage || game.outcome === 'victory');
}

/** Whether to resume a saved game for an address, whose seed and setup may each be left open. */
export function isAskedFor(
  saved: Journal,
  { mode, seed, setup }: Omit<ModeRoute, 'type'>,
  context: OpenContext,
): boolean {
  return (
    (seed === undefined || saved.game.seed === seed) &&
    (setup === undefined || normalSetup(mode, saved.origin.setup) === setup) &&
    wouldResume(saved, context)
  );
}
