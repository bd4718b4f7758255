import { expect } from 'vitest';
import { createActor } from 'xstate';
import { aimMachine } from '../../../machines/battle/aim';
import { rowOf, ROWS } from '../../../src/engine/board';
import { testPaths } from '../paths';

/** A hand of two, whose second ability is aimed at a row. */
const [BOLT, GUST] = [0, 1];
const press = (place, isAtRest = true) => ({
  type: 'PRESS',
  place,
  isAtRest,
  takesAim: place === GUST,
});
const pick = (cell, type = 'PICK') => ({ type, cell, cells: ROWS[rowOf(cell)] });

function start(inspect) {
  const actor = createActor(aimMachine, { inspect }).start();
  const casts = [];
  actor.on('cast', ({ place, cell }) => casts.push({ place, cell }));
  function send(...events) {
    events.forEach(actor.send);
    return actor.getSnapshot().value;
  }
  return { send, casts };
}

testPaths(aimMachine, {
  'the mouse shows a card without choosing it': (inspect) => {
    const { send, casts } = start(inspect);
    expect(send({ type: 'HOVER', place: BOLT }, { type: 'CONFIRM' })).toBe('glancing');
    expect(send({ type: 'UNHOVER' })).toBe('idle');
    expect(casts).toEqual([]);
  },

  'a first press chooses, and a second casts': (inspect) => {
    const { send, casts } = start(inspect);
    expect(send(press(BOLT), { type: 'HOVER', place: GUST }, { type: 'UNHOVER' })).toBe('chosen');
    expect(casts).toEqual([]);
    expect(send(press(BOLT))).toBe('idle');
    expect(casts).toEqual([{ place: BOLT, cell: null }]);
  },

  'another card takes the place of the chosen one, and of its aim': (inspect) => {
    const { send, casts } = start(inspect);
    expect(send(press(BOLT), press(GUST), pick(9))).toEqual({ aiming: 'aimed' });
    expect(send(press(BOLT))).toBe('chosen');
    send({ type: 'CONFIRM' });
    expect(casts).toEqual([{ place: BOLT, cell: null }]);
  },

  'an aimed ability is not cast before it has an aim': (inspect) => {
    const { send, casts } = start(inspect);
    expect(send(press(GUST), press(GUST), { type: 'CONFIRM' })).toEqual({ aiming: 'unaimed' });
    expect(casts).toEqual([]);
  },

  'a tap previews an aim, and a tap on the same row casts': (inspect) => {
    const { send, casts } = start(inspect);
    send(press(GUST), pick(0), pick(9));
    expect(casts).toEqual([]);
    send(pick(12));
    expect(casts).toEqual([{ place: GUST, cell: 12 }]);
    expect(send({ type: 'ACCEPTED' })).toBe('idle');
  },

  'a cell that has been pointed at is cast on at once, by any kind of press': (inspect) => {
    for (const event of [pick(9), press(GUST), { type: 'CONFIRM' }]) {
      const { send, casts } = start(inspect);
      send(press(GUST), pick(9, 'POINT'), event);
      expect(casts).toEqual([{ place: GUST, cell: 9 }]);
    }
  },

  'an aim that the turn does not accept can be put right, or cancelled': (inspect) => {
    const { send } = start(inspect);
    expect(send(press(GUST), pick(9), pick(9))).toEqual({ aiming: 'aimed' });
    expect(send({ type: 'CANCEL' }, pick(9))).toBe('idle');
    expect(send(press(GUST))).toEqual({ aiming: 'unaimed' });
  },

  'a card that the chain has left unusable is chosen, but not aimed': (inspect) => {
    const { send } = start(inspect);
    expect(send(press(GUST, false), { type: 'RESTED', takesAim: false })).toBe('chosen');
  },

  'a card pressed during a chain waits for the board to rest': (inspect) => {
    const { send, casts } = start(inspect);
    expect(send(press(GUST, false), press(GUST, false), pick(9))).toBe('waiting');
    expect(send({ type: 'RESTED', takesAim: true })).toEqual({ aiming: 'unaimed' });
    expect(casts).toEqual([]);
  },
});
