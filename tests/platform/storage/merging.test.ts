/** Importing a backup by merging it with what a device already has. */
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/modes/puzzles/content/sets';
import { seedOfPuzzle } from '../../../src/modes/puzzles/rules/mode';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { readPastGames } from '../../../src/platform/storage/past-games';
import { expectNoRecordLost, profiles } from '../profile/profiles';
import { begin, freshBrowser, openTab, play, resume, send, stored, TODAY } from './tabs';

beforeEach(freshBrowser);

async function newDevice() {
  freshBrowser();
  return (await openTab()).store;
}

const backUp = async (store) =>
  readBackup(new Blob([(await exportBackup(store, new Date())).text]));

async function backupOf(use) {
  const store = await newDevice();
  await use(store);
  return backUp(store);
}

/** Merges twice, since the second time must change nothing that is stored. */
async function merge(store, backup) {
  await importBackup(store, backup, 'merge');
  const once = await stored();
  await importBackup(store, backup, 'merge');
  expect(await stored()).toEqual(once);
}

const playIn = (slot, seed, moves) => async (store) => {
  const journal = await begin(store, slot, { seed });
  await play(journal, moves);
  return journal;
};

it('loses no record, and gives the same profile in either order and when repeated', async () => {
  const property = fc.asyncProperty(profiles, profiles, async (...both) => {
    const backups = [];
    for (const profile of both) {
      backups.push(await backupOf((store) => store.restore([{ type: 'profile', profile }])));
    }
    const results = [];
    for (const order of [backups, backups.toReversed()]) {
      const store = await newDevice();
      for (const backup of [...order, ...order]) await merge(store, backup);
      results.push((await openTab()).store.getSnapshot().profile);
    }
    expect(results[1]).toEqual(results[0]);
    expectNoRecordLost(results[0], ...both);
  });
  await fc.assert(property, { seed: 12, numRuns: 30 });
});

describe('a game in progress', () => {
  it('stays, when the backup has another, and an untouched deal gives way', async () => {
    let zen;
    const backup = await backupOf(async (store) => {
      await playIn('classic', 'theirs', 9)(store);
      zen = await playIn('zen', 'theirs', 70)(store);
    });
    const store = await newDevice();
    const classic = await playIn('classic', 'ours', 2)(store);
    await playIn('zen', 'ours', 0)(store);
    await merge(store, backup);
    expect((await resume(store, 'classic')).game).toEqual(classic.game);
    expect(await (await resume(store, 'zen')).commands()).toEqual(await zen.commands());
  });

  it.each([
    [2, 5],
    [5, 2],
  ])('is the longer one, at %i moves here and %i there', async (here, there) => {
    const backup = await backupOf(playIn('zen', 'shared', there));
    const store = await newDevice();
    await playIn('zen', 'shared', here)(store);
    await merge(store, backup);
    expect((await resume(store, 'zen')).length).toBe(5);
    expect(store.getSnapshot().profile.totals.moves).toBe(5);
  });

  it('is not brought back by a backup from before it ended', async () => {
    const store = await newDevice();
    const journal = await playIn('zen', 'old', 3)(store);
    const backup = await backUp(store);
    await send(journal, { type: 'finish' });
    await playIn('zen', 'new', 0)(store);
    await merge(store, backup);
    expect((await resume(store, 'zen')).game.seed).toBe('new');
  });
});

it('lists the recent games of both devices', async () => {
  const finish = (seed) => async (store) =>
    send(await playIn('zen', seed, 1)(store), { type: 'finish' });
  const backup = await backupOf(finish('theirs'));
  const store = await newDevice();
  await finish('ours')(store);
  await merge(store, backup);
  const { games } = await readPastGames(store, TODAY);
  expect(games.map(({ seed }) => seed)).toEqual(['ours', 'theirs']);
});

it('keeps the attempts at puzzles from both devices', async () => {
  const attempt =
    (...numbers) =>
    async (store) => {
      for (const number of numbers) {
        const origin = { ranked: true, setup: `number=${number}` };
        await play(
          await begin(store, 'puzzle', { seed: seedOfPuzzle(PUZZLES[number - 1]), origin }),
          1,
        );
      }
    };
  const backup = await backupOf(attempt(55, 56));
  const store = await newDevice();
  await attempt(57, 58)(store);
  await merge(store, backup);
  const { games, parkedPuzzles } = await backUp(store);
  expect(games.puzzle.save.origin.setup).toBe('number=58');
  expect(Object.keys(parkedPuzzles).sort()).toEqual(['number=55', 'number=56', 'number=57']);
});

it('takes the backup’s settings, except those that were changed here', async () => {
  const backup = await backupOf((store) =>
    store.changeSettings({ speed: 'instant', muted: true, seen: ['swap'] }),
  );
  const store = await newDevice();
  store.changeSettings({ speed: 'fast', seen: ['backup'] });
  await merge(store, backup);
  expect(store.getSnapshot().settings).toMatchObject({
    speed: 'fast',
    muted: true,
    seen: ['backup', 'swap'],
  });
});
