import { assign, emit, not, setup } from 'xstate';
import { withEvent } from './with-event';

/** A tip is read in glances between moves, and these add up. */
const GLANCE = 500;
export const TIME_TO_READ = 5000;
/** Keeps a double tap from dismissing the next tip unseen. */
export const TIME_BETWEEN_TIPS = 600;

interface TipInput {
  /** The one lesson that gives way to any other, and comes back afterwards. */
  readonly leastPressing: string;
  /** Whether the tip could be read at this moment. */
  readonly isInSight: () => boolean;
}

interface TipContext extends TipInput {
  /** The lessons that could be given now, the most pressing first. */
  readonly due: readonly string[];
  readonly shown: string | null;
  /** Milliseconds. */
  readonly seenFor: number;
}

type TipEvent =
  | { readonly type: 'OFFER'; readonly due: readonly string[] }
  /** Something has happened that may have brought the tip back into sight. */
  | { readonly type: 'LOOK' }
  /** The board has come to rest on another position. */
  | { readonly type: 'MOVED' }
  | { readonly type: 'DISMISS' };

/**
 * Gives lessons one at a time. A tip outlasts any number of moves until it has been in sight for
 * long enough to read. Only then is it learnt, and the next move takes it away.
 */
export const tipMachine = setup({
  types: {
    context: {} as TipContext,
    events: {} as TipEvent,
    input: {} as TipInput,
    emitted: {} as { type: 'learnt'; lesson: string },
  },
  delays: { glance: GLANCE, gap: TIME_BETWEEN_TIPS },
  guards: {
    hasDue: ({ context }) => context.due.length > 0,
    mustGiveWay: ({ context: { shown, leastPressing, due } }) =>
      shown === leastPressing && due.length > 0 && due[0] !== shown,
    isInSight: ({ context }) => context.isInSight(),
    isRead: ({ context }) => context.seenFor >= TIME_TO_READ,
  },
  actions: {
    noteDue: assign((_, { due }: Pick<TipContext, 'due'>) => ({ due })),
    show: assign({ shown: ({ context }) => context.due[0], seenFor: 0 }),
    hide: assign({ shown: null }),
    countGlance: assign({ seenFor: ({ context }) => context.seenFor + GLANCE }),
    learn: emit(({ context }) => ({ type: 'learnt' as const, lesson: context.shown ?? '' })),
  },
}).createMachine({
  id: 'tip',
  context: ({ input }) => ({ ...input, due: [], shown: null, seenFor: 0 }),
  initial: 'none',
  on: { OFFER: { actions: withEvent('noteDue') } },
  states: {
    none: { always: { guard: 'hasDue', target: 'shown' } },
    shown: {
      entry: 'show',
      initial: 'reading',
      always: { guard: 'mustGiveWay', target: 'shown', reenter: true },
      on: { DISMISS: { target: 'between', actions: 'learn' } },
      states: {
        reading: {
          always: { guard: 'isRead', target: 'read' },
          after: {
            glance: [
              { guard: not('isInSight'), target: 'unseen' },
              { target: 'reading', reenter: true, actions: 'countGlance' },
            ],
          },
        },
        unseen: { on: { LOOK: 'reading', MOVED: 'reading' } },
        read: { entry: 'learn', on: { MOVED: '#tip.between' } },
      },
    },
    between: { entry: 'hide', after: { gap: 'none' } },
  },
});
