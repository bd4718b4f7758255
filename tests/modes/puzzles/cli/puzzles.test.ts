import { afterEach, describe, expect, it, vi } from 'vitest';
import { dailyPuzzle } from '../../../../src/modes/puzzles/bot/daily';
import { puzzles } from '../../../../src/modes/puzzles/cli/puzzles';
import { solve } from '../../../../src/modes/puzzles/cli/solve';
import { PUZZLES } from '../../../../src/modes/puzzles/content/sets';
import { drawnBoard } from '../../../../src/modes/puzzles/rules/position';
import { describeError } from '../../../../src/platform/words/problems';

// A small budget runs out sooner.
vi.mock('../../../../src/modes/puzzles/rules/solution', async (real) => ({
  ...(await real()),
  BUDGET: 100,
}));

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function linesOf(command, ...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await command(args);
  return log.mock.calls.map(([line]) => JSON.parse(line));
}

const refusalOf = (command, args) =>
  linesOf(command, ...args).then(() => expect.unreachable('Nothing was refused.'), describeError);

describe('gemmatch puzzles', () => {
  it('lists the numbered puzzles', async () => {
    expect(await linesOf(puzzles)).toEqual(PUZZLES.map(({ board, moves }) => ({ board, moves })));
  });

  it.each([
    ['--date 2099-12-31', ['2099-12-31']],
    ['--date 2099-12-31 --days 2', ['2099-12-31', '2100-01-01']],
    ['--days 2', ['2027-02-28', '2027-03-01']],
  ])('lists Daily Puzzles for %s', async (line, days) => {
    vi.setSystemTime(new Date('2027-02-28T23:30'));
    expect(await linesOf(puzzles, ...line.split(' '))).toEqual(days.map(dailyPuzzle));
  });

  it.each([
    ['--date 2027-02-29', '"2027-02-29" is not a date'],
    ['--days 0', '--days must be a whole number from 1 to 100,000'],
    ['--date 9999-12-31 --days 2', 'The last date is 9999-12-31.'],
    ['--day 3', "Unknown option '--day'"],
  ])('refuses %s', async (line, cause) => {
    expect(await refusalOf(puzzles, line.split(' '))).toContain(cause);
  });
});

describe('gemmatch solve', () => {
  const board = drawnBoard('R R G R G G');

  it.each([
    ['as it is printed', [board]],
    ['in lower case, a row to a line', [board.toLowerCase().replaceAll('/', '\r\n')]],
    ['split by a shell', [...board]],
  ])('reads a board %s', async (_, args) => {
    expect(await linesOf(solve, ...args)).toEqual([{ moves: 1, line: ['d1-e1'] }]);
  });

  it('answers null for a board that cannot be emptied', async () => {
    expect(await linesOf(solve, drawnBoard('R R G R'))).toEqual([{ moves: null }]);
  });

  it.each([
    [[], 'Give a board'],
    [[drawnBoard('R / .')], 'floating tile'],
    [[drawnBoard('R / R / R')], 'already has a match'],
    [
      ['PBBCOYPC/GCRRYCPC/OPYROOCP/POOCCGOR/PYBOCGGP/CYOROOCO/PBYCGYPP/YCCYRPPC'],
      'too big for the solver',
    ],
  ])('refuses %j', async (args, cause) => {
    expect(await refusalOf(solve, args)).toContain(cause);
  });
});
