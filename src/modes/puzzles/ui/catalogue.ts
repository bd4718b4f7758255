/** Puzzles by the names in their addresses: what each is called, and which comes next. */
import type { Day } from '../../../engine/calendar';
import { formatDay } from '../../../platform/language/dates';
import { t } from '../../../platform/language/t';
import { printRoute } from '../../../platform/links/routes';
import type { Profile } from '../../../platform/profile/profile';
import { PUZZLE_SETS, PUZZLES, type NumberedPuzzle } from '../content/sets';
import { readLinked } from '../linked-name';
import { markOn } from '../progress';

export type Identity =
  | { readonly type: 'numbered'; readonly number: number; readonly set: number }
  | { readonly type: 'daily'; readonly day: Day }
  | { readonly type: 'link'; readonly title: string };

export const nameOfNumber = (number: number): string => `number=${number}`;
export const nameOfDay = (day: Day): string => `date=${day}`;

export const linkTo = (name: string): string =>
  printRoute({ type: 'mode', mode: 'puzzle', setup: name });

export function identify(name: string): Identity {
  const [kind, day] = name.split('=');
  if (kind === 'date') return { type: 'daily', day };
  const puzzle = PUZZLES.find(({ number }) => nameOfNumber(number) === name);
  if (!puzzle) return { type: 'link', title: readLinked(name).title };
  const { number } = puzzle;
  const set = PUZZLE_SETS.findIndex(({ puzzles }) => puzzles.some((one) => one.number === number));
  return { type: 'numbered', number, set };
}

export function titleOf(identity: Identity): string {
  if (identity.type === 'numbered') return t(PUZZLES[identity.number - 1].name);
  return identity.type === 'daily' ? t('Daily Puzzle') : identity.title || t('Custom puzzle');
}

export function subtitleOf(identity: Identity): string {
  if (identity.type === 'numbered') return t(PUZZLE_SETS[identity.set].name);
  return identity.type === 'daily' ? formatDay(identity.day) : t('Just for fun');
}

/** "3. Drop In". */
export const numberedTitle = (number: number): string =>
  t('{number, number}. {name}', { number, name: PUZZLES[number - 1].name });

/** The first that is unsolved after that number, and then round from the start. */
export function nextUnsolved(profile: Profile, after = 0): NumberedPuzzle | undefined {
  const unsolved = PUZZLES.filter(({ number }) => !markOn(profile, nameOfNumber(number)));
  return unsolved.find(({ number }) => number > after) ?? unsolved.at(0);
}

/** Where "Next puzzle" leads. Once all are solved it goes on in order, for the crowns. */
export function puzzleAfter(profile: Profile, identity: Identity): NumberedPuzzle | undefined {
  if (identity.type !== 'numbered') return nextUnsolved(profile);
  const { number } = identity;
  return nextUnsolved(profile, number) ?? PUZZLES.find((next) => next.number === number + 1);
}
