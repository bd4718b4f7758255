/** Importing a backup by merging it with what a device already has. */
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/modes/puzzles/content/sets';
import { seedOfPuzzle } from '../../../src/modes/puzzles/rules/mode';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { readPastGames } from '../../../src/platform/storage/past-games';
import { expectNoRecordLost, profiles } from '../../support/profiles';
import { begin, freshBrowser, openTab, play, resume, send, stored, TODAY } from './tabs';

beforeEach(freshBrowser);

async function newDevice() {
  freshBrowser();
  return (await openTab()).vault;
}

const backUp = async (vault) =>
  readBackup(new Blob([(await exportBackup(vault, new Date())).text]));

async function backupOf(use) {
  const vault = await newDevice();
  await use(vault);
  return backUp(vault);
}

/** Merges twice, since the second time must change nothing that is stored. */
async function merge(vault, backup) {
  await importBackup(vault, backup, 'merge');
  const once = await stored();
  await importBackup(vault, backup, 'merge');
  expect(await stored()).toEqual(once);
}

const playIn = (slot, seed, moves) => async (vault) => {
  const journal = await begin(vault, slot, { seed });
  await play(journal, moves);
  return journal;
};

it('loses no record, and gives the same profile in either order and when repeated', async () => {
  const property = fc.asyncProperty(profiles, profiles, async (...both) => {
    const backups = [];
    for (const profile of both) {
      backups.push(await backupOf((vault) => vault.restore([{ type: 'profile', profile }])));
    }
    const results = [];
    for (const order of [backups, backups.toReversed()]) {
      const vault = await newDevice();
      for (const backup of [...order, ...order]) await merge(vault, backup);
      results.push((await openTab()).vault.getSnapshot().profile);
    }
    expect(results[1]).toEqual(results[0]);
    expectNoRecordLost(results[0], ...both);
  });
  await fc.assert(property, { seed: 12, numRuns: 30 });
});

describe('a game in progress', () => {
  it('stays, when the backup has another, and an untouched deal gives way', async () => {
    let zen;
    const backup = await backupOf(async (vault) => {
      await playIn('classic', 'theirs', 9)(vault);
      zen = await playIn('zen', 'theirs', 70)(vault);
    });
    const vault = await newDevice();
    const classic = await playIn('classic', 'ours', 2)(vault);
    await playIn('zen', 'ours', 0)(vault);
    await merge(vault, backup);
    expect((await resume(vault, 'classic')).game).toEqual(classic.game);
    expect(await (await resume(vault, 'zen')).commands()).toEqual(await zen.commands());
  });

  it.each([
    [2, 5],
    [5, 2],
  ])('is the longer one, at %i moves here and %i there', async (here, there) => {
    const backup = await backupOf(playIn('zen', 'shared', there));
    const vault = await newDevice();
    await playIn('zen', 'shared', here)(vault);
    await merge(vault, backup);
    expect((await resume(vault, 'zen')).length).toBe(5);
    expect(vault.getSnapshot().profile.totals.moves).toBe(5);
  });

  it('is not brought back by a backup from before it ended', async () => {
    const vault = await newDevice();
    const journal = await playIn('zen', 'old', 3)(vault);
    const backup = await backUp(vault);
    await send(journal, { type: 'finish' });
    await playIn('zen', 'new', 0)(vault);
    await merge(vault, backup);
    expect((await resume(vault, 'zen')).game.seed).toBe('new');
  });
});

it('lists the recent games of both devices', async () => {
  const finish = (seed) => async (vault) =>
    send(await playIn('zen', seed, 1)(vault), { type: 'finish' });
  const backup = await backupOf(finish('theirs'));
  const vault = await newDevice();
  await finish('ours')(vault);
  await merge(vault, backup);
  const { games } = await readPastGames(vault, TODAY);
  expect(games.map(({ seed }) => seed)).toEqual(['ours', 'theirs']);
});

it('keeps the attempts at puzzles from both devices', async () => {
  const attempt =
    (...numbers) =>
    async (vault) => {
      for (const number of numbers) {
        const origin = { ranked: true, setup: `number=${number}` };
        await play(
          await begin(vault, 'puzzle', { seed: seedOfPuzzle(PUZZLES[number - 1]), origin }),
          1,
        );
      }
    };
  const backup = await backupOf(attempt(55, 56));
  const vault = await newDevice();
  await attempt(57, 58)(vault);
  await merge(vault, backup);
  const { games, parkedPuzzles } = await backUp(vault);
  expect(games.puzzle.save.origin.setup).toBe('number=58');
  expect(Object.keys(parkedPuzzles).sort()).toEqual(['number=55', 'number=56', 'number=57']);
});

it('takes the backup’s settings, except those that were changed here', async () => {
  const backup = await backupOf((vault) =>
    vault.changeSettings({ speed: 'instant', muted: true, seen: ['swap'] }),
  );
  const vault = await newDevice();
  vault.changeSettings({ speed: 'fast', seen: ['backup'] });
  await merge(vault, backup);
  expect(vault.getSnapshot().settings).toMatchObject({
    speed: 'fast',
    muted: true,
    seen: ['backup', 'swap'],
  });
});
