import type { ProblemWords } from '../../engine/problem';
import { t } from '../../platform/language/t';
import type { TimedProblem } from './rules/timed';

export const TIMED_PROBLEMS: ProblemWords<TimedProblem> = {
  timeRanOut: () => t('The time had run out.'),
};
