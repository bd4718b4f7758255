/** What players stored must open in every later release. Add samples, and never edit one. */
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { MODES } from '../../src/modes/registry';
import { playCommands } from '../../src/rules/play';
import { openDice, seedStream } from '../../src/rules/random';
import { importBackup, readBackup } from '../../src/storage/backup';
import { SLOTS } from '../../src/storage/vault';
import { FORMAT } from '../../src/storage/format';
import { freshBrowser, openTab, plant, randomCommand, resume, send } from './tabs';

beforeEach(freshBrowser);

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('format %i', (format) => {
  const read = (name) => readFileSync(new URL(`samples/format-${format}/${name}`, import.meta.url));
  const records = JSON.parse(read('records.json'));

  async function expectEverythingToOpen() {
    const { vault } = await openTab();
    expect(vault.getSnapshot()).toMatchObject({
      profile: records.profile.data,
      settings: records.settings.data,
      lastSlot: records.lastSlot.data,
    });

    const dice = openDice(seedStream('samples', 'player'));
    for (const slot of SLOTS.filter((each) => each in records)) {
      const { game, pending, origin, length, clockSpent, undo } = records[slot].data;
      const nextRedo = undo.undone.at(-1)?.command ?? null;
      const journal = await resume(vault, slot);
      expect(journal, slot).toMatchObject({ game, pending, origin, length, clockSpent, nextRedo });

      const commands = await journal.commands();
      expect(commands).toHaveLength(length);
      // A Battle is never replayed, so that its content can be retuned.
      if (game.mode !== 'battle') {
        const mode = await MODES[game.mode].load();
        expect(playCommands(mode, mode.start(game.seed), commands)).toMatchObject(game);
      }
      if (game.outcome !== null) continue;
      await send(journal, pending ?? (await randomCommand(journal.game, dice)));
      expect((await resume(vault, slot)).length).toBe(length + 1);
    }
    expect(vault.getSnapshot()).toMatchObject({ fault: null, findings: [] });
  }

  it('opens from the database, and each game goes on', async () => {
    for (const [key, record] of Object.entries(records)) await plant(key, record);
    await expectEverythingToOpen();
  });

  it('takes in the note that a closing page left', async () => {
    const [[key, changes]] = Object.entries(JSON.parse(read('note.json')));
    localStorage.setItem(key, JSON.stringify(changes));
    const { vault } = await openTab();
    const { game } = changes.findLast(({ type }) => type === 'save').save;
    expect((await resume(vault, 'zen')).game).toEqual(game);
    expect(vault.getSnapshot()).toMatchObject({
      profile: { totals: { moves: game.moves } },
      settings: { speed: 'fast' },
    });
  });

  it('opens from a backup, and each game goes on', async () => {
    await importBackup((await openTab()).vault, await readBackup(new Blob([read('backup.json')])));
    await expectEverythingToOpen();
  });
});
