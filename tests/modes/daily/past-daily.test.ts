import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openGame } from '../../../src/app/open-game';
import { dailyScoreOn, isLateDaily } from '../../../src/modes/daily/progress';
import { currentStreak } from '../../../src/kit/streak';
import { printQuery } from '../../../src/platform/links/link';
import { verifySharedGame } from '../../../src/platform/links/open';
import { parseRoute, printRoute } from '../../../src/platform/links/routes';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { gameRecordOf } from '../../../src/platform/session/game-record';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { freshBrowser, openTab, play, TODAY } from '../../platform/storage/tabs';
import { complaintFrom } from '../../support/complaints';

const YESTERDAY = '2026-03-13';
const PAST = `#/daily?date=${YESTERDAY}`;

let store;
const setDay = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
const profile = () => store.getSnapshot().profile;
const setScores = (dailyScores) =>
  store.restore([{ type: 'profile', profile: { ...EMPTY_PROFILE, dailyScores } }]);

function open(hash, answers = {}) {
  const { signal } = new AbortController();
  return openGame({ route: parseRoute(hash), answers, store, signal, tell() {} }, async () => {});
}
const journalAt = async (hash, answers) => (await open(hash, answers)).game.session.journal;

async function played(hash, moves = 30, answers = {}) {
  const journal = await journalAt(hash, answers);
  await play(journal, moves);
  return journal;
}

beforeEach(async () => {
  freshBrowser();
  vi.useFakeTimers({ toFake: ['Date'] });
  setDay(TODAY);
  ({ store } = await openTab());
});
afterEach(() => vi.useRealTimers());

test('a past Daily keeps its score, but mends no streak and sets no record', async () => {
  const days = ['08', '09', '10', '11', '12', '14'];
  const dailyScores = Object.fromEntries(days.map((day) => [`2026-03-${day}`, 1000]));
  await setScores(dailyScores);

  const { game, origin } = await played(PAST);

  expect([game.seed, origin.ranked, isLateDaily(origin)]).toEqual([YESTERDAY, true, true]);
  expect(dailyScoreOn(profile(), YESTERDAY)).toBe(game.score);
  expect(profile().dailyScores).toEqual(dailyScores);
  expect(profile().unlocked).not.toHaveProperty('dailyWeek');
  expect(profile().topTen).toEqual({});
  expect(profile().bests).not.toHaveProperty('score:daily');
});

test('it is a Daily finished, for the achievement that asks no more', async () => {
  await played(PAST);
  expect(profile().unlocked).toHaveProperty('dailyFirst');
});

test('playing again deals the same date, and a better score does not count', async () => {
  await store.restore([
    { type: 'gain', profile: { ...EMPTY_PROFILE, lateScores: { [YESTERDAY]: 10 } } },
  ]);
  const { again } = (await open(PAST)).game;
  expect(printRoute(again)).toBe(PAST);

  const { game, origin } = await played(PAST, 30, { conflict: 'replace' });

  expect([game.outcome, origin.ranked, isLateDaily(origin)]).toEqual(['movesSpent', false, true]);
  expect(dailyScoreOn(profile(), YESTERDAY)).toBe(10);
});

test('an attempt stops counting if its day gets a score from elsewhere', async () => {
  await played(PAST, 1);
  await setScores({ [YESTERDAY]: 10 });
  expect(await journalAt(PAST)).toMatchObject({ length: 1, origin: { ranked: false } });
});

test("today's attempt is left as it was, and today's date opens it", async () => {
  const { game } = await played('#/daily', 2);
  await played(PAST, 1);

  const today = await journalAt(`#/daily?date=${TODAY}`);

  expect(today.game).toEqual(game);
  expect([today.origin.ranked, isLateDaily(today.origin)]).toEqual([true, false]);
});

test('an attempt begun on its day is resumed by its date, and keeps the streak', async () => {
  setDay(YESTERDAY);
  await played('#/daily', 2);
  setDay(TODAY);

  expect((await played(PAST, 28)).game.outcome).toBe('movesSpent');
  expect(currentStreak(profile(), TODAY)).toBe(1);
});

test('a board that was only looked at on its day is played late', async () => {
  setDay(YESTERDAY);
  await open('#/daily');
  setDay(TODAY);
  expect(isLateDaily((await journalAt(PAST)).origin)).toBe(true);
});

test('another past day asks before it ends the one in progress, which earns nothing', async () => {
  await played(PAST, 2);
  expect(await open('#/daily?date=2026-01-01')).toMatchObject({
    type: 'wouldReplace',
    conflict: { game: { seed: YESTERDAY, moves: 2 } },
  });

  await open('#/daily?date=2026-01-01', { conflict: 'replace' });

  expect(profile().topTen).toEqual({});
  expect(await journalAt(PAST)).toMatchObject({ length: 0, origin: { ranked: true } });
});

test('through a backup it keeps its score, resumes with no hash, and shares', async () => {
  const { score } = (await played('#/daily?date=2026-01-01')).game;
  const { game } = await played(PAST, 3);
  const { text, gaps } = await exportBackup(store, new Date());
  expect(gaps).toEqual([]);

  freshBrowser();
  ({ store } = await openTab());
  await importBackup(store, await readBackup(new Blob([text])), 'replace');
  const journal = await journalAt('');

  expect(dailyScoreOn(profile(), '2026-01-01')).toBe(score);
  expect(journal.game).toEqual(game);
  expect(journal.origin).toEqual({ ranked: true, late: true });
  const shared = await verifySharedGame(printQuery(await gameRecordOf(journal)));
  expect(shared.scores.at(-1)).toBe(game.score);
});

test('a date is waited for from the moment that it begins in the furthest zone east', async () => {
  vi.setSystemTime(new Date('2026-03-14T09:59:59Z'));
  expect(await complaintFrom(open('#/daily?date=2026-03-15'))).toContain('is in the future');
  vi.setSystemTime(new Date('2026-03-14T10:00:00Z'));
  expect(await open('#/daily?date=2026-03-15')).toEqual({ type: 'notYet', day: '2026-03-15' });
});

test.each([
  ['2026-03-17', 'March 17, 2026 is in the future'],
  ['2026-02-30', '"2026-02-30" is not a date'],
  ['13/3/2026', 'Write the year, month and day'],
  ['', 'is not a date'],
])('the date "%s" is refused with the cause, and opens no save', async (date, cause) => {
  expect(await complaintFrom(open(`#/daily?date=${date}`))).toContain(cause);
  expect(store.getSnapshot().lastSlot).toBeNull();
});
