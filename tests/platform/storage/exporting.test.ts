import { beforeEach, describe, expect, it } from 'vitest';
import { cachedMedalScores, cacheMedalScores } from '../../../src/modes/daily/medal-cache';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { LARGEST_UNKNOWN_FILE } from '../../../src/platform/storage/backup-text';
import { chunkKey, wrap } from '../../../src/platform/storage/format';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { commandsIn } from '../../../src/platform/storage/saved-game';
import { complaintFrom } from '../../support/complaints';
import { begin, freshBrowser, openTab, play, stored } from './tabs';

const read = (text) => readBackup(new Blob([text]));
const exported = async () => exportBackup((await openTab()).store, new Date());

beforeEach(freshBrowser);

it(
  'exports a game of more than 20 MB whole, in a file that imports',
  { tags: 'long' },
  async () => {
    const { store: source } = await openTab();
    await play(await begin(source, 'zen'), 70);
    await source.flush();
    const records = await stored();
    const { data: save } = records.zen;
    const chunk = records[chunkKey(save.id, 0)];
    const chunks = Math.ceil(LARGEST_UNKNOWN_FILE / JSON.stringify(chunk.data).length) + 1;
    const length = save.length + (chunks - 1) * chunk.data.length;
    const entries = new Map(Object.entries(records));
    entries.set('zen', wrap({ ...save, chunks, length, undo: { furthest: length, undone: [] } }));
    for (let index = 0; index < chunks; index++) entries.set(chunkKey(save.id, index), chunk);
    const full = { read: async () => ({ records: entries, newer: new Map(), isComplete: true }) };

    const { text, gaps } = await exportBackup(full, new Date());
    const { save: imported, log } = (await read(text)).games.zen;

    expect(text.length).toBeGreaterThan(LARGEST_UNKNOWN_FILE);
    expect(gaps).toEqual([]);
    expect(imported.game).toEqual(save.game);
    expect(commandsIn(log, imported.tail)).toHaveLength(length);
  },
);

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
    await importBackup((await openTab()).store, backup, kind);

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
    expect(await complaintFrom(read(JSON.stringify({ ...json, medals })))).toMatch(
      /damaged: medals\.2026/,
    );
  });
});
