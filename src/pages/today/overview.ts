/** Sorts the stored games into Today's cards, and picks the one to play next. */
import type { Route } from '../../../machines/app-context';
import type { Day } from '../../engine/calendar';
import type { ModeId } from '../../engine/game';
import { rivalsOf } from '../../engine/journal';
import type { Card, ModeCards } from '../../kit/cards';
import { allDefinitions, definitionOf, inTabOrder, modesOfTheDay } from '../../kit/define-mode';
import type { GameOfTheDay, ModeDefinition, ModeOfTheDay } from '../../kit/define-mode';
import { nameOfGame } from '../../kit/name-of-game';
import { fetchWords } from '../../platform/language/loader';
import { t } from '../../platform/language/t';
import { homeMode } from '../../platform/modes';
import type { Profile } from '../../platform/profile/profile';
import { readBegunGames, type BegunGame } from '../../platform/storage/begun';
import { parkingIn } from '../../platform/storage/parking';
import { isInProgress, type Save } from '../../platform/storage/saved-game';
import type { Slot } from '../../platform/storage/slots';
import type { Store } from '../../platform/storage/store';

export interface Stored {
  /** The one that was played last comes first. */
  readonly games: readonly BegunGame[];
  readonly cards: Readonly<Partial<Record<ModeId, ModeCards>>>;
}

interface TodaysGame {
  readonly mode: ModeId;
  readonly game: GameOfTheDay;
  readonly isFinished: boolean;
  /** Whether every attempt so far has been lost. */
  readonly isLost: boolean;
  /** The attempt in progress, while the day has no result. */
  readonly begun?: Save;
  /** How far it has got, until then. */
  readonly status: string;
}

export interface Overview {
  /** An earlier day's game, which one of today's would replace. */
  readonly overdue: readonly Card[];
  readonly todays: readonly TodaysGame[];
  /** Once today's are all done, the game that was played last, or else a suggestion. */
  readonly upNext: readonly Card[];
  readonly inProgress: readonly Card[];
  /** Empty unless there is nothing to finish. */
  readonly suggested: readonly Card[];
  readonly next: Card | TodaysGame;
}

/** A mode whose cards do not arrive gets the usual ones. */
async function fetchCards({
  id,
  loadUi,
  loadCards,
  catalogue = id,
}: ModeDefinition): Promise<Stored['cards']> {
  if (!loadCards) return {};
  const [loaded] = await Promise.all([
    loadCards().catch(() => null),
    loadUi && fetchWords(catalogue),
  ]);
  return { [id]: loaded?.cards };
}

export async function readStored(store: Store): Promise<Stored> {
  const [games, ...cards] = await Promise.all([
    readBegunGames(store),
    ...allDefinitions().map(fetchCards),
  ]);
  const last = games.find(({ slot }) => slot === store.getSnapshot().lastSlot);
  const recency = (game: BegunGame): string => `${game.save.day ?? 0} ${Number(game === last)}`;
  return {
    games: games.toSorted((a, b) => recency(b).localeCompare(recency(a))),
    cards: Object.assign({}, ...cards),
  };
}

/** A dated mode's address follows the calendar, so only its slot is sure to lead to that game. */
function routeTo({ slot, save: { game, origin } }: BegunGame): Route {
  const { id, isDated, listPage } = definitionOf(game.mode);
  if (isDated || slot !== id) return { type: 'home', slot };
  return { type: 'mode', mode: id, setup: listPage && origin.setup };
}

/** Nothing for a challenge that was begun before its sender was stored. */
function describeRace(save: Save): Partial<Card> | undefined {
  const rival = rivalsOf(save).at(-1);
  if (!rival) return undefined;
  const scores = { score: save.game.score, theirs: rival.score };
  return {
    detail: rival.name
      ? t('You have {score, number}, and {name} scored {theirs, number}', {
          ...scores,
          name: rival.name,
        })
      : t('You have {score, number}, and the score to beat is {theirs, number}', scores),
  };
}

function cardOf(begun: BegunGame, { cards }: Stored): Card {
  const { game, origin } = begun.save;
  const { emblem, isScored } = definitionOf(game.mode);
  const { score, moves } = game;
  return {
    title: nameOfGame(begun.save),
    detail: isScored
      ? t('{score, plural, one {# point} other {# points}}', { score })
      : t('{moves, plural, one {# move} other {# moves}}', { moves }),
    stones: emblem,
    route: routeTo(begun),
    ...(origin.challenge === undefined
      ? cards[game.mode]?.inProgress?.(begun.save)
      : describeRace(begun.save)),
  };
}

/** The first mode is always among them, so that a player who has won everything has a game too. */
function suggestionsFor(profile: Profile, { cards }: Stored): Card[] {
  const usual = ({ id, name, tagline, emblem }: ModeDefinition): Card => ({
    title: t(name),
    detail: t(tagline),
    stones: emblem,
    route: { type: 'mode', mode: id },
  });
  const own = inTabOrder().flatMap((mode) => {
    const card = cards[mode.id]?.suggest?.(profile);
    return card ? [{ ...usual(mode), ...card }] : [];
  });
  return [...own, usual(definitionOf(homeMode().id))];
}

const slotOf = ({ mode, game }: Pick<TodaysGame, 'mode' | 'game'>): Slot => game.slot ?? mode;

function todaysGameOf(
  { id: mode, gameOfTheDay: game }: ModeOfTheDay,
  stored: Stored,
  profile: Profile,
  today: Day,
): TodaysGame {
  const isFinished = game.isFinished(profile, today);
  const isLost = game.isLost?.(profile, today) ?? false;
  const todays = { mode, game, isFinished, isLost };
  const own = stored.games.find(
    ({ slot, save }) => slot === slotOf(todays) && game.dayOf(save) === today,
  );
  if (own && !isFinished && isInProgress(own.save)) {
    return { ...todays, begun: own.save, status: cardOf(own, stored).detail };
  }
  if (isLost) return { ...todays, status: t('Not won yet') };
  return { ...todays, status: own ? t('Not finished yet') : t('Not played yet') };
}

/** Whether it can still count for its day, and starting today's game would end it. */
function isInTheWayOf(todays: TodaysGame, { slot, save }: BegunGame, profile: Profile): boolean {
  const { mode, game } = todays;
  if (slot !== slotOf(todays) || parkingIn(mode)) return false;
  const day = game.dayOf(save);
  return !!day && save.origin.ranked && !save.origin.late && !game.isFinished(profile, day);
}

export function overviewOf(stored: Stored, profile: Profile, today: Day): Overview {
  const todays = modesOfTheDay().map((mode) => todaysGameOf(mode, stored, profile, today));
  const unfinished = todays.filter(({ isFinished }) => !isFinished);

  const others = stored.games.filter(
    ({ save }) => isInProgress(save) && !todays.some(({ begun }) => begun === save),
  );
  const isOverdue = (begun: BegunGame): boolean =>
    unfinished.some((each) => isInTheWayOf(each, begun, profile));
  const overdue = others.filter(isOverdue).map((each) => cardOf(each, stored));
  const inProgress = others.filter((each) => !isOverdue(each)).map((each) => cardOf(each, stored));

  const pressing = overdue.at(0) ?? unfinished.find(({ begun }) => begun) ?? unfinished.at(0);
  const day = { overdue, todays };
  if (pressing) return { ...day, next: pressing, upNext: [], inProgress, suggested: [] };

  const [next, ...suggested] =
    inProgress.length > 0 ? [inProgress[0]] : suggestionsFor(profile, stored);
  return { ...day, next, upNext: [next], inProgress: inProgress.slice(1), suggested };
}
