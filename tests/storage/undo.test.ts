import { beforeEach, expect, it } from 'vitest';
import { zen } from '../../src/modes/zen';
import { cellOfTile } from '../../src/rules/board';
import { legalMoves } from '../../src/rules/moves';
import { playCommand, playCommands } from '../../src/rules/play';
import { memoryJournal } from '../../src/storage/journal';
import { begin, freshBrowser, openTab, play, RANKED, resume, send, TODAY } from './tabs';

let vault;
let journal;
const profile = () => vault.getSnapshot().profile;

beforeEach(async () => {
  freshBrowser();
  ({ vault } = await openTab());
  journal = await begin(vault, 'zen');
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
  await vault.flush();

  ({ vault } = await openTab());
  journal = await resume(vault, 'zen');
  while (journal.nextRedo) await send(journal, journal.nextRedo);
  expect(journal.game).toEqual(game);
  expect(profile()).toEqual(before);

  await send(journal, { type: 'finish' });
  expect(profile().topTen.zen).toEqual([{ score: game.score, day: TODAY }]);
});

it('sets no higher record by trying every move and keeping the best', async () => {
  await play(journal, 4);
  const start = journal.game;
  const worstFirst = swaps(start).sort((a, b) => after(start, a).score - after(start, b).score);
  await send(journal, worstFirst[0]);
  const [before, firstTry] = [profile(), journal.game.score];
  for (const command of worstFirst.slice(1)) {
    await undo();
    await send(journal, command);
  }
  expect(journal.game.score).toBeGreaterThan(firstTry);
  expect(journal.nextRedo).toBeNull();
  expect(profile()).toEqual(before);

  await send(journal, { type: 'finish' });
  expect(profile().topTen.zen).toEqual([{ score: start.score, day: TODAY }]);
});

it('pays once for a move that is undone and then put off by a turn', async () => {
  const start = journal.game;
  const tilesOf = (game, { move }) => [game.board[move.from].id, game.board[move.to].id];
  const [[favourite, filler]] = swaps(start).flatMap((first) =>
    swaps(start)
      .filter((other) => {
        const game = after(start, other);
        const isInPlace = cellOfTile(game.board, tilesOf(start, first)[0]) === first.move.from;
        return (
          isInPlace &&
          swaps(game).some((swap) => String(tilesOf(game, swap)) === String(tilesOf(start, first)))
        );
      })
      .map((other) => [first, other]),
  );
  await send(journal, favourite);
  const { totals } = profile();
  await undo();
  await send(journal, filler);
  await send(journal, favourite);
  expect(profile().totals).toEqual(totals);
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
