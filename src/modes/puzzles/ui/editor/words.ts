/** What the editor says of a puzzle: what to put right, and then what the solver found. */
import type { Board, Cell } from '../../../../engine/board';
import { printCell } from '../../../../engine/notation';
import { findRuns, SHORTEST_RUN } from '../../../../engine/runs';
import { COLOURS } from '../../../../engine/tile';
import type { Flaw, Verdict } from '../../../../kit/workshop/editable';
import { formatList } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { colourName } from '../../../../platform/words/tiles';
import { floatingIn, isEmptied } from '../../rules/position';
import type { Solution } from '../../rules/solution';

const named = (cells: readonly Cell[]): string => formatList(cells.map(printCell));

export function flawsOf(board: Board): Flaw[] {
  if (isEmptied(board))
    return [{ words: t('Paint some gems, from the bottom row up.'), cells: [] }];
  const floating = floatingIn(board);
  const matched = [...new Set(findRuns(board).flatMap(({ cells }) => cells))];
  return [
    {
      cells: floating,
      words: t(
        '{count, plural, one {The gem on {cells} is floating. Put a gem under it, or let it fall.} other {The gems on {cells} are floating. Put gems under them, or let them fall.}}',
        { count: floating.length, cells: named(floating) },
      ),
    },
    {
      cells: matched,
      words: t('The gems on {cells} already match. Change one of them.', { cells: named(matched) }),
    },
  ].filter(({ cells }) => cells.length > 0);
}

function whyImpossible(board: Board): string {
  const scarce = COLOURS.filter((colour) => {
    const { length } = board.filter((tile) => tile?.colour === colour);
    return length > 0 && length < SHORTEST_RUN;
  });
  return scarce.length > 0
    ? t('A match takes three, and there are fewer of: {colours}.', {
        colours: formatList(scarce.map(colourName)),
      })
    : t('Every way of playing it gets stuck with gems left over.');
}

export function describeSolution(solution: Solution, board: Board): Verdict {
  switch (solution.type) {
    case 'solved':
      return {
        tone: 'good',
        headline: t('It can be emptied in {moves, plural, one {# move} other {# moves}}.', {
          moves: solution.line.length,
        }),
        detail: t('No shorter way exists, so that is how many a player gets.'),
      };
    case 'impossible':
      return {
        tone: 'unplayable',
        headline: t('This board cannot be emptied, however you play it.'),
        detail: whyImpossible(board),
      };
    case 'tooBig':
      return {
        tone: 'unplayable',
        headline: t('This board is too big to check. Try one with fewer gems.'),
      };
  }
}
