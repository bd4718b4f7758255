/** Decides which game an address means. */
import type { Answers, ModeRoute, Opened, OpenGame, Route } from '../../machines/app-context';
import { latestDay, localDay } from '../engine/calendar';
import type { ModeId } from '../engine/game';
import { InputError } from '../engine/input-error';
import type { Journal } from '../engine/journal';
import { FIXED_SEED, parseSeed } from '../engine/notation';
import { FutureDayError } from '../engine/parse-day';
import { definitionOf } from '../kit/define-mode';
import { DownloadError } from '../platform/download';
import { rulesOf } from '../platform/links/rules-of';
import { normalSetup } from '../platform/links/setups';
import { homeMode, modeOf } from '../platform/modes';
import { isRetry } from '../platform/profile/earnings';
import {
  isAskedFor,
  isGameOfADay,
  openUnsaved,
  randomSeed,
  readSlot,
  resumeOrDeal,
} from '../platform/session/open-slot';
import type { Found, OpenContext } from '../platform/session/open-slot';
import { raceIn } from '../platform/session/race';
import { sessionInput } from '../platform/session/session';
import { allSlots, modeIn } from '../platform/storage/slots';
import { isSpent } from './is-spent';
import { openChallenge } from './open-challenge';
import { openTest } from './open-test';

const today = (): string => localDay(new Date());

async function openMode(route: ModeRoute, context: OpenContext): Promise<Found> {
  const { mode } = route;
  const { open, isSaved, isDated, needsSetup, listPage } = definitionOf(mode);
  const found = (route.draft && (await openTest(route, context))) || (await open?.(route, context));
  if (found) return found;
  if (!isSaved) {
    const seed = parseSeed(route.seed ?? FIXED_SEED);
    return openUnsaved(mode, seed, { setup: route.setup, ranked: false }, context);
  }

  const named = isDated ? today() : route.seed && parseSeed(route.seed);
  const setup = needsSetup || listPage ? (context.answers.setup ?? route.setup) : undefined;
  const origin = { ranked: isDated || named === undefined, ...(setup !== undefined && { setup }) };
  const is = (saved: Journal): boolean => isAskedFor(saved, { mode, seed: named, setup }, context);
  return resumeOrDeal({ slot: mode, mode, seed: named ?? randomSeed(), origin, is }, context);
}

async function openLastPlayed(named: string | undefined, context: OpenContext): Promise<Found> {
  const { store } = context;
  const last = allSlots().find((slot) => slot === named) ?? store.getSnapshot().lastSlot;
  if (last && (await isSpent(last, store, today()))) return { type: 'spent' };
  const slot = last ?? homeMode().id;
  const saved = await readSlot(slot, context);
  if (saved) return saved;
  // A run that was given up leads on to the choice of the next.
  const mode = modeIn(slot);
  const next = mode && modeOf(mode).needsSetup ? mode : homeMode().id;
  return openMode({ type: 'mode', mode: next }, context);
}

function find(context: OpenContext): Promise<Found> {
  const { route } = context;
  switch (route.type) {
    case 'home':
      return openLastPlayed(route.slot, context);
    case 'mode':
      return openMode(route, context);
    case 'challenge':
      return openChallenge(route.query, today(), context);
    case 'page':
      return Promise.resolve({ type: 'redirected', route });
    case 'unknown':
      throw new InputError({ type: 'noSuchPage', text: route.address });
  }
}

/** With no seed, which would ask to replace the new game on a reload. */
function routeToAnother({ game, origin }: Journal, route: Route): Route {
  const { isSaved, listPage } = modeOf(game.mode);
  if (!isSaved || origin.draft) return route;
  if (listPage)
    return { type: 'mode', mode: game.mode, setup: normalSetup(game.mode, origin.setup) };
  if (origin.late) return { type: 'mode', mode: game.mode, setup: game.seed };
  const query = origin.challenge;
  return query === undefined ? { type: 'mode', mode: game.mode } : { type: 'challenge', query };
}

function routeBackTo(journal: Journal, route: Route, { conflict }: Answers): Route {
  // After "keep", the address names another game, and would ask about it again on a reload.
  if (conflict === 'keep') return { type: 'home' };
  // If the draft is not here, the game is an ordinary one.
  if (route.type === 'mode' && route.draft) return { ...route, draft: journal.origin.draft };
  if (route.type !== 'challenge' || !isGameOfADay(journal)) return route;
  // Once this game is over, the link will lead to the two scores and not to its board.
  const { mode, seed } = journal.game;
  return seed === today() ? { type: 'mode', mode } : { type: 'home' };
}

async function prepare(
  journal: Journal,
  { route, answers, store }: OpenContext,
): Promise<OpenGame> {
  // Asked once the slot is open, which brings in what other tabs have earned.
  const { game, origin } = journal;
  if (origin.ranked && !game.outcome && isRetry(store.getSnapshot().profile, game))
    journal.unrank();
  const [mode, rival] = [await rulesOf(journal), await raceIn(journal, store)];
  const { gameOfTheDay, canUndo } = definitionOf(game.mode);
  // Where moves can be undone, a board with none on it may still have been begun.
  const lastDay = !origin.late && !canUndo && gameOfTheDay?.dayOf(journal);
  return {
    session: { ...sessionInput(mode, journal, store.getSnapshot().settings), rival },
    route: routeBackTo(journal, route, answers),
    again: routeToAnother(journal, route),
    ...(lastDay && { lastDay }),
  };
}

/** Settles once the mode's screen can be shown, so that no clock runs out of sight. */
export type FetchScreens = (mode: ModeId) => Promise<unknown>;

function likelyMode({ route, store }: OpenContext): ModeId | null {
  if (route.type === 'mode') return route.mode;
  const { lastSlot, inProgress } = store.getSnapshot();
  const isResumed = route.type === 'home' && !route.slot && lastSlot && inProgress[lastSlot];
  return isResumed ? modeIn(lastSlot) : null;
}

/** Rejects with an InputError that names the cause, for an address that cannot be played. */
export async function openGame(context: OpenContext, fetchScreens: FetchScreens): Promise<Opened> {
  // They are fetched while the save is read.
  const likely = likelyMode(context);
  const early = likely && fetchScreens(likely);
  void Promise.allSettled([early]);
  const screensOf = (mode: ModeId): unknown => (mode === likely ? early : fetchScreens(mode));
  try {
    const found = await find(context);
    if (found.type === 'needsSetup') await screensOf(found.mode);
    if (found.type !== 'found') return found;
    await screensOf(found.journal.game.mode);
    return { type: 'opened', game: await prepare(found.journal, context) };
  } catch (error) {
    if (error instanceof DownloadError) return { type: 'downloadFailed' };
    if (error instanceof FutureDayError && error.day <= latestDay(Date.now())) {
      return { type: 'notYet', day: error.day };
    }
    // The words for the problem may come with the mode's screens.
    await Promise.allSettled([early]);
    throw error;
  }
}
