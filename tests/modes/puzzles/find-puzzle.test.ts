import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { askDailyPuzzle } from '../../../src/modes/puzzles/bot/ask';
import { dailyPuzzle } from '../../../src/modes/puzzles/bot/daily';
import { PUZZLES } from '../../../src/modes/puzzles/content/sets';
import { findPuzzle } from '../../../src/modes/puzzles/find-puzzle';
import { seedOfPuzzle } from '../../../src/modes/puzzles/rules/mode';
import { drawnBoard } from '../../../src/modes/puzzles/rules/position';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { complaintFrom } from '../../support/complaints';

const TODAY = '2026-12-29';
const FULL = 'PBBCOYPC/GCRRYCPC/OPYROOCP/POOCCGOR/PYBOCGGP/CYOROOCO/PBYCGYPP/YCCYRPPC';

const find = (name) => findPuzzle(name, TODAY, new AbortController().signal);

/** The worker does its job only when it is told to. */
function answered(asked) {
  FakeWorker.latest?.work();
  return asked;
}

beforeEach(() => {
  FakeWorker.latest = undefined;
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => vi.unstubAllGlobals());

it.each(['number=7', 'number=007', 'number= 7 '])('finds %j', async (name) => {
  expect(await find(name)).toEqual({ name: 'number=7', seed: seedOfPuzzle(PUZZLES[6]) });
});

it('finds today’s puzzle, and asks the worker for it only once', async () => {
  const found = { name: `date=${TODAY}`, seed: seedOfPuzzle(dailyPuzzle(TODAY)) };
  expect(await answered(find(`date=${TODAY} `))).toEqual(found);

  expect(await find(`date=${TODAY}`)).toEqual(found);
  expect(FakeWorker.latest.started).toHaveLength(1);
});

it('answers one caller though another gives up', async () => {
  const first = new AbortController();
  const abandoned = askDailyPuzzle('2026-12-01', first.signal);
  const awaited = askDailyPuzzle('2026-12-01');
  first.abort();

  await expect(abandoned).rejects.toThrow('abort');
  expect(await answered(awaited)).toEqual(dailyPuzzle('2026-12-01'));
});

it('allows a linked board its fewest moves, and writes it one way', async () => {
  const board = drawnBoard('B R G / G B R / G B R');
  const typed = board.toLowerCase().replaceAll('/', ' / ');

  expect(await answered(find(`board=${typed}`))).toEqual({
    name: `board=${board}`,
    seed: seedOfPuzzle({ board, moves: 2 }),
  });
});

it.each([
  ['number=0', 'There is no puzzle "0". They are numbered from 1 to 60.'],
  ['number=61', 'There is no puzzle "61"'],
  ['number=1e1', 'There is no puzzle "1e1"'],
  ['number=', 'There is no puzzle ""'],
  ['date=2026-02-30', '"2026-02-30" is not a date'],
  ['date=tomorrow', '"tomorrow" is not a date'],
  ['date=2026-12-30', 'December 30, 2026 is in the future'],
  ['board=RRG', 'Row 1 from the top (rank 8) has 3 tiles'],
  [`board=${drawnBoard('R G / . G')}`, 'floating tile: nothing is under d2'],
  [`board=${drawnBoard('R R R G')}`, 'already has a match, from c1 to e1'],
  [`board=${drawnBoard('.')}`, 'This board is empty'],
  [`board=${drawnBoard('R R G R')}`, 'This board cannot be emptied'],
  [`board=${FULL}`, 'This board is too big to check'],
  ['', 'This link does not say which puzzle to open.'],
])('refuses %j, and names the cause', async (name, cause) => {
  expect(await complaintFrom(answered(find(name)))).toContain(cause);
});
