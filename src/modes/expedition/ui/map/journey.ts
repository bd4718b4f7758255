/** What the map shows of a player's progress, and what it offers next. */
import { sentence } from '../../../../engine/words';
import { formatNumber } from '../../../../platform/language/format';
import { printRoute } from '../../../../platform/links/routes';
import type { Profile } from '../../../../platform/profile/profile';
import { LEVELS } from '../../content/levels';
import { bestOn, isLevelOpen, starsOn } from '../../progress';
import type { Level } from '../../rules/level';
import { describeGoal } from '../goal-words';

export const MOST_STARS = 3;

/** A level's place on the map. */
export interface Stop {
  readonly number: number;
  readonly level: Level;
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
  return LEVELS.map((level, index) => {
    const number = index + 1;
    const stars = starsOn(profile, number);
    const status = stars > 0 ? 'won' : isLevelOpen(profile, number) ? 'open' : 'unreached';
    const isInProgress = number === inProgress;
    return { number, level, status, stars, best: bestOn(profile, number), isInProgress };
  });
}

export const starsAmong = (stops: readonly Stop[]): number =>
  stops.reduce((sum, { stars }) => sum + stars, 0);

export const hrefOf = ({ number }: Pick<Stop, 'number'>): string =>
  printRoute({ type: 'mode', mode: 'expedition', setup: String(number) });

/** Onwards first: a level that was passed by is offered again only at the end. */
export function nextStepOf(stops: readonly Stop[]): NextStep {
  const stepTo = (stop: Stop, label: string): NextStep => ({ stop, label, href: hrefOf(stop) });

  const begun = stops.find(({ isInProgress }) => isInProgress);
  if (begun) return stepTo(begun, `Go on with level ${begun.number}`);

  const furthestWon = stops.findLastIndex(({ status }) => status === 'won');
  const unwon = stops.at(furthestWon + 1) ?? stops.find(({ status }) => status === 'open');
  if (unwon) return stepTo(unwon, `Play level ${unwon.number}: ${unwon.level.name}`);

  const short = stops.find(({ stars }) => stars < MOST_STARS);
  if (short) return stepTo(short, `Try for three stars on level ${short.number}`);

  return { stop: null, label: 'Every star is yours. Try the Puzzles', href: '#/puzzles' };
}

function describeStatus({ status, stars, best }: Stop): string {
  switch (status) {
    case 'won':
      return `Won, ${stars} of ${MOST_STARS} stars, best score ${formatNumber(best)}`;
    case 'open':
      return 'Open, no stars yet';
    case 'unreached':
      return 'Not reached yet: it can be tried, but earns nothing';
  }
}

/** It starts with the words that the stop shows, in their order, for those who drive by voice. */
export function describeStop(stop: Stop): string {
  const { number, level, isInProgress } = stop;
  const facts = [
    `Level ${number}: ${level.name}`,
    ...(isInProgress ? ['In progress'] : []),
    describeStatus(stop),
    ...level.goals.map(describeGoal),
  ];
  return facts.map(sentence).join(' ');
}
