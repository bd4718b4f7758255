import { assign, emit, setup } from 'xstate';
import type { Cell } from '../../src/engine/board';
import { withEvent } from '../with-event';

interface AimContext {
  /** An ability goes by its place in the hand. */
  readonly place: number;
  /** The ability is aimed at the board, and can be cast now. */
  readonly takesAim: boolean;
  readonly cell: Cell | null;
  /** The row, column or colour that the cell stands for. */
  readonly cells: readonly Cell[];
}

type Pointing = { readonly cell: Cell; readonly cells: readonly Cell[] };

/** The chart cannot see the fight, so each event brings the facts that its guards need. */
export type AimEvent =
  | { readonly type: 'HOVER'; readonly place: number }
  | ({ readonly type: 'PRESS'; readonly isAtRest: boolean } & Pick<
      AimContext,
      'place' | 'takesAim'
    >)
  /** The mouse or the arrows `POINT` at a cell. A tap, a click or Enter `PICK`s it. */
  | ({ readonly type: 'POINT' | 'PICK' } & Pointing)
  | { readonly type: 'UNHOVER' | 'CONFIRM' | 'CANCEL' }
  /** The turn has taken a cast or a swap. */
  | { readonly type: 'ACCEPTED' }
  /** The turn has played it out, which may have changed what can be cast. */
  | { readonly type: 'RESTED'; readonly takesAim: boolean };

const choose = withEvent('choose');
const noteTakesAim = withEvent('noteTakesAim');
const point = withEvent('point');
const isChosen = withEvent('isChosen');

/**
 * From a press on a card to its cast. Nothing is cast that has not been previewed: the first press
 * on a card or a cell shows what it would do, and the second does it. The target is not kept here,
 * since purple gems strike it too, so it belongs to the game.
 */
export const aimMachine = setup({
  types: {
    context: {} as AimContext,
    events: {} as AimEvent,
    emitted: {} as { type: 'cast'; place: number; cell: Cell | null },
    tags: {} as 'shown' | 'chosen',
  },
  guards: {
    isAtRest: (_, { isAtRest }: { isAtRest: boolean }) => isAtRest,
    takesAim: ({ context }) => context.takesAim,
    isChosen: ({ context }, { place }: { place: number }) => place === context.place,
    isPreviewed: ({ context }, { cells }: Pointing) =>
      context.cell !== null && String(cells) === String(context.cells),
  },
  actions: {
    choose: assign((_, { place }: { place: number }) => ({ place, cell: null, cells: [] })),
    noteTakesAim: assign((_, { takesAim }: { takesAim: boolean }) => ({ takesAim })),
    point: assign((_, { cell, cells }: Pointing) => ({ cell, cells })),
    cast: emit(({ context: { place, cell } }) => ({ type: 'cast' as const, place, cell })),
  },
}).createMachine({
  id: 'aim',
  context: { place: 0, takesAim: false, cell: null, cells: [] },
  initial: 'idle',
  on: {
    PRESS: [
      { guard: withEvent('isAtRest'), target: '.chosen', actions: [choose, noteTakesAim] },
      { target: '.waiting', actions: choose },
    ],
    CANCEL: '.idle',
    ACCEPTED: '.idle',
  },
  states: {
    idle: { on: { HOVER: { target: 'glancing', actions: choose } } },
    glancing: { tags: 'shown', on: { HOVER: { actions: choose }, UNHOVER: 'idle' } },
    waiting: { tags: 'chosen', on: { RESTED: { target: 'chosen', actions: noteTakesAim } } },
    chosen: {
      tags: ['shown', 'chosen'],
      always: { guard: 'takesAim', target: 'aiming' },
      on: {
        PRESS: { guard: isChosen, target: 'idle', actions: 'cast' },
        CONFIRM: { target: 'idle', actions: 'cast' },
      },
    },
    // Only ACCEPTED ends a cast from here, so an aim that is refused can be put right.
    aiming: {
      tags: ['shown', 'chosen'],
      initial: 'unaimed',
      on: {
        POINT: { target: '.aimed', actions: point },
        PICK: [
          { guard: withEvent('isPreviewed'), actions: [point, 'cast'] },
          { target: '.aimed', actions: point },
        ],
      },
      states: {
        unaimed: {},
        aimed: {
          on: { PRESS: { guard: isChosen, actions: 'cast' }, CONFIRM: { actions: 'cast' } },
        },
      },
    },
  },
});
