/** What the map shows of a player's progress, and what it offers next. */
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { printRoute } from '../../../../platform/links/routes';
import type { Profile } from '../../../../platform/profile/profile';
import { LEVEL_NUMBERS, levelAt } from '../../content/levels';
import { bestOn, isLevelOpen, starsOn } from '../../progress';
import type { Span } from '../../rules/regions';
import { describeGoal } from '../goal-words';

export const MOST_STARS = 3;

/** A level's place on the map. It leaves the level itself to be unpacked when it is drawn. */
export interface Stop {
  readonly number: number;
  readonly status: 'won' | 'open' | 'unreached';
  readonly stars: number;
  readonly best: number;
  readonly isInProgress: boolean;
}

export interface NextStep {
  /** Null when no level has anything left to win. */
  readonly stop: Stop | null;
  readonly label: string;
  readonly href: string;
}

export function stopsOf(profile: Profile, inProgress: number | null): Stop[] {
  return LEVEL_NUMBERS.map((number) => {
    const stars = starsOn(profile, number);
    const status = stars > 0 ? 'won' : isLevelOpen(profile, number) ? 'open' : 'unreached';
    const isInProgress = number === inProgress;
    return { number, status, stars, best: bestOn(profile, number), isInProgress };
  });
}

export const stopsIn = (stops: readonly Stop[], { first, last }: Span): Stop[] =>
  stops.slice(first - 1, last);

export const starsAmong = (stops: readonly Stop[]): number =>
  stops.reduce((sum, { stars }) => sum + stars, 0);

export const hrefOf = ({ number }: Pick<Stop, 'number'>): string =>
  printRoute({ type: 'mode', mode: 'expedition', setup: String(number) });

/** Onwards first: a level that was passed by is offered again only at the end. */
export function nextStepOf(stops: readonly Stop[]): NextStep {
  const stepTo = (stop: Stop, label: string): NextStep => ({ stop, label, href: hrefOf(stop) });

  const begun = stops.find(({ isInProgress }) => isInProgress);
  if (begun) return stepTo(begun, t('Continue level {number, number}', { number: begun.number }));

  const furthestWon = stops.findLastIndex(({ status }) => status === 'won');
  const unwon = stops.at(furthestWon + 1) ?? stops.find(({ status }) => status === 'open');
  if (unwon) {
    const { number } = unwon;
    const { name } = levelAt(number);
    return stepTo(unwon, t('Play level {number, number}: {name}', { number, name }));
  }

  const short = stops.find(({ stars }) => stars < MOST_STARS);
  if (short) {
    const { number } = short;
    return stepTo(short, t('Try for three stars on level {number, number}', { number }));
  }

  return { stop: null, label: t('Every star is yours. Try the Puzzles'), href: '#/puzzles' };
}

function describeStatus({ status, stars, best }: Stop): string {
  switch (status) {
    case 'won':
      return t('Won, {stars, number} of 3 stars, best score {best, number}.', { stars, best });
    case 'open':
      return t('Open, no stars yet.');
    case 'unreached':
      return t('Not reached yet. You can try it, but it earns no stars.');
  }
}

/** It starts with the words that the stop shows, in their order, for those who drive by voice. */
export function describeStop(stop: Stop): string {
  const { number, isInProgress } = stop;
  const level = levelAt(number);
  return joinSentences([
    t('Level {number, number}: {name}.', { number, name: level.name }),
    isInProgress && t('In progress.'),
    describeStatus(stop),
    ...level.goals.map(describeGoal),
  ]);
}
