import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { printLink } from '../../../src/platform/links/link';
import { PAST_GAMES } from '../../../src/platform/profile/past-games';
import { bestScore } from '../../../src/platform/profile/profile';
import { gameRecordOf } from '../../../src/platform/session/game-record';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { readPastGame, readPastGames } from '../../../src/platform/storage/past-games';
import { playedGame } from '../links/games';
import { begin, fillDisk, freshBrowser, openTab, plant, play, RANKED, resume, send } from './tabs';
import { stored, TODAY } from './tabs';

let store;

async function reload(options?) {
  await store?.flush();
  ({ store } = await openTab(options));
}

beforeEach(async () => {
  freshBrowser();
  ({ store } = await openTab());
});

const listed = async () => (await readPastGames(store, TODAY)).games;
const storedRecord = async ({ id }) => gameRecordOf(await readPastGame(store, id));

async function finishZen(moves, seed = 'seed') {
  const journal = await begin(store, 'zen', { seed });
  await play(journal, moves);
  await send(journal, { type: 'finish' });
  return journal;
}

describe('a finished game', () => {
  it('keeps all its moves, after a reload and another game', async () => {
    const journal = await begin(store, 'zen');
    const commands = await play(journal, 70);
    await reload();
    const resumed = await resume(store, 'zen');
    await send(resumed, { type: 'finish' });
    await begin(store, 'zen', { seed: 'next' });
    await reload();

    const games = await listed();
    expect(games).toMatchObject([{ score: journal.game.score, moves: 70, outcome: 'finished' }]);
    expect((await storedRecord(games[0])).commands).toEqual([...commands, { type: 'finish' }]);
  });

  it('goes, moves and all, once thirty more have ended', async () => {
    for (let game = 0; game <= PAST_GAMES; game++) await finishZen(1, `game ${game}`);
    const games = await listed();
    expect(games).toHaveLength(PAST_GAMES);
    expect([games[0].seed, games.at(-1).seed]).toEqual(['game 30', 'game 1']);
    const keys = Object.keys(await stored()).filter((key) => key.startsWith('past:'));
    expect(keys.sort()).toEqual(games.map(({ id }) => `past:${id}`).sort());
  });

  it('outlives any number of retries if it is a first attempt at the Daily', async () => {
    const first = await begin(store, 'daily', { seed: TODAY });
    await play(first, 30);
    for (let retry = 0; retry <= PAST_GAMES + 1; retry++) {
      await play(await begin(store, 'daily', { seed: TODAY }), 1);
    }
    const games = await listed();
    expect(games).toHaveLength(PAST_GAMES);
    expect(games.filter(({ ranked }) => ranked)).toMatchObject([{ score: first.game.score }]);
    expect(await storedRecord(games.at(-1))).toEqual(await gameRecordOf(first));
  });

  it('is neither read on opening nor written by a move', async () => {
    await finishZen(1);
    await store.flush();
    const [get, put] = ['get', 'put'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
    await reload();
    await play(await begin(store, 'zen'), 2);
    await store.flush();
    const keys = [...get.mock.calls.map(([key]) => key), ...put.mock.calls.map(([, key]) => key)];
    expect(keys).toContain('zen');
    expect(keys.filter((key) => key.startsWith('past'))).toEqual([]);
  });

  it('travels in a backup, whose list replaces this one', async () => {
    const record = await gameRecordOf(await finishZen(70));
    const games = await listed();
    const { text, gaps } = await exportBackup(store, new Date());
    expect([gaps, JSON.parse(text).unread]).toEqual([[], {}]);

    freshBrowser();
    ({ store } = await openTab());
    await finishZen(1, 'other');
    await importBackup(store, await readBackup(new Blob([text])), 'replace');
    await reload();
    expect(await listed()).toEqual(games);
    expect(await storedRecord(games[0])).toEqual(record);
    expect(Object.keys(await stored()).filter((key) => key.startsWith('past:'))).toHaveLength(1);
  });

  it('shows if version 0.1 left it in its slot, once, and outlasts the next deal', async () => {
    const records = JSON.parse(
      readFileSync(new URL('samples/format-1/records.json', import.meta.url)),
    );
    for (const [key, record] of Object.entries(records)) await plant(key, record);
    await reload({ day: '2026-05-01' });
    const { games } = await readPastGames(store, '2026-05-01');
    expect(games).toMatchObject([{ mode: 'daily', score: 4220, ranked: true, day: '2026-03-14' }]);
    const record = await storedRecord(games[0]);
    expect(record.commands).toHaveLength(30);

    const { profile } = store.getSnapshot();
    await begin(store, 'daily', { seed: '2026-05-01' });
    expect(await listed()).toEqual(games);
    expect(await storedRecord(games[0])).toEqual(record);
    expect(store.getSnapshot().profile).toEqual(profile);
    expect(profile.topTen).toEqual(records.profile.data.topTen);
  });
});

describe('a game that is left for a new one', () => {
  it('is recorded with the score that is the best', async () => {
    const left = await begin(store, 'classic');
    await play(left, 5);
    await begin(store, 'classic', { seed: 'next' });
    await begin(store, 'classic', { seed: 'and another' });
    await reload();

    const { profile } = store.getSnapshot();
    const scores = { classic: [{ score: left.game.score, day: TODAY }] };
    expect(profile).toMatchObject({ topTen: scores, recent: scores });
    expect(bestScore(profile, 'classic')).toBe(left.game.score);
    expect(await listed()).toMatchObject([{ moves: 5, outcome: null }]);
  });

  it('is recorded together with the new deal, or not at all', async () => {
    const left = await begin(store, 'classic');
    await play(left, 1);
    await store.flush();
    const before = await stored();
    fillDisk((key) => key === 'classic');
    store.begin('classic', left.game, RANKED);
    await store.flush();
    expect(await stored()).toEqual(before);
    expect(await listed()).toHaveLength(1);
  });

  it('enters no top ten if it is unranked', async () => {
    await play(await begin(store, 'zen', { origin: { ranked: false } }), 1);
    await begin(store, 'zen');
    const { topTen, recent } = store.getSnapshot().profile;
    expect([topTen, recent.zen.length]).toEqual([{}, 1]);
  });

  it('mends no streak and earns nothing for finishing', async () => {
    await play(await begin(store, 'daily', { seed: '2026-03-13' }), 1);
    await play(await begin(store, 'daily', { seed: TODAY }), 1);
    const { recent, dailyScores, unlocked } = store.getSnapshot().profile;
    expect([recent.daily.length, dailyScores]).toEqual([1, {}]);
    expect(['firstGame', 'dailyFirst'].filter((id) => id in unlocked)).toEqual([]);
  });
});

describe('a record', () => {
  it('carries its game’s rules version into its link', async () => {
    const journal = await begin(store, 'zen');
    const record = await gameRecordOf({ ...journal, game: { ...journal.game, rules: 7 } });
    expect(printLink('replay', record)).toMatch(/^#\/replay\?v=7&/);
  });

  it('of a challenge keeps the limit on its moves', async () => {
    const { record } = await playedGame('zen', 'seed', { moves: 3 });
    const challenge = printLink('challenge', record).split('?')[1];
    await play(await begin(store, 'zen', { origin: { ranked: false, challenge } }), 2);
    await begin(store, 'zen');
    expect(await storedRecord((await listed())[0])).toMatchObject({ moveLimit: 3 });
  });
});
