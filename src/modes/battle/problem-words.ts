/** Why an address names no run that can be started. */
import { quote } from '../../engine/input-error';
import type { ProblemWords } from '../../engine/problem';
import { formatChoices } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import type { SetupProblem } from './rules/setup';

export const SETUP_PROBLEMS: ProblemWords<SetupProblem> = {
  // The ids are what an address must say, so they are not translated.
  noSuchClass: ({ text, classes }) =>
    text
      ? t('{text} is not a class. Choose {classes}.', {
          text: quote(text),
          classes: formatChoices(classes),
        })
      : t('A Battle needs a class. Choose {classes}.', { classes: formatChoices(classes) }),
  noSuchDepth: ({ text, least, most }) =>
    t('{text} is not a depth. Choose a number from {least, number} to {most, number}.', {
      text: quote(text),
      least,
      most,
    }),
  noSuchKit: ({ text, least, most }) =>
    t('{text} is not a kit. Choose a number from {least, number} to {most, number}.', {
      text: quote(text),
      least,
      most,
    }),
};
