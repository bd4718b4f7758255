/** Plays the same games twice through the real turn chart: once in peace, once closing the page. */
import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { phaseOf, turnMachine } from '../../../machines/turn';
import { addDays } from '../../../src/engine/calendar';
import { openDice, seedStream } from '../../../src/engine/random';
import { CLASS_IDS } from '../../../src/modes/battle/bot';
import { loadRules } from '../../../src/platform/modes';
import { begin, freshBrowser, openTab, randomCommand, resume } from './tabs';

function* everyMode() {
  for (let round = 0; ; round++) {
    const seed = addDays('2026-03-01', round);
    for (const slot of ['classic', 'zen', 'timed', 'daily']) yield { slot, seed };
    yield { slot: 'battle', seed, setup: CLASS_IDS[round % CLASS_IDS.length] };
  }
}

const delays = Object.fromEntries(
  Object.keys(turnMachine.implementations.delays).map((name) => [name, 1]),
);

/** Ties the chart to a journal as the screen does, with a clock that moves one phase at a time. */
async function startTurn(journal) {
  const clock = new SimulatedClock();
  const input = { mode: await loadRules(journal.game.mode), game: journal.game };
  const turn = createActor(turnMachine.provide({ delays }), { input, clock });
  turn.on('accepted', ({ command }) => journal.accept(command));
  turn.on('rested', ({ game, events }) => journal.settle(game, events));
  turn.start();
  const send = (command) => turn.send({ type: 'COMMAND', command });
  if (journal.pending) send(journal.pending);
  const phase = () => phaseOf(turn.getSnapshot());
  function advance(phases = Infinity) {
    for (let done = 0; done < phases && journal.pending; done++) clock.increment(1);
  }
  return { send, advance, phase };
}

const start = (store, { slot, seed, setup }) =>
  begin(store, slot, { seed, origin: { ranked: true, setup } });

async function playInPeace(fewestMoves, longestGame) {
  freshBrowser();
  const dice = openDice(seedStream('interruptions', 'player'));
  const { store } = await openTab();
  const games = [];
  let moves = 0;
  for (const game of everyMode()) {
    if (moves >= fewestMoves) break;
    const journal = await start(store, game);
    const turn = await startTurn(journal);
    const turns = [];
    while (journal.game.outcome === null && turns.length < longestGame) {
      const command = await randomCommand(journal.game, dice);
      turn.send(command);
      turn.advance();
      turns.push({ command, game: journal.game, profile: store.getSnapshot().profile });
    }
    games.push({ ...game, turns });
    moves += journal.game.moves;
  }
  await store.flush();
  return games;
}

async function expectToResumeAlike({ fewestMoves, longestGame }) {
  const games = await playInPeace(fewestMoves, longestGame);
  freshBrowser();
  const dice = openDice(seedStream('interruptions', 'closing'));
  const phases = new Set();
  let interrupted = 0;
  let tab = await openTab();

  for (const game of games) {
    let journal = await start(tab.store, game);
    let turn = await startTurn(journal);
    for (const expected of game.turns) {
      turn.send(expected.command);
      // The page may close again while it is still replaying the move.
      do {
        turn.advance(dice.below(8));
        phases.add(turn.phase());
        // Storage gets anything from no time at all to enough for every write.
        for (let tasks = dice.below(3) * dice.below(6); tasks > 0; tasks--) await nextTask();
        tab.close();
        tab = await openTab();
        journal = await resume(tab.store, game.slot);
        turn = await startTurn(journal);
      } while (journal.pending && dice.below(5) === 0);
      turn.advance();
      interrupted++;
      expect(journal.game).toEqual(expected.game);
      expect(tab.store.getSnapshot().profile).toEqual(expected.profile);
    }
    expect(await journal.commands()).toEqual(game.turns.map(({ command }) => command));
  }

  expect(interrupted).toBeGreaterThanOrEqual(fewestMoves);
  const cascade = ['clearing', 'falling', 'rewarding', 'refilling'].map(
    (name) => `resolving.${name}`,
  );
  expect([...phases]).toEqual(
    expect.arrayContaining(['swapping', ...cascade, 'acting', 'responding', 'idle']),
  );
}

it('resumes the first moves of a game, whenever the page closes', () =>
  expectToResumeAlike({ fewestMoves: 200, longestGame: 20 }));

it('resumes to the same game and profile, whenever the page closes', { tags: 'long' }, () =>
  expectToResumeAlike({ fewestMoves: 1000, longestGame: 120 }),
);
