import { assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import type { ModeId } from '../src/rules/game';
import { InputError, messageOf } from '../src/rules/input-error';

export type PageName = 'stats' | 'settings' | 'help' | 'replay';

export type GameRoute =
  | { readonly type: 'home' }
  | {
      readonly type: 'mode';
      readonly mode: ModeId;
      readonly seed?: string;
      readonly setup?: string;
    }
  | { readonly type: 'challenge'; readonly query: string };

export type Route =
  | GameRoute
  | { readonly type: 'page'; readonly page: PageName; readonly query: string }
  | { readonly type: 'unknown'; readonly address: string };

/** What the player has said so far about opening the route's game. */
export interface Answers {
  /** What to do with another game that is in the way. */
  readonly conflict?: 'keep' | 'replace';
  readonly takeOver?: boolean;
  readonly setup?: string;
}

/** The game in progress that opening another would replace. */
export interface Conflict {
  readonly name: string;
  readonly moves: number;
}

export type Opened =
  | { readonly type: 'ready' }
  | { readonly type: 'needsSetup' }
  | { readonly type: 'elsewhere' }
  | { readonly type: 'conflict'; readonly conflict: Conflict }
  | { readonly type: 'redirect'; readonly route: Route };

export interface Problem {
  readonly message: string;
  /** False for bad input, and true for a fault of the game's own. */
  readonly unexpected: boolean;
}

export interface AppContext {
  readonly route: Route;
  readonly answers: Answers;
  readonly conflict: Conflict | null;
  readonly problem: Problem | null;
}

export type AppEvent =
  | { readonly type: 'NAVIGATE'; readonly route: Route }
  | { readonly type: 'ANSWER'; readonly answers: Answers }
  | { readonly type: 'NEW_GAME'; readonly route: GameRoute }
  | { readonly type: 'PAUSE' }
  | { readonly type: 'RESUME' }
  | { readonly type: 'LOST' }
  | { readonly type: 'CRASH'; readonly message: string };

const problemOf = (error: unknown): Problem => ({
  message: messageOf(error),
  unexpected: !(error instanceof InputError),
});

const openedAs =
  (type: Opened['type']) =>
  ({ event }: { event: { type: string; output?: Opened } }): boolean =>
    event.output?.type === type;

const onAnswer = { ANSWER: { target: 'opening', actions: 'takeAnswer' } } as const;

/**
 * Which screen is up. The shell provides the parts that touch the outside world: opening a saved
 * game, pausing it and putting it away.
 */
export const appMachine = setup({
  types: { context: {} as AppContext, events: {} as AppEvent, input: {} as { route: Route } },
  actors: {
    openGame: fromPromise<Opened, Pick<AppContext, 'route' | 'answers'>>(() =>
      Promise.reject(new Error('No way to open a game was provided.')),
    ),
  },
  guards: {
    isPage: ({ context }) => context.route.type === 'page',
    isReady: openedAs('ready'),
    needsSetup: openedAs('needsSetup'),
    isHeldElsewhere: openedAs('elsewhere'),
    wouldReplace: openedAs('conflict'),
  },
  actions: {
    takeAnswer: assign(({ context, event }) =>
      event.type === 'ANSWER' ? { answers: { ...context.answers, ...event.answers } } : {},
    ),
    pauseGame: () => {},
    resumeGame: () => {},
    stopGame: () => {},
    releaseGame: () => {},
  },
}).createMachine({
  id: 'app',
  context: ({ input }) => ({ route: input.route, answers: {}, conflict: null, problem: null }),
  initial: 'routing',
  on: {
    NAVIGATE: {
      target: '.routing',
      actions: assign(({ event }) => ({ route: event.route, answers: {} })),
    },
    NEW_GAME: {
      target: '.opening',
      actions: assign(({ event }) => ({ route: event.route, answers: { conflict: 'replace' } })),
    },
    LOST: '.elsewhere',
    CRASH: {
      target: '.problem',
      actions: assign(({ event }) => ({ problem: { message: event.message, unexpected: true } })),
    },
  },
  states: {
    routing: {
      always: [{ guard: 'isPage', target: 'page' }, { target: 'opening' }],
    },
    page: { entry: 'releaseGame' },
    opening: {
      invoke: {
        id: 'openGame',
        src: 'openGame',
        input: ({ context: { route, answers } }) => ({ route, answers }),
        onDone: [
          { guard: 'isReady', target: 'playing' },
          { guard: 'needsSetup', target: 'choosing' },
          { guard: 'isHeldElsewhere', target: 'elsewhere' },
          {
            guard: 'wouldReplace',
            target: 'asking',
            actions: assign(({ event: { output } }) =>
              'conflict' in output ? { conflict: output.conflict } : {},
            ),
          },
          {
            target: 'routing',
            actions: assign(({ event: { output } }) =>
              'route' in output ? { route: output.route } : {},
            ),
          },
        ],
        onError: {
          target: 'problem',
          actions: assign(({ event }) => ({ problem: problemOf(event.error) })),
        },
      },
    },
    choosing: { on: onAnswer },
    asking: { on: onAnswer },
    elsewhere: {
      // An earlier "replace" was about the game as it stood before the other tab played on.
      entry: assign({ answers: {} }),
      on: onAnswer,
    },
    playing: {
      initial: 'active',
      exit: 'stopGame',
      states: {
        active: { entry: 'resumeGame', on: { PAUSE: 'paused' } },
        paused: { entry: 'pauseGame', on: { RESUME: 'active' } },
      },
    },
    problem: { entry: 'releaseGame' },
  },
});

export type AppActor = ActorRefFrom<typeof appMachine>;
