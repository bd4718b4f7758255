/** Decides which game an address means. */
import type { Opened, OpenGame, Route } from '../../machines/app-context';
import { download, DownloadError } from '../platform/download';
import { FIXED_SEED, MODES } from '../platform/modes';
import { dailyScoreOn, isDaily } from '../modes/daily/progress';
import { hasPlayToLose, type Journal, type Origin } from '../engine/journal';
import { latestDay, localDay } from '../engine/calendar';
import type { ModeId } from '../engine/game';
import { InputError, quote } from '../engine/input-error';
import { parseSeed } from '../engine/notation';
import { FutureDayError } from '../engine/parse-day';
import { rulesOf } from '../platform/links/rules-of';
import { memoryJournal, modeIn, SLOTS, type Store } from '../platform/storage/store';
import { claimSlot, openSlot, readSlot, type Found, type Opener } from '../platform/session/open-slot';
import { printRoute } from '../platform/links/routes';
import { sessionInput } from '../platform/session/session';
import { normalSetup } from '../platform/links/setups';

const today = (): string => localDay(new Date());

function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

/** Nothing stores such a game, but it is still there for a player who comes back from a page. */
async function openUnsaved(
  id: ModeId,
  seed: string,
  origin: Origin,
  opener: Opener,
): Promise<Found> {
  const { route, answers, lastGame } = opener;
  if (lastGame && !answers.conflict && printRoute(lastGame.route) === printRoute(route)) {
    return { type: 'found', journal: lastGame.session.journal };
  }
  const mode = await MODES[id].load();
  return { type: 'found', journal: memoryJournal(mode.start(seed, origin.setup), origin) };
}

type ModeRoute = Extract<Route, { type: 'mode' }>;

/** To choose a finished level or puzzle from its list is to ask for it afresh. */
function wouldResume({ game }: Journal, { cameFrom }: Opener): boolean {
  const isChosen = cameFrom?.type === 'page' && cameFrom.page === MODES[game.mode].index;
  return !isChosen || game.outcome === null;
}

async function openPuzzle({ mode, setup = '' }: ModeRoute, opener: Opener): Promise<Found> {
  const { findPuzzle } = await download(import('../modes/puzzles/find-puzzle'));
  const { name, seed } = await findPuzzle(setup, today(), opener.signal);
  const fresh = (await MODES[mode].load()).start(seed, name);
  const claimed = await claimSlot('puzzle', opener);
  if (claimed.type !== 'free') return claimed;

  const { journal, actions } = claimed;
  const { conflict } = opener.answers;
  if (journal && conflict === 'keep') return { type: 'found', journal };
  const attempt = journal?.origin.setup === name ? journal : await actions.unpark(name);
  if (attempt && !conflict && attempt.game.seed === seed && wouldResume(attempt, opener)) {
    return { type: 'found', journal: attempt };
  }
  // A hint is remembered until the puzzle is solved.
  const ranked = !attempt || attempt.origin.ranked || attempt.game.outcome === 'victory';
  return { type: 'found', journal: opener.store.begin('puzzle', fresh, { ranked, setup: name }) };
}

async function openDate(date: string, opener: Opener): Promise<Found> {
  const { openPastDaily } = await download(import('../modes/daily/open-past-daily'));
  const past = await openPastDaily(date, today(), opener);
  return past ?? openMode({ type: 'mode', mode: 'daily' }, opener);
}

function openMode(route: ModeRoute, opener: Opener): Promise<Found> {
  const { mode } = route;
  if (mode === 'puzzle') return openPuzzle(route, opener);
  if (mode === 'daily' && route.setup !== undefined) return openDate(route.setup, opener);
  const slot = SLOTS.find((slot) => slot === mode);
  if (!slot) {
    return openUnsaved(
      mode,
      parseSeed(route.seed ?? FIXED_SEED),
      { setup: route.setup, ranked: false },
      opener,
    );
  }

  const { dated, needsSetup, index } = MODES[mode];
  const named = dated ? today() : route.seed && parseSeed(route.seed);
  const setup = needsSetup || index ? (opener.answers.setup ?? route.setup) : undefined;
  const origin = { ranked: dated || named === undefined, ...(setup !== undefined && { setup }) };
  const is = (saved: Journal): boolean =>
    (named === undefined || saved.game.seed === named) &&
    (setup === undefined || normalSetup(mode, saved.origin.setup) === setup) &&
    wouldResume(saved, opener);
  return openSlot({ slot, mode, seed: named ?? randomSeed(), origin, is }, opener);
}

async function openChallenge(query: string, opener: Opener): Promise<Found> {
  const { openSharedGame, SpoilerError } = await download(import('../platform/links/open'));
  const { dailyScores } = opener.store.getSnapshot().profile;
  const shared = await openSharedGame(query, { today: today(), dailyScores }).catch((error) => {
    if (!(error instanceof SpoilerError)) throw error;
  });
  // A Daily that is still to be played and a Battle have no game to deal. That page says why.
  if (shared?.type !== 'board') {
    return { type: 'redirected', route: { type: 'page', page: 'replay', query } };
  }
  const { mode, seed, setup } = shared.record;
  const origin = { ranked: false, challenge: shared.key, ...(setup !== undefined && { setup }) };
  if (!MODES[mode].kept) return openUnsaved(mode, seed, origin, opener);
  const is = (saved: Journal): boolean => saved.origin.challenge === shared.key;
  return openSlot({ slot: 'challenge', mode, seed, origin, is }, opener);
}

async function openLastPlayed(opener: Opener): Promise<Found> {
  const slot = opener.store.getSnapshot().lastSlot ?? 'classic';
  const mode = modeIn(slot) ?? 'classic';
  const saved = await readSlot(slot, opener);
  if (saved && saved.type !== 'found') return saved;
  // An earlier day's result, or its untouched board, makes way for today's game.
  const isSpent =
    MODES[mode].dated &&
    saved &&
    !hasPlayToLose(saved.journal) &&
    saved.journal.game.seed < today();
  if (saved && !isSpent) return saved;
  // A run that was given up leads on to the choice of the next.
  const isNext = isSpent || MODES[mode].needsSetup;
  return openMode({ type: 'mode', mode: isNext ? mode : 'classic' }, opener);
}

function find(opener: Opener): Promise<Found> {
  const { route } = opener;
  switch (route.type) {
    case 'home':
      return openLastPlayed(opener);
    case 'mode':
      return openMode(route, opener);
    case 'challenge':
      return openChallenge(route.query, opener);
    case 'page':
      return Promise.resolve({ type: 'redirected', route });
    case 'unknown':
      throw new InputError(`GemMatch has no page at ${quote(route.address)}.`);
  }
}

/** With no seed, which would ask to replace the new game on a reload. */
function routeToAnother({ game, origin }: Journal, route: Route): Route {
  const { kept, index } = MODES[game.mode];
  if (!kept) return route;
  if (index) return { type: 'mode', mode: game.mode, setup: normalSetup(game.mode, origin.setup) };
  if (origin.late) return { type: 'mode', mode: game.mode, setup: game.seed };
  const query = origin.challenge;
  return query === undefined ? { type: 'mode', mode: game.mode } : { type: 'challenge', query };
}

/** Asked once the slot is open, which brings in what other tabs have earned. */
function isRetry({ game }: Journal, store: Store): boolean {
  const { profile } = store.getSnapshot();
  return MODES[game.mode].dated && !game.outcome && dailyScoreOn(profile, game.seed) !== null;
}

async function prepare(journal: Journal, { route, answers, store }: Opener): Promise<OpenGame> {
  if (journal.origin.ranked && isRetry(journal, store)) journal.unrank();
  const { mode, rival } = await rulesOf(journal);
  const isOfItsDay = isDaily(journal) && !journal.origin.late;
  return {
    session: { ...sessionInput(mode, journal, store.getSnapshot().settings), rival },
    // After "keep", the address names another game, and would ask about it again on a reload.
    route: answers.conflict === 'keep' ? { type: 'home' } : route,
    again: routeToAnother(journal, route),
    ...(isOfItsDay && { lastDay: journal.game.seed }),
  };
}

/** Settles once the mode's screen can be shown, so that no clock runs out of sight. */
export type FetchScreen = (mode: ModeId) => Promise<void>;

/** Rejects with an InputError that names the cause, for an address that cannot be played. */
export async function openGame(opener: Opener, fetchScreen: FetchScreen): Promise<Opened> {
  try {
    const found = await find(opener);
    if (found.type !== 'found') return found;
    await download(fetchScreen(found.journal.game.mode));
    return { type: 'opened', game: await prepare(found.journal, opener) };
  } catch (error) {
    if (error instanceof DownloadError) return { type: 'downloadFailed' };
    if (error instanceof FutureDayError && error.day <= latestDay(Date.now())) {
      return { type: 'notYet', day: error.day };
    }
    throw error;
  }
}
