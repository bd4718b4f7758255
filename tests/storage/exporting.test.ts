import { beforeEach, describe, expect, it } from 'vitest';
import { exportBackup, readBackup } from '../../src/storage/backup';
import { LARGEST_BACKUP } from '../../src/storage/backup-text';
import { chunkKey, pastKey, wrap } from '../../src/storage/format';
import { importBackup } from '../../src/storage/import-backup';
import { cachedMedalScores, cacheMedalScores } from '../../src/storage/medal-cache';
import { begin, freshBrowser, openTab, plant, play, resume, stored } from './tabs';

const read = (text) => readBackup(new Blob([text]));
const exported = async () => exportBackup((await openTab()).vault, new Date());

beforeEach(freshBrowser);

describe('more than a backup may hold', () => {
  /** A Zen game of 70 moves in progress, and a finished Daily. */
  async function playTwoGames() {
    const { vault } = await openTab();
    await play(await begin(vault, 'daily', { seed: '2026-03-14' }), 30);
    await play(await begin(vault, 'zen'), 70);
    await vault.flush();
    return stored();
  }

  const copiesToOverflow = (part) => Math.ceil(LARGEST_BACKUP / JSON.stringify(part).length) + 1;

  it('costs the longest game its earlier moves, and it plays on after an import', async () => {
    const records = await playTwoGames();
    const { data: save } = records.zen;
    const chunk = records[chunkKey(save.id, 0)];
    const chunks = copiesToOverflow(chunk.data);
    const length = save.length + (chunks - 1) * chunk.data.length;
    const entries = new Map(Object.entries(records));
    entries.set('zen', wrap({ ...save, chunks, length, undo: { furthest: length, undone: [] } }));
    for (let index = 0; index < chunks; index++) entries.set(chunkKey(save.id, index), chunk);
    const full = { read: async () => ({ records: entries, newer: new Map(), isComplete: true }) };

    const { text, gaps } = await exportBackup(full, new Date());
    const backup = await read(text);

    expect(gaps).toEqual([{ type: 'size', record: 'zen' }]);
    expect(backup.pastGames[0].save.tail).toHaveLength(30);
    freshBrowser();
    const { vault } = await openTab();
    await importBackup(vault, backup, 'replace');
    const zen = await resume(vault, 'zen');
    expect(zen.game).toEqual(save.game);
    expect(await play(zen, 1)).toHaveLength(1);
  });

  it('costs a recent game its moves, and keeps its result', async () => {
    const records = await playTwoGames();
    const [entry] = records.pastGames.data;
    const { data: save } = records[pastKey(entry.id)];
    const tail = Array(copiesToOverflow(save.tail)).fill(save.tail).flat();
    await plant(pastKey(entry.id), wrap({ ...save, tail, length: tail.length }));

    const { text, gaps } = await exported();
    const backup = await read(text);

    expect(gaps).toEqual([{ type: 'size', record: 'pastGames' }]);
    expect(backup.pastGames).toEqual([{ entry, save: null }]);
    expect(backup.games.zen.log).not.toContain(null);
  });

  it('costs only the set-aside record that is too large', async () => {
    await playTwoGames();
    await plant('aside:zen:large', 'é'.repeat(LARGEST_BACKUP / 5));
    await plant('aside:zen:small', 'junk');

    const { text, gaps } = await exported();

    expect((await read(text)).games.zen.log).not.toContain(null);
    expect(gaps).toEqual([{ type: 'size', record: 'unread' }]);
    expect(JSON.parse(text).unread).toEqual({ 'aside:zen:small': 'junk' });
  });

  it('gives no file, and the cause, if what must go in is too large', async () => {
    await plant('settings', wrap({ seen: ['x'.repeat(LARGEST_BACKUP)] }));
    await expect(exported()).rejects.toThrow('do not fit in the 20 MB');
  });
});

describe('medals', () => {
  const [OURS, THEIRS] = [
    { bronze: 1000, silver: 2000, gold: 3000 },
    { bronze: 1500, silver: 2500, gold: 3500 },
  ];

  it.each(['merge', 'replace'])('travel in a backup, and join those known: %s', async (kind) => {
    cacheMedalScores('2026-03-01', THEIRS);
    cacheMedalScores('2026-03-02', THEIRS);
    const { text } = await exported();
    freshBrowser();
    cacheMedalScores('2026-03-02', OURS);
    cacheMedalScores('2026-03-03', OURS);

    const backup = await read(text);
    expect(cachedMedalScores()).not.toHaveProperty('2026-03-01');
    await importBackup((await openTab()).vault, backup, kind);

    expect(cachedMedalScores()).toEqual({
      '2026-03-01': THEIRS,
      '2026-03-02': OURS,
      '2026-03-03': OURS,
    });
  });

  const UNSOUND = [
    { '2026-02-30': OURS },
    { '2026-03-01': { ...OURS, gold: '3000' } },
    { '2026-03-01': { ...OURS, gold: 5 } },
    { '2026-03-01': { ...OURS, bronze: -1 } },
    { '2026-03-01': null },
  ];

  it.each(UNSOUND)('of %j are refused in a file, and never put in one', async (medals) => {
    localStorage.setItem('gemmatch:medals', JSON.stringify(medals));
    const json = JSON.parse((await exported()).text);
    expect(json.medals).toEqual({});
    await expect(read(JSON.stringify({ ...json, medals }))).rejects.toThrow(
      /damaged: medals\.2026/,
    );
  });
});
