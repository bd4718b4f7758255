import { expect } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { replayMachine } from '../../machines/replay';
import { positionsOf } from '../../src/platform/links/recount';
import { sandboxInput } from '../../src/platform/session/session';
import { playedGame } from '../platform/links/games';
import { testPaths } from './paths';

const { mode, record, scores } = await playedGame('zen', 'watched', { moves: 3 });
const games = [...positionsOf(mode, record)];

function start(inspect) {
  const clock = new SimulatedClock();
  const input = {
    session: sandboxInput(mode, games[0]),
    length: 3,
    gameAfter: (moves) => games[moves],
    swapAfter: (moves) => record.commands[moves],
  };
  const actor = createActor(replayMachine, { input, clock, inspect }).start();
  return {
    send: (type, fields) => actor.send({ type, ...fields }),
    // The turn's delays are all zero here, and each takes one tick of this clock.
    wait: (milliseconds) => Array.from({ length: milliseconds }, () => clock.increment(1)),
    /** The state, the position, and the score on the board. */
    seen() {
      const { value, context, children } = actor.getSnapshot();
      return [value, context.position, children.session.getSnapshot().context.game.score];
    },
  };
}

testPaths(replayMachine, {
  'plays to the end, and then from the start again'(inspect) {
    const { send, wait, seen } = start(inspect);
    send('PLAY');
    wait(500);
    expect(seen()).toEqual([{ playing: 'waiting' }, 1, scores[0]]);
    wait(1000);
    expect(seen()).toEqual(['paused', 3, scores[2]]);
    send('PLAY');
    expect(seen()).toEqual([{ playing: 'waiting' }, 0, 0]);
  },

  'cuts a move short for the next, and goes no further than the last'(inspect) {
    const { send, wait, seen } = start(inspect);
    send('NEXT');
    send('NEXT');
    expect(seen()).toEqual(['stepping', 2, scores[0]]);
    send('NEXT');
    send('NEXT');
    wait(100);
    expect(seen()).toEqual(['paused', 3, scores[2]]);
  },

  'stops playing for a seek, which stays within the game'(inspect) {
    const { send, wait, seen } = start(inspect);
    send('PLAY');
    send('SEEK', { position: 2 });
    wait(5000);
    expect(seen()).toEqual(['paused', 2, scores[1]]);
    send('SEEK', { position: -1 });
    expect(seen()).toEqual(['paused', 0, 0]);
  },
});
