import { beforeEach, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves';
import { playCommand, playCommands } from '../../../src/engine/play';
import { zen } from '../../../src/modes/arcade/rules/zen';
import { memoryJournal } from '../../../src/platform/storage/saved-game';
import { begin, freshBrowser, openTab, play, RANKED, resume, send, stored, TODAY } from './tabs';

let store;
let journal;
const profile = () => store.getSnapshot().profile;

beforeEach(async () => {
  freshBrowser();
  ({ store } = await openTab());
  journal = await begin(store, 'zen');
});

async function undo(target = journal) {
  const commands = await target.commands();
  const undone = commands.pop();
  target.rewind(playCommands(zen, zen.start('seed'), commands), undone);
  return undone;
}

const swaps = (game) => legalMoves(game.board).map((move) => ({ type: 'swap', move }));
const after = (game, command) => playCommand(zen, game, command).game;

it('earns nothing for undoing and redoing, even across a reload', async () => {
  await play(journal, 5);
  const [before, { game }] = [profile(), journal];
  for (let count = 0; count < 3; count++) await undo();
  await store.flush();

  ({ store } = await openTab());
  journal = await resume(store, 'zen');
  while (journal.nextRedo) await send(journal, journal.nextRedo);
  expect(journal.game).toEqual(game);
  expect(profile()).toEqual(before);

  await send(journal, { type: 'finish' });
  expect(profile().topTen.zen).toEqual([{ score: game.score, day: TODAY }]);
});

it('records the score and the chain that were shown, and counts a move number once', async () => {
  const start = journal.game;
  const [worst, ...others] = swaps(start).sort(
    (a, b) => after(start, a).chain - after(start, b).chain,
  );
  await send(journal, worst);
  const { totals, bestChain } = profile();
  await undo();
  await send(journal, others.at(-1));
  expect(journal.nextRedo).toBeNull();
  expect(journal.game.chain).toBeGreaterThan(bestChain);
  expect(profile().bestChain).toBe(journal.game.chain);
  expect(profile().totals).toEqual(totals);

  await send(journal, { type: 'finish' });
  expect(profile().topTen.zen).toEqual([{ score: journal.game.score, day: TODAY }]);
});

it('stores of an undo only how far the game came, and the command to redo', async () => {
  await play(journal, 1);
  const command = await undo();
  await store.flush();
  expect((await stored()).zen.data.undo).toEqual({ furthest: 1, undone: [{ command }] });
});

it('earns again beyond the furthest point', async () => {
  await play(journal, 3);
  await send(journal, await undo());
  await play(journal, 2);
  expect(profile().totals.moves).toBe(5);
});

it('records a game that is finished short of its furthest point, and only once', async () => {
  await play(journal, 5);
  await undo();
  await undo();
  await send(journal, { type: 'finish' });
  await send(journal, await undo());
  expect(profile().totals['games:zen']).toBe(1);
  expect(profile().topTen.zen).toEqual([{ score: journal.game.score, day: TODAY }]);
});

it('takes commands back across the edge of a chunk, stored or in memory', async () => {
  for (const target of [journal, memoryJournal(zen.start('seed'), RANKED)]) {
    const commands = await play(target, 66);
    for (let count = 0; count < 4; count++) await undo(target);
    expect(await target.commands()).toEqual(commands.slice(0, 62));
    expect(target).toMatchObject({ length: 62, nextRedo: commands[62] });
  }
  expect(profile().totals.moves).toBe(66);
});
