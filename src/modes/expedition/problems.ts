import { quote } from '../../engine/input-error';
import type { ProblemWords } from '../../engine/problem';
import { t } from '../../platform/language/t';
import type { SetupProblem } from './rules/problems';

export const PROBLEMS: ProblemWords<SetupProblem> = {
  noSuchLevel: ({ text, last }) =>
    t('There is no level {text}. Levels run from 1 to {last, number}.', {
      text: quote(text),
      last,
    }),
};
