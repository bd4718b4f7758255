/** Why a link does not open, or cannot be made. */
import { quote } from '../../engine/input-error';
import { printMove } from '../../engine/notation';
import type { Problem, ProblemWords } from '../../engine/problem';
import { formatLongDay } from '../language/dates';
import { joinSentences } from '../language/format';
import { t } from '../language/t';
import type { LinkProblem } from '../links/link-errors';
import { modeOf } from '../modes';

const askForAll = (cause: string): string =>
  joinSentences([cause, t('Ask the sender for the whole link.')]);

const askAgain = (cause: string): string =>
  joinSentences([cause, t('Ask the sender for a new one.')]);

/** `describe` gives the words for whatever the rules had against a move. */
export const linkProblems = (
  describe: (problem: Problem) => string,
): ProblemWords<LinkProblem> => ({
  noLink: () =>
    t('There is no GemMatch link in this text. A link has “{mark}” in it.', { mark: '#/' }),
  noSuchPage: ({ text }) => t('GemMatch has no page at {address}.', { address: quote(text) }),
  partMissing: ({ part }) =>
    askForAll(t('This link was cut short: its {part} part is missing.', { part: quote(part) })),
  movesMissing: ({ found, count }) =>
    askForAll(
      t(
        'This link was cut short: it holds {found, number} of its {count, plural, one {# move} other {# moves}}.',
        { found, count },
      ),
    ),
  partNotANumber: ({ part }) =>
    askAgain(t('This link is damaged: its {part} part is not a number.', { part: quote(part) })),
  partUnknown: ({ part, text }) =>
    askAgain(
      t('This link is damaged: its {part} part cannot be {text}.', {
        part: quote(part),
        text: quote(text),
      }),
    ),
  partOutOfRange: ({ part, least, most }) =>
    askAgain(
      t('This link is damaged: its {part} part must be from {least, number} to {most, number}.', {
        part: quote(part),
        least,
        most,
      }),
    ),
  noReplays: ({ text }) =>
    askAgain(
      t('This link is damaged: {mode} is not a mode that has replays.', { mode: quote(text) }),
    ),
  seedNotADay: ({ text }) =>
    askAgain(t('This link is damaged: {text} is not a date.', { text: quote(text) })),
  extraMoves: ({ count }) =>
    askAgain(
      t(
        'This link is damaged: it should hold {count, plural, one {# move} other {# moves}}, but has more.',
        { count },
      ),
    ),
  timesDiffer: () => askAgain(t('This link is damaged: its times do not match its moves.')),
  impossibleResult: () => askAgain(t('This link is damaged: no game can end as it says.')),
  unknownVersion: ({ text, latest }) =>
    t(
      'This link is from an unknown rules version, {version}. This GemMatch plays version {latest, number}, so it may need an update.',
      { version: quote(text), latest },
    ),
  tooLongForLink: ({ most }) =>
    t(
      'This game is too long for a link, which holds at most {most, plural, one {# move} other {# moves}}.',
      { most },
    ),
  unreadableMove: ({ number }) =>
    t('Move {number, number} of this link cannot be played. It is not a swap at all.', { number }),
  refusedMove: ({ number, move, objection }) =>
    joinSentences([
      t('Move {number, number} of this link, {move}, cannot be played.', {
        number,
        move: printMove(move),
      }),
      describe(objection),
    ]),
  refusedEnding: ({ objection }) =>
    joinSentences([t('The ending of this link cannot be played.'), describe(objection)]),
  wouldSpoil: ({ mode, day, today }) =>
    joinSentences([
      day === today
        ? t('This is today’s {mode}.', { mode: modeOf(mode).name })
        : t('This is the {mode} of {day}, which has not begun where you are.', {
            mode: modeOf(mode).name,
            day: formatLongDay(day),
          }),
      t('The link opens once your own attempt is over.'),
    ]),
});
