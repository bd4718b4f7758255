import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { drawnBoard } from '../../../src/modes/puzzles/rules/position';
import { DownloadError } from '../../../src/platform/download';
import { askWorker } from '../../../src/platform/worker/ask';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { playedGame } from '../links/games';
import { complaintFrom } from '../../support/complaints';

const solving = (board) => ({ type: 'solve', board, mostMoves: undefined });
const SHORT = solving(drawnBoard('B R G / G B R / G B R'));
const { record } = await playedGame('zen', 'long', { bot: 'random', moves: 30 });
const LONG = {
  medals: { type: 'field', day: '2026-12-25' },
  review: { type: 'review', record },
  search: solving('PBBCOYPC/GCRRYCPC/OPYROOCP/POOCCGOR/PYBOCGGP/CYOROOCO/PBYCGYPP/YCCYRPPC'),
  'Daily Puzzle': { type: 'dailyPuzzle', day: '2026-12-26' },
};

beforeEach(() => void vi.stubGlobal('Worker', FakeWorker));
afterEach(() => vi.unstubAllGlobals());

function answerTo(job) {
  const asked = askWorker(job);
  FakeWorker.latest.work();
  return asked;
}

/** Has the worker take steps until this job is answered, and counts them. */
async function stepsUntil(asked) {
  let [steps, isAnswered] = [0, false];
  asked.then(() => (isAnswered = true));
  while (!isAnswered && FakeWorker.latest.step()) {
    steps++;
    await new Promise((resolve) => setImmediate(resolve));
  }
  expect(isAnswered).toBe(true);
  return steps;
}

it('does one job after another in the same worker', async () => {
  expect(await answerTo(SHORT)).toMatchObject({ type: 'solved' });
  const first = FakeWorker.latest;
  expect(await answerTo(solving(drawnBoard('R R G R')))).toEqual({ type: 'impossible' });
  expect(FakeWorker.latest).toBe(first);
  expect(first.terminate).not.toHaveBeenCalled();
});

it.each(Object.keys(LONG))('answers a short job while a long one (%s) goes on', async (name) => {
  askWorker(LONG[name]).catch(() => {});
  FakeWorker.latest.step();
  await stepsUntil(askWorker(SHORT));
  expect(FakeWorker.latest.step()).toBe(true);
});

it('gives a background job no step while another is waited for', async () => {
  const alone = await stepsUntil(askWorker(SHORT));
  const background = askWorker(SHORT, { isBackground: true });
  askWorker(LONG.medals, { isBackground: true }).catch(() => {});
  expect(await stepsUntil(askWorker(SHORT))).toBe(alone);
  await stepsUntil(background);
});

it('drops a job that is given up, and keeps the worker', async () => {
  const visit = new AbortController();
  const abandoned = askWorker(LONG.search, { signal: visit.signal });
  const worker = FakeWorker.latest;
  worker.step();
  visit.abort();
  await expect(abandoned).rejects.toThrow('abort');
  expect(worker.step()).toBe(false);
  await answerTo(SHORT);
  expect(FakeWorker.latest).toBe(worker);
});

it('fails only the job that is at fault', async () => {
  const [bad, good] = [askWorker(solving('RRG')), askWorker(SHORT)];
  FakeWorker.latest.work();
  expect(await complaintFrom(bad)).toContain('has 3 tiles');
  expect(await good).toMatchObject({ type: 'solved' });
});

it('tells every job of a failed download, and downloads again for the next', async () => {
  const asked = [askWorker(SHORT), askWorker(LONG.medals)];
  FakeWorker.latest.onerror();
  for (const each of asked) await expect(each).rejects.toBeInstanceOf(DownloadError);
  expect(await answerTo(SHORT)).toMatchObject({ type: 'solved' });
});
