/** What players stored must open in every later release. Add samples, and never edit one. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { MODES } from '../../src/modes/registry';
import { EMPTY_PROFILE } from '../../src/progress/profile';
import { playCommands } from '../../src/rules/play';
import { openDice, seedStream } from '../../src/rules/random';
import { importBackup, readBackup } from '../../src/storage/backup';
import { SLOTS } from '../../src/storage/vault';
import { freshBrowser, openTab, plant, randomCommand, resume, send } from './tabs';

beforeEach(freshBrowser);

const SAMPLES = new URL('samples/', import.meta.url);
const read = (name) => readFileSync(new URL(name, SAMPLES));

const folders = readdirSync(SAMPLES, { recursive: true })
  .filter((name) => name.endsWith('records.json'))
  .map(dirname);

/** A sample's profile in today's shape. Format 1 kept two kinds of daily result among the bests. */
function profileIn({ profile, dailyResults }) {
  const bests = Object.entries(profile?.data.bests ?? {});
  const dated = (prefix) =>
    Object.fromEntries(
      bests.flatMap(([name, best]) =>
        name.startsWith(prefix) ? [[name.slice(prefix.length), best]] : [],
      ),
    );
  return {
    ...EMPTY_PROFILE,
    ...profile?.data,
    bests: Object.fromEntries(bests.filter(([name]) => !/^late:|^puzzle:date=/.test(name))),
    lateScores: dated('late:'),
    dailyPuzzles: dated('puzzle:date='),
    ...dailyResults?.data,
  };
}

async function expectEverythingToOpen(records) {
  const { vault } = await openTab();
  expect(vault.getSnapshot().profile).toEqual(profileIn(records));
  expect(vault.getSnapshot()).toMatchObject({
    settings: records.settings.data,
    lastSlot: records.lastSlot.data,
  });

  const dice = openDice(seedStream('samples', 'player'));
  for (const slot of SLOTS.filter((each) => each in records)) {
    const { game, pending, origin, length, clockSpent, undo } = records[slot].data;
    const nextRedo = undo.undone.at(-1)?.command ?? null;
    const journal = await resume(vault, slot);
    expect(journal, slot).toMatchObject({ pending, origin, length, clockSpent, nextRedo });
    // A Battle's state is migrated, and first-battle.test.ts checks what becomes of it.
    const { seed, board, score, moves, outcome } = game;
    expect(journal.game, slot).toMatchObject(
      slot === 'battle' ? { seed, board, score, moves, outcome } : game,
    );

    const commands = await journal.commands();
    expect(commands).toHaveLength(length);
    // A Battle is never replayed, so that its content can be retuned.
    if (game.mode !== 'battle') {
      const mode = await MODES[game.mode].load();
      expect(playCommands(mode, mode.start(game.seed, origin.setup), commands)).toMatchObject(game);
    }
    if (game.outcome !== null) continue;
    await send(journal, pending ?? (await randomCommand(journal.game, dice)));
    expect((await resume(vault, slot)).length).toBe(length + 1);
  }
  expect(vault.getSnapshot()).toMatchObject({ fault: null, findings: [] });
}

describe.each(folders)('%s', (folder) => {
  const records = JSON.parse(read(`${folder}/records.json`));

  it('opens from the database, and each game goes on', async () => {
    for (const [key, record] of Object.entries(records)) await plant(key, record);
    await expectEverythingToOpen(records);
  });

  it('opens from a backup, and each game goes on', async () => {
    const backup = await readBackup(new Blob([read(`${folder}/backup.json`)]));
    await importBackup((await openTab()).vault, backup);
    await expectEverythingToOpen(records);
  });
});

describe.each([1])('format %i', (format) => {
  it('has a Battle in each phase among its samples', () => {
    const phases = folders
      .filter((folder) => folder.startsWith(`format-${format}`))
      .map(
        (folder) => JSON.parse(read(`${folder}/records.json`)).battle?.data.game.state.run.phase,
      );
    expect(phases).toEqual(
      expect.arrayContaining([
        'fighting',
        'choosingReward',
        'choosingEncounter',
        'shopping',
        'deciding',
      ]),
    );
  });

  it('takes in the note that a closing page left', async () => {
    const [[key, changes]] = Object.entries(JSON.parse(read(`format-${format}/note.json`)));
    localStorage.setItem(key, JSON.stringify(changes));
    const { vault } = await openTab();
    const { game } = changes.findLast(({ type }) => type === 'save').save;
    expect((await resume(vault, 'zen')).game).toEqual(game);
    expect(vault.getSnapshot()).toMatchObject({
      profile: { totals: { moves: game.moves } },
      settings: { speed: 'fast' },
    });
  });
});
