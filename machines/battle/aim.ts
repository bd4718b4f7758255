import { assign, emit, setup, type SnapshotFrom } from 'xstate';
import type { Cell } from '../../src/engine/board';

/** What the chart has to ask of the fight. An ability goes by its place in the hand. */
export interface AimInput {
  isAtRest(): boolean;
  /** It is aimed at the board, and can be cast now. */
  takesAim(place: number): boolean;
  /** Whether two cells stand for the same row, column or colour. */
  isSameAim(place: number, a: Cell, b: Cell): boolean;
}

interface AimContext {
  readonly fight: AimInput;
  readonly place: number;
  readonly cell: Cell | null;
}

export type AimEvent =
  | { readonly type: 'HOVER' | 'PRESS'; readonly place: number }
  /** The mouse or the arrows `POINT` at a cell. A tap, a click or Enter `PICK`s it. */
  | { readonly type: 'POINT' | 'PICK'; readonly cell: Cell }
  | { readonly type: 'UNHOVER' | 'CONFIRM' | 'CANCEL' }
  /** The turn has taken a cast or a swap, and has played it out. */
  | { readonly type: 'ACCEPTED' | 'RESTED' };

const place = ({ event }: { event: { place: number } }): number => event.place;
const cell = ({ event }: { event: { cell: Cell } }): Cell => event.cell;
const choose = { type: 'choose', params: place } as const;
const point = { type: 'point', params: cell } as const;
const isChosen = { type: 'isChosen', params: place } as const;

/**
 * From a press on a card to its cast. Nothing is cast that has not been previewed: the first press
 * on a card or a cell shows what it would do, and the second does it. The target is not kept here,
 * since purple gems strike it too, so it belongs to the game.
 */
export const aimMachine = setup({
  types: {
    context: {} as AimContext,
    events: {} as AimEvent,
    input: {} as AimInput,
    emitted: {} as { type: 'cast'; place: number; cell: Cell | null },
    tags: {} as 'shown' | 'chosen',
  },
  guards: {
    isAtRest: ({ context }) => context.fight.isAtRest(),
    takesAim: ({ context }) => context.fight.takesAim(context.place),
    isChosen: ({ context }, pressed: number) => pressed === context.place,
    isPreviewed: ({ context: { fight, place, cell } }, picked: Cell) =>
      cell !== null && fight.isSameAim(place, cell, picked),
  },
  actions: {
    choose: assign((_, place: number) => ({ place, cell: null })),
    point: assign((_, cell: Cell) => ({ cell })),
    cast: emit(({ context: { place, cell } }) => ({ type: 'cast' as const, place, cell })),
  },
}).createMachine({
  id: 'aim',
  context: ({ input }) => ({ fight: input, place: 0, cell: null }),
  initial: 'idle',
  on: {
    PRESS: { target: '.weighing', actions: choose },
    CANCEL: '.idle',
    ACCEPTED: '.idle',
  },
  states: {
    idle: { on: { HOVER: { target: 'glancing', actions: choose } } },
    glancing: { tags: 'shown', on: { HOVER: { actions: choose }, UNHOVER: 'idle' } },
    weighing: {
      always: [{ guard: 'isAtRest', target: 'chosen' }, { target: 'waiting' }],
    },
    waiting: { tags: 'chosen', on: { RESTED: 'chosen' } },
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
          { guard: { type: 'isPreviewed', params: cell }, actions: [point, 'cast'] },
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

export type AimSnapshot = SnapshotFrom<typeof aimMachine>;
