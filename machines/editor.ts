import { assign, setup, type ActorRefFrom } from 'xstate';
import { unprovidedTask } from './unprovided';
import { withEvent } from './with-event';

/** Milliseconds without a change before the bots begin, so that a stroke starts them only once. */
const PAUSE = 120;
const MOST_UNDOS = 200;

export interface EditorInput {
  /** The id of the draft. */
  readonly draft: string;
  /** The whole level or puzzle as text, which only its mode can read. */
  readonly setup: string;
  readonly brush: string;
}

interface EditorContext extends EditorInput {
  /** What Undo and Redo lead to, each with the nearest last. */
  readonly past: readonly string[];
  readonly future: readonly string[];
  readonly isMirrored: boolean;
  /** The setup that was last checked, and what the bots or the solver said of it. */
  readonly rated: string;
  readonly rating: unknown;
  readonly error: unknown;
}

export interface RatingRequest {
  readonly setup: string;
  /** The quick rating that this one improves on. Null asks for the quick one. */
  readonly rough: unknown;
}

interface Change {
  readonly setup: string;
}

export type EditorEvent =
  /** STORED tells of a change that was made elsewhere: in another tab, or by a test that was won. */
  | ({ readonly type: 'EDIT' | 'STORED' } & Change)
  /** All the edits between these two, as of one stroke or one name, are undone together. */
  | { readonly type: 'BEGIN' | 'END' }
  | { readonly type: 'BRUSH'; readonly brush: string }
  | { readonly type: 'UNDO' | 'REDO' | 'MIRROR' | 'RETRY' | 'LEAVE' | 'RETURN' };

const isChange = withEvent('isChange');
const take = withEvent('take');
const noteRating = withEvent('noteRating');
const onError = { target: 'failed', actions: withEvent('noteError') };

/**
 * One level or puzzle being made. The bots run for as long as the state that invokes them lasts, so
 * a newer edit cancels an older rating by doing nothing more than leave that state.
 */
export const editorMachine = setup({
  types: {
    context: {} as EditorContext,
    events: {} as EditorEvent,
    input: {} as EditorInput,
    tags: {} as 'busy',
  },
  actors: { rate: unprovidedTask<unknown, RatingRequest>() },
  guards: {
    /** Provided by the mode, as the next one is. */
    hasProblems: () => false,
    /** False after a change that the bots would not notice, such as a new name. */
    isRatingOld: ({ context }) => context.setup !== context.rated,
    isChange: ({ context }, { setup }: Change) => setup !== context.setup,
    canUndo: ({ context }) => context.past.length > 0,
    canRedo: ({ context }) => context.future.length > 0,
  },
  actions: {
    /** Provided by the page. */
    save: () => {},
    take: assign((_, { setup }: Change) => ({ setup })),
    remember: assign(({ context: { past, setup } }) => ({
      past: [...past, setup].slice(-MOST_UNDOS),
      future: [],
    })),
    stepBack: assign(({ context: { past, future, setup } }) => ({
      past: past.slice(0, -1),
      setup: past.at(-1),
      future: [...future, setup],
    })),
    stepOn: assign(({ context: { past, future, setup } }) => ({
      past: [...past, setup],
      setup: future.at(-1),
      future: future.slice(0, -1),
    })),
    pickBrush: assign((_, { brush }: { brush: string }) => ({ brush })),
    flipMirror: assign({ isMirrored: ({ context }) => !context.isMirrored }),
    noteRating: assign((_, { output }: { output: unknown }) => ({ rating: output })),
    dropRating: assign(({ context }) => ({ rated: context.setup, rating: null, error: null })),
    noteError: assign((_, { error }: { error: unknown }) => ({ error })),
  },
  delays: { pause: PAUSE },
}).createMachine({
  id: 'editor',
  context: ({ input }) => ({
    ...input,
    past: [],
    future: [],
    isMirrored: false,
    rated: input.setup,
    rating: null,
    error: null,
  }),
  initial: 'open',
  on: { STORED: { guard: isChange, actions: ['remember', take] } },
  states: {
    open: {
      type: 'parallel',
      on: { LEAVE: 'away' },
      states: {
        editing: {
          initial: 'idle',
          on: {
            BEGIN: '.begun',
            END: '.idle',
            UNDO: { guard: 'canUndo', target: '.idle', actions: ['stepBack', 'save'] },
            REDO: { guard: 'canRedo', target: '.idle', actions: ['stepOn', 'save'] },
            BRUSH: { actions: withEvent('pickBrush') },
            MIRROR: { actions: 'flipMirror' },
          },
          states: {
            idle: { on: { EDIT: { guard: isChange, actions: ['remember', take, 'save'] } } },
            // A stroke that changes nothing leaves nothing to undo.
            begun: {
              on: {
                EDIT: { guard: isChange, target: 'changing', actions: ['remember', take, 'save'] },
              },
            },
            changing: { on: { EDIT: { guard: isChange, actions: [take, 'save'] } } },
          },
        },
        rating: {
          initial: 'checking',
          always: { guard: 'isRatingOld', target: '.checking' },
          states: {
            checking: {
              entry: 'dropRating',
              always: [{ guard: 'hasProblems', target: 'unplayable' }, { target: 'waiting' }],
            },
            unplayable: {},
            waiting: { tags: 'busy', after: { pause: 'estimating' } },
            estimating: {
              tags: 'busy',
              invoke: {
                id: 'estimate',
                src: 'rate',
                input: ({ context }) => ({ setup: context.setup, rough: null }),
                onDone: { target: 'refining', actions: noteRating },
                onError,
              },
            },
            refining: {
              tags: 'busy',
              invoke: {
                id: 'refine',
                src: 'rate',
                input: ({ context }) => ({ setup: context.setup, rough: context.rating }),
                onDone: { target: 'rated', actions: noteRating },
                onError,
              },
            },
            rated: {},
            failed: { on: { RETRY: 'checking' } },
          },
        },
      },
    },
    // The chart outlasts its page, so that Undo still works after a test.
    away: { on: { RETURN: 'open' } },
  },
});

export type EditorActor = ActorRefFrom<typeof editorMachine>;
