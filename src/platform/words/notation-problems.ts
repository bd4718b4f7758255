/** What is wrong with a typed cell, move, seed, board or date. */
import { rowOf, SIZE } from '../../engine/board';
import { quote } from '../../engine/input-error';
import { printCell, type NotationProblem } from '../../engine/notation';
import type { DayProblem } from '../../engine/parse-day';
import type { ProblemWords } from '../../engine/problem';
import { formatLongDay } from '../language/dates';
import { formatChoices, formatList, joinSentences } from '../language/format';
import { t } from '../language/t';

/** Rows are typed from the top, but cells are numbered from the bottom, so both are given. */
const placeOf = (row: number): { row: number; rank: string } => ({
  row: row + 1,
  rank: String(SIZE - row),
});

const notATile = ({ row, text }: { row: number; text: string }): string =>
  t(
    'Row {row, number} from the top (rank {rank}) has {text}, which is not a tile. Write a gem as one of {gems}, with an optional {marks} after it. The other tiles are {others}.',
    {
      ...placeOf(row),
      text: quote(text),
      gems: 'R O Y G C B P',
      marks: formatChoices(['f', 's', 'x']),
      others: formatList(['H', 'W', 'Z']),
    },
  );

export const NOTATION_PROBLEMS: ProblemWords<NotationProblem | DayProblem> = {
  notACell: ({ text }) =>
    t('{text} is not a cell. Cells run from {first} to {last}.', {
      text: quote(text),
      first: 'a1',
      last: 'h8',
    }),
  notAMove: ({ text }) =>
    t('{text} is not a move. Write two cells, such as {example}.', {
      text: quote(text),
      example: 'c3-d3',
    }),
  seedTooLong: ({ length, most }) =>
    t(
      'A seed has at most {most, plural, one {# character} other {# characters}}. This one has {length, number}.',
      { length, most },
    ),
  notATile,
  notATileOrGap: (problem) => joinSentences([notATile(problem), t('A dot is an empty cell.')]),
  wrongRowLength: ({ row, count }) =>
    t(
      'Row {row, number} from the top (rank {rank}) has {count, plural, one {# tile} other {# tiles}}, but needs {size, number}.',
      { ...placeOf(row), count, size: SIZE },
    ),
  wrongRowCount: ({ count }) =>
    count < SIZE
      ? t(
          'A board has {size, plural, one {# row} other {# rows}} and this one has {count, number}: row {row, number} is missing.',
          { size: SIZE, count, row: count + 1 },
        )
      : t(
          'A board has {size, plural, one {# row} other {# rows}} and this one has {count, number}: row {row, number} is one too many.',
          { size: SIZE, count, row: SIZE + 1 },
        ),
  startsWithRun: ({ cells }) =>
    t(
      'Row {row, number} from the top (rank {rank}) already has a match, from {first} to {last}. A board must start without one.',
      {
        ...placeOf(rowOf(cells[0])),
        first: printCell(cells[0]),
        last: printCell(cells[cells.length - 1]),
      },
    ),
  unsupportedTile: ({ cell }) =>
    t(
      'Row {row, number} from the top (rank {rank}) has a floating tile: nothing is under {cell}.',
      {
        ...placeOf(rowOf(cell)),
        cell: printCell(cell),
      },
    ),
  notADay: ({ text }) =>
    t('{text} is not a date. Write the year, month and day: {example}.', {
      text: quote(text),
      example: '2026-12-25',
    }),
  futureDay: ({ day }) =>
    t('{day} is in the future. Come back on that day to play.', { day: formatLongDay(day) }),
};
