/** Why an address or a typed board gives no puzzle, and the words for it. */
import { quote } from '../../engine/input-error';
import type { ProblemWords } from '../../engine/problem';
import { t } from '../../platform/language/t';

type PuzzleProblem =
  | { readonly type: 'noSuchPuzzle'; readonly text: string; readonly last: number }
  | { readonly type: 'unnamedPuzzle' | 'emptyPuzzle' | 'unsolvablePuzzle' | 'puzzleTooBig' };

declare module '../../engine/problem' {
  interface ProblemKinds {
    puzzle: PuzzleProblem;
  }
}

export const PROBLEMS: ProblemWords<PuzzleProblem> = {
  noSuchPuzzle: ({ text, last }) =>
    t('There is no puzzle {text}. They are numbered from 1 to {last, number}.', {
      text: quote(text),
      last,
    }),
  unnamedPuzzle: () => t('This link does not say which puzzle to open. Choose one from the list.'),
  emptyPuzzle: () => t('This board is empty, so there is nothing to solve.'),
  unsolvablePuzzle: () => t('This board cannot be emptied, however you play it.'),
  puzzleTooBig: () => t('This board is too big to check. Try one with fewer gems.'),
};
