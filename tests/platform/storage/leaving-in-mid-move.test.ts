// @module-tag long
// @vitest-environment jsdom
/** The whole tree of charts, over real storage. A game is left in mid-move and never opened again. */
import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { waitFor } from 'xstate';
import { createApp } from '../../../src/app/create-app';
import { addDays } from '../../../src/engine/calendar';
import { playCommand } from '../../../src/engine/play';
import { openDice, seedStream } from '../../../src/engine/random';
import { solve } from '../../../src/modes/puzzles/bot/solve';
import { PUZZLES } from '../../../src/modes/puzzles/content/sets';
import { seedOfPuzzle } from '../../../src/modes/puzzles/rules/mode';
import { printQuery } from '../../../src/platform/links/link';
import { rulesOf } from '../../../src/platform/links/rules-of';
import { loadRules } from '../../../src/platform/modes';
import { raceIn } from '../../../src/platform/session/race';
import { lineTo } from '../../modes/expedition/level-lines';
import { playedGame } from '../links/games';
import { freshBrowser, openTab, plant, randomCommand, resume, stored, TODAY } from './tabs';

const TOMORROW = addDays(TODAY, 1);
const swaps = (moves) => moves.map((move) => ({ type: 'swap', move }));

/** For each slot, a game from a number. One with no `commands` is played by the dice to its end. */
const GAMES = {
  classic: (number) => ({ seed: `game${number}` }),
  timed: (number) => ({ seed: `game${number}` }),
  daily: () => ({ seed: TODAY }),
  lateDaily: (number) => ({
    mode: 'daily',
    seed: addDays(TODAY, -1 - number),
    origin: { late: true },
  }),
  battle: (number) => ({ seed: `game${number}`, origin: { setup: 'rogue' } }),
  async zen(number) {
    const { record } = await playedGame('zen', `game${number}`, { moves: 5 });
    return record;
  },
  async challenge(number) {
    const { record } = await playedGame('classic', `game${number}`, { moves: 4 });
    const origin = { ranked: false, challenge: printQuery(record) };
    return { mode: 'classic', seed: record.seed, origin };
  },
  expedition() {
    const { start, steps } = lineTo('victory', 1);
    return {
      seed: start.seed,
      origin: { setup: '1' },
      commands: swaps(steps.map(({ move }) => move)),
    };
  },
  puzzle(number) {
    const puzzle = PUZZLES[number % 24];
    const origin = { setup: `number=${puzzle.number}` };
    return { seed: seedOfPuzzle(puzzle), origin, commands: swaps(solve(puzzle.board).line) };
  },
};

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  vi.setSystemTime(new Date(`${TODAY}T12:00`));
});
afterEach(() => vi.useRealTimers());

/** Plays a game in peace, and keeps what was stored before one of its moves and before its last. */
async function playInPeace(slot, number) {
  const { mode: id = slot, seed, origin: given, commands } = await GAMES[slot](number);
  const origin = { ranked: true, ...given };
  const start = (await loadRules(id)).start(seed, origin.setup);
  const mode = await rulesOf({ game: start, origin });
  const dice = openDice(seedStream(seed, 'player'));
  const line = [];
  for (let game = start; game.outcome === null; game = line.at(-1).game) {
    const command = commands?.[line.length] ?? (await randomCommand(game, dice));
    line.push({ command, ...playCommand(mode, game, command) });
  }

  freshBrowser();
  const { store } = await openTab();
  await resume(store, slot);
  const journal = store.begin(slot, start, origin);
  await raceIn(journal, store);
  const moves = [];
  for (const [index, { command, game, events }] of line.entries()) {
    const isKept = index === number % line.length || index === line.length - 1;
    const before = isKept && (await store.flush().then(stored));
    journal.accept(command);
    journal.settle(game, events);
    if (before) moves.push({ before, command, game, profile: store.getSnapshot().profile });
  }
  return moves;
}

/** Opens the stored game, sends the command and lets so many of its steps go by. */
async function playFor(steps, { before, command }) {
  freshBrowser();
  for (const [key, record] of Object.entries(before)) await plant(key, record);
  const tab = await openTab();
  history.replaceState(null, '', '#/');
  const app = createApp(
    tab.store,
    () => 1,
    async () => {},
  ).start();
  const { session } = (await waitFor(app, ({ children }) => !!children.session)).children;
  session.send({ type: 'COMMAND', command });
  vi.advanceTimersByTime(steps);
  return { tab, app, isAtRest: session.getSnapshot().context.journal.pending === null };
}

const WAYS_TO_LEAVE = {
  async navigating({ app, tab }, steps, slot) {
    app.send({ type: 'NAVIGATE', route: { type: 'page', page: 'help', query: '' } });
    // Another game opens only once the last has been put away.
    await resume(tab.store, slot === 'zen' ? 'classic' : 'zen');
    return tab.store;
  },
  async 'closing the page'({ tab }, steps) {
    // Storage gets anything from no time at all to enough for every write.
    for (let tasks = (steps % 3) * 3; tasks > 0; tasks--) await nextTask();
    tab.close();
    return (await openTab({ day: TOMORROW })).store;
  },
};

it.each(Object.keys(GAMES))(
  'earns the same in %s, at whatever step a move is left',
  async (slot) => {
    const property = fc.asyncProperty(fc.nat(999), async (number) => {
      for (const move of await playInPeace(slot, number)) {
        for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
          for (let steps = 0, isAtRest = false; !isAtRest; steps++) {
            const playing = await playFor(steps, move);
            isAtRest = playing.isAtRest;
            const store = await leave(playing, steps, slot);
            const where = `${way} after ${steps} steps`;
            expect(store.getSnapshot().profile, where).toEqual(move.profile);
            // Opening the game after all finds the move made, and credits nothing more.
            expect((await resume(store, slot)).game, where).toEqual(move.game);
            expect(store.getSnapshot().profile, where).toEqual(move.profile);
            playing.app.stop();
          }
        }
      }
    });
    await fc.assert(property, { seed: 19, numRuns: 2, endOnFailure: true });
  },
);
