import { createActor, SimulatedClock } from 'xstate';
import { phaseOf, TURN_DELAYS, turnMachine } from '../../machines/turn';
import { parseCell, parseMove } from '../../src/engine/notation';

/** Every delay is one tick, so each tick is one step of the chart. */
const oneTickEach = turnMachine.provide({
  delays: Object.fromEntries(TURN_DELAYS.map((name) => [name, 1])),
});

/** Runs the turn chart on a simulated clock, and notes all that it does. */
export function driveTurn(mode, game) {
  const clock = new SimulatedClock();
  const visited = [];
  const reports = [];
  const actor = createActor(oneTickEach, {
    input: { mode, game },
    clock,
    // Microsteps include the states that the chart only passes through.
    inspect(event) {
      if (event.type !== '@xstate.microstep') return;
      const name = phaseOf(event.snapshot);
      if (name !== visited.at(-1)) visited.push(name);
    },
  });
  actor.on('*', (report) => reports.push(report));
  actor.start();
  visited.length = 0;

  const state = () => phaseOf(actor.getSnapshot());
  const tick = () => clock.increment(1);
  return {
    visited,
    state,
    tick,
    send: actor.send,
    context: () => actor.getSnapshot().context,
    reported: (type) => reports.filter((report) => report.type === type),
    pick: (cell) => actor.send({ type: 'PICK', cell: parseCell(cell) }),
    swap: (move) => actor.send({ type: 'SWAP', move: parseMove(move) }),
    settle() {
      for (let ticks = 0; !['idle', 'selected', 'gameOver'].includes(state()); ticks++) {
        if (ticks > 1000) throw new Error(`The chart is stuck in ${state()}.`);
        tick();
      }
    },
  };
}
