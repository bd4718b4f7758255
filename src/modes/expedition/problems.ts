import { quote } from '../../engine/input-error';
import type { ProblemWords } from '../../engine/problem';
import { t } from '../../platform/language/t';
import type { CodeProblem, SetupProblem } from './rules/problems';

export const PROBLEMS: ProblemWords<SetupProblem | CodeProblem> = {
  codeCutShort: () => t('The end of this level’s link is missing. Ask for the whole link.'),
  codeDamaged: () => t('This level’s link has been changed on its way. Ask for it again.'),
  codeNewer: () =>
    t('This level was made with a newer version of GemMatch. Update the game to play it.'),
  codeTooLong: ({ most }) =>
    t(
      'This link is too long to be a level. A level’s code has at most {most, number} characters.',
      {
        most,
      },
    ),
  falseWin: () => t('This link holds a game by the level’s maker, but its moves do not win.'),
  noSuchLevel: ({ text, last }) =>
    t('There is no level {text}. Levels run from 1 to {last, number}.', {
      text: quote(text),
      last,
    }),
};
