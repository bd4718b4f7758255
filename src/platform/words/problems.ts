/** Says what went wrong, to a player or in a terminal. */
import { InputError, messageOf } from '../../engine/input-error';
import type { Problem } from '../../engine/problem';
import { DownloadError } from '../download';
import { t } from '../language/t';
import type { ModeData } from '../mode-definition';
import { allModes } from '../modes';
import { linkProblems } from './link-problems';
import { MOVE_PROBLEMS } from './move-problems';
import { NOTATION_PROBLEMS } from './notation-problems';
import { READ_PROBLEMS } from './read-problems';

type Table = NonNullable<ModeData['problems']>;

const SHARED: readonly Table[] = [
  MOVE_PROBLEMS,
  NOTATION_PROBLEMS,
  READ_PROBLEMS,
  linkProblems(describeProblem),
];

const fetched = new Set<Table>();

/** For words that come with a mode's screens, so that the first screen does not carry them. */
export function addProblemWords(table: Table): void {
  fetched.add(table);
}

/** No two of them may have words for the same `type`. */
export const problemTables = (): typeof SHARED => [
  ...SHARED,
  ...fetched,
  ...allModes().map(({ problems = {} }) => problems),
];

export function describeProblem(problem: Problem): string {
  const words = problemTables().find((table) => problem.type in table)?.[problem.type];
  // The words may be with screens that have not been fetched.
  return words?.(problem as never) ?? t('That cannot be played now.');
}

/** One line that is safe to show, whatever was thrown. */
export function describeError(error: unknown): string {
  if (error instanceof DownloadError) {
    return t('Part of the game could not be downloaded. Check your connection.');
  }
  return error instanceof InputError ? describeProblem(error.problem) : messageOf(error);
}
