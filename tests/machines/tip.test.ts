import { expect } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { TIME_BETWEEN_TIPS, TIME_TO_READ, tipMachine } from '../../machines/tip';
import { testPaths } from './paths';

function start(inspect, ...due) {
  const clock = new SimulatedClock();
  const sight = { isClear: true };
  const input = { leastPressing: 'mode', isInSight: () => sight.isClear };
  const actor = createActor(tipMachine, { input, inspect, clock }).start();
  const learnt = [];
  const offer = (...lessons) => actor.send({ type: 'OFFER', due: lessons });
  actor.on('learnt', ({ lesson }) => learnt.push(lesson));
  offer(...due);
  return {
    sight,
    learnt,
    offer,
    send: (type) => actor.send({ type }),
    shown: () => actor.getSnapshot().context.shown,
    wait(time) {
      for (let passed = 0; passed < time; passed += 100) clock.increment(100);
    },
  };
}

testPaths(tipMachine, {
  'outlasts quick moves and its own tile, and goes at the first move after it is read'(inspect) {
    const { send, offer, wait, shown, learnt } = start(inspect, 'flame');
    wait(TIME_TO_READ - 100);
    offer();
    send('MOVED');
    expect([shown(), learnt]).toEqual(['flame', []]);
    wait(60_000);
    expect([shown(), learnt]).toEqual(['flame', ['flame']]);
    send('MOVED');
    expect(shown()).toBeNull();
  },

  'adds up only the time for which it is in sight'(inspect) {
    const { send, wait, sight, learnt } = start(inspect, 'flame');
    wait(TIME_TO_READ - 1000);
    sight.isClear = false;
    wait(60_000);
    sight.isClear = true;
    send('LOOK');
    wait(900);
    expect(learnt).toEqual([]);
    wait(100);
    expect(learnt).toEqual(['flame']);
  },

  'gives one tip at a time, and a double tap dismisses only one'(inspect) {
    const { send, offer, wait, shown, learnt } = start(inspect, 'star');
    offer('flame', 'star');
    expect(shown()).toBe('star');
    send('DISMISS');
    offer('flame');
    send('DISMISS');
    wait(TIME_BETWEEN_TIPS);
    expect([shown(), learnt]).toEqual(['flame', ['star']]);
  },

  'puts an introduction off for a tile, and comes back to it'(inspect) {
    const { send, offer, wait, shown, learnt } = start(inspect, 'mode');
    wait(TIME_TO_READ - 1000);
    offer('flame', 'mode');
    wait(1000);
    expect([shown(), learnt]).toEqual(['flame', []]);
    send('DISMISS');
    offer('mode');
    wait(TIME_BETWEEN_TIPS);
    expect(shown()).toBe('mode');
  },
});
