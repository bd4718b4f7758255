import { beforeEach, describe, expect, it, vi } from 'vitest';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { LARGEST_UNKNOWN_FILE } from '../../../src/platform/storage/backup-text';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { complaintFrom } from '../../support/complaints';
import { begin, fillDisk, freshBrowser, nextSwap, openTab, plant, play, resume } from './tabs';
import { setAside, stored } from './tabs';

const SEED = '<img src=x> café 💎';
const read = (...parts) => readBackup(new Blob(parts));

let source;
let zen;
let text;

beforeEach(async () => {
  freshBrowser();
  source = (await openTab()).store;
  await play(await begin(source, 'daily', { seed: '2026-03-14' }), 30);
  zen = await begin(source, 'zen', { seed: SEED });
  await play(zen, 70);
  source.changeSettings({ hint: 'never' });
  ({ text } = await exportBackup(source, new Date('2026-03-14T10:00Z')));
});

function edited(edit) {
  const json = JSON.parse(text);
  edit(json);
  return JSON.stringify(json);
}

describe('importing', () => {
  it('restores everything on an empty device', async () => {
    const commands = await zen.commands();
    freshBrowser();
    await importBackup((await openTab()).store, await read(text), 'replace');

    const { store } = await openTab();
    const { profile, settings, lastSlot } = source.getSnapshot();
    expect(store.getSnapshot()).toMatchObject({ profile, settings, lastSlot });
    const journal = await resume(store, 'zen');
    expect(journal.game).toEqual(zen.game);
    expect(await journal.commands()).toEqual(commands);
    expect((await resume(store, 'daily')).game.outcome).toBe('movesSpent');
  });

  it('finishes and credits a move that was under way at the export', async () => {
    zen.accept(await nextSwap(zen));
    ({ text } = await exportBackup(source, new Date()));
    freshBrowser();
    const { store } = await openTab();
    await importBackup(store, await read(text), 'replace');
    expect(store.getSnapshot().profile.totals.moves).toBe(101);
    expect(await resume(store, 'zen')).toMatchObject({ length: 71, pending: null });
  });

  it('replaces the games that it holds, stops the one being played, and keeps the rest', async () => {
    const classic = await begin(source, 'classic');
    const onLost = vi.fn();
    await play(await resume(source, 'zen', onLost), 70);
    await importBackup(source, await read(text), 'replace');

    expect(onLost).toHaveBeenCalledOnce();
    expect(source.getSnapshot().profile.totals.moves).toBe(100);
    expect((await resume(source, 'zen')).game).toEqual(zen.game);
    expect((await resume(source, 'classic')).game).toEqual(classic.game);
    expect(Object.keys(await stored()).filter((key) => key.startsWith('log:'))).toHaveLength(1);
  });

  it('stores all of it or none, and shows it in memory meanwhile', async () => {
    freshBrowser();
    const { store } = await openTab();
    fillDisk((key) => key === 'daily');
    await importBackup(store, await read(text), 'replace');
    expect(await stored()).toEqual({});
    expect(store.getSnapshot()).toMatchObject({ fault: 'full', settings: { hint: 'never' } });
  });

  it('sets a damaged game aside, and leaves newer data untouched', async () => {
    const [broken, newer] = [{ format: 1, revision: 'x', data: {} }, { format: 99 }];
    await plant('zen', broken);
    await plant('daily', newer);
    await importBackup(source, await read(text), 'replace');
    expect(await setAside()).toEqual([broken]);
    expect((await stored()).daily).toEqual(newer);
  });
});

it('exports what it cannot read, and the file still imports', async () => {
  const log = Object.keys(await stored()).find((key) => key.startsWith('log:'));
  await plant(log, 'junk');
  await plant('timed', { format: 99 });
  await plant('classic', 1n);
  const { text: file, gaps } = await exportBackup(source, new Date());
  expect(JSON.parse(file).unread).toEqual({ [log]: 'junk', timed: { format: 99 }, classic: null });
  const { save, log: chunks } = (await read(file)).games.zen;
  expect([save.game, chunks]).toEqual([zen.game, [null]]);
  expect(gaps).toEqual([
    { type: 'history', record: 'zen' },
    { type: 'record', record: 'classic' },
    { type: 'record', record: 'timed' },
  ]);
});

it('reads a backup the same after an editor has touched it', async () => {
  const indented = JSON.stringify(JSON.parse(text), null, '\t');
  const reverseKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const variants = {
    'byte-order mark': `\ufeff${text}`,
    'CRLF and tabs': indented.replaceAll('\n', '\r\n'),
    'blank lines around': `\n\n${text}\n\n`,
    'keys reversed': JSON.stringify(JSON.parse(text), reverseKeys),
    'UTF-16 LE': Buffer.from(`\ufeff${indented}`, 'utf16le'),
    'UTF-16 BE': Buffer.from(`\ufeff${indented}`, 'utf16le').swap16(),
    'UTF-16 LE, no mark': Buffer.from(indented, 'utf16le'),
    'UTF-16 BE, no mark': Buffer.from(indented, 'utf16le').swap16(),
    'another time zone': text.replace('T10:00:00.000Z', 'T15:30:00+05:30'),
    'Latin-1': Buffer.from(text, 'latin1'),
  };
  const expected = await read(text);
  expect(expected.games.zen.save.game.seed).toBe(SEED);
  for (const [name, variant] of Object.entries(variants)) {
    expect(await read(variant), name).toEqual(expected);
  }
});

describe('refusing', () => {
  it('names the cause', async () => {
    const cases = [
      ['', 'empty'],
      ['name,score\nAda,12', 'not a GemMatch backup'],
      ['{"name":"left-pad"}', 'not a GemMatch backup'],
      ['null', 'not a GemMatch backup'],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not a GemMatch backup'],
      ['['.repeat(100_000) + ']'.repeat(100_000), 'not a GemMatch backup'],
      [text.replace('"format":2,', '"format":2,,'), 'This file cannot be read'],
      [edited((json) => (json.format = 99)), 'newer version'],
      [edited((json) => (json.games.zen.save.game.rules = 2)), 'newer version'],
      [edited((json) => (json.games.marathon = {})), 'newer version'],
      [
        text.replace('"hint"', `"deep":${'['.repeat(3000)}${']'.repeat(3000)},"hint"`),
        'settings.deep',
      ],
      [Buffer.from(text.replace('\\u00e9', 'é'), 'latin1'), 'characters that cannot be read'],
      [edited((json) => (json.pastGames[0].save.game.board = [])), 'pastGames.0.save.game'],
      [edited((json) => delete json.profile), 'profile is missing'],
      [edited((json) => (json.exported = 'yesterday')), 'exported is missing or not valid'],
      [edited((json) => (json.profile.topTen.daily[0].day = '<b>')), 'profile.topTen.daily.0.day'],
      [edited((json) => json.games.zen.save.game.board.pop()), 'games.zen.save.game'],
      [edited((json) => json.games.zen.log.pop()), 'games.zen.log'],
      [edited((json) => (json.games.timed = json.games.zen)), 'games.timed.save.game.mode'],
    ];
    for (const [file, cause] of cases) {
      expect(await complaintFrom(read(file))).toContain(cause);
    }
  });

  it('knows a file that is cut short, wherever the cut falls', async () => {
    const wide = Buffer.from(text.trim(), 'utf16le');
    for (let length = 3; length < text.length - 1; length += 97) {
      expect(await complaintFrom(read(text.slice(0, length)))).toContain('cut short');
      expect(await complaintFrom(read(wide.subarray(0, length)))).toContain('cut short');
    }
  });

  it('reads only the start of a very large file that is no backup', async () => {
    const video = new Blob([new Uint8Array(LARGEST_UNKNOWN_FILE + 1)]);
    const arrayBuffer = vi.spyOn(video, 'arrayBuffer');
    expect(await complaintFrom(readBackup(video))).toContain('at 20.1 MB is too large');
    expect(arrayBuffer).not.toHaveBeenCalled();
    const padded = Buffer.from(text.padEnd(LARGEST_UNKNOWN_FILE), 'utf16le');
    expect((await read(padded)).lastSlot).toBe('zen');
  });
});
