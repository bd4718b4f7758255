/** What players stored must open in every later release. Add samples, and never edit one. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { playCommand, playCommands } from '../../../src/engine/play';
import { openDice, seedStream } from '../../../src/engine/random';
import { PHASES } from '../../../src/modes/battle/rules/state';
import { starsOn } from '../../../src/modes/expedition/progress';
import { markOn, SOLVED_UNAIDED } from '../../../src/modes/puzzles/progress';
import { loadRules } from '../../../src/platform/modes';
import { mergeProfiles } from '../../../src/platform/profile/merge';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { readBackup } from '../../../src/platform/storage/backup';
import { checkSave, FORMAT } from '../../../src/platform/storage/format';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { allSlots } from '../../../src/platform/storage/slots';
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
    streakDays: Object.fromEntries(Object.keys(dated('puzzle:date=')).map((day) => [day, 1])),
    ...dailyResults?.data,
  };
}

/** A save as it stands once the move that it was left in has been played out. */
async function atRest(save) {
  if (!save.pending) return save;
  const mode = await loadRules(save.game.mode);
  // A Battle under rules 1 has to be migrated before its move can be played.
  const { game, pending } = (await checkSave(save)).value;
  const rested = pending ? playCommand(mode, game, pending).game : game;
  const length = save.length + (pending ? 1 : 0);
  return {
    ...save,
    game: JSON.parse(JSON.stringify(rested)),
    length,
    clockSpent: 0,
    undo: { undone: [] },
  };
}

async function expectEverythingToOpen(records) {
  const { store } = await openTab();
  const slots = allSlots().filter((each) => each in records);
  const { profile } = store.getSnapshot();
  // Finishing a move adds to the profile, and takes nothing from it.
  const wasInMidMove = slots.some((slot) => records[slot].data.pending);
  expect(profile).toEqual(
    wasInMidMove ? mergeProfiles(profile, profileIn(records)) : profileIn(records),
  );
  expect(store.getSnapshot()).toMatchObject({
    settings: records.settings.data,
    lastSlot: records.lastSlot.data,
  });

  const dice = openDice(seedStream('samples', 'player'));
  for (const slot of slots) {
    const { game, origin, length, clockSpent, undo } = await atRest(records[slot].data);
    const nextRedo = undo.undone.at(-1)?.command ?? null;
    const journal = await resume(store, slot);
    expect(journal, slot).toMatchObject({ pending: null, origin, length, clockSpent, nextRedo });
    // A Battle's state is migrated, and its save-migration.test.ts checks what becomes of it.
    const { seed, board, score, moves, outcome } = game;
    expect(journal.game, slot).toMatchObject(
      slot === 'battle' ? { seed, board, score, moves, outcome } : game,
    );

    const commands = await journal.commands();
    expect(commands).toHaveLength(length);
    // A Battle is never replayed, so that its content can be retuned.
    if (game.mode !== 'battle') {
      const mode = await loadRules(game.mode);
      expect(playCommands(mode, mode.start(game.seed, origin.setup), commands)).toMatchObject(game);
    }
    if (game.outcome !== null) continue;
    await send(journal, await randomCommand(journal.game, dice));
    expect((await resume(store, slot)).length).toBe(length + 1);
  }
  for (const [name, { game }] of Object.entries(records.parkedPuzzles?.data ?? {})) {
    const { actions } = await store.open('puzzle', { takeOver: false, onLost() {} });
    expect((await actions.unpark(name)).game).toEqual(game);
  }
  expect(store.getSnapshot()).toMatchObject({ fault: null, warnings: [] });
}

async function plantSample(folder) {
  const records = JSON.parse(read(`${folder}/records.json`));
  for (const [key, record] of Object.entries(records)) await plant(key, record);
}

it('credits the winning moves that version 0.2 left pending, as the game starts', async () => {
  await plantSample('format-1/0.2-winning-move');
  const { profile } = (await openTab()).store.getSnapshot();
  expect(starsOn(profile, 1)).toBeGreaterThan(0);
  expect(markOn(profile, 'number=5')).toBe(SOLVED_UNAIDED);
  expect(profile.totals).toMatchObject({ 'games:expedition': 1, 'games:puzzle': 1 });
  expect((await openTab()).store.getSnapshot().profile).toEqual(profile);
});

it('takes in a puzzle’s move from the unsaved changes that version 0.2 left', async () => {
  const [[key, changes]] = Object.entries(JSON.parse(read('format-1/0.2-puzzle-note/note.json')));
  localStorage.setItem(key, JSON.stringify(changes));
  const { game } = changes.findLast(({ type }) => type === 'save').save;
  expect((await resume((await openTab()).store, 'puzzle')).game).toEqual(game);
});

describe.each(folders)('%s', (folder) => {
  const records = JSON.parse(read(`${folder}/records.json`));

  it('opens from the database, and each game goes on', async () => {
    await plantSample(folder);
    await expectEverythingToOpen(records);
  });

  it.each(['merge', 'replace'])(
    'opens from a backup, by %s, and each game goes on',
    async (kind) => {
      const backup = await readBackup(new Blob([read(`${folder}/backup.json`)]));
      await importBackup((await openTab()).store, backup, kind);
      await expectEverythingToOpen(records);
    },
  );
});

it('has a Battle in each phase among the samples', () => {
  const phases = folders.map(
    (folder) => JSON.parse(read(`${folder}/records.json`)).battle?.data.game.state.run.phase,
  );
  expect(new Set(phases.filter(Boolean))).toEqual(new Set([...PHASES, 'choosingEncounter']));
});

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('format %i', (format) => {
  it('takes in the unsaved changes that a closing page left', async () => {
    const [[key, changes]] = Object.entries(JSON.parse(read(`format-${format}/note.json`)));
    localStorage.setItem(key, JSON.stringify(changes));
    const { store } = await openTab();
    const { game } = changes.findLast(({ type }) => type === 'save').save;
    expect((await resume(store, 'zen')).game).toEqual(game);
    expect(store.getSnapshot()).toMatchObject({
      profile: { totals: { moves: game.moves } },
      settings: { speed: 'fast' },
    });
  });
});
