import { assertEvent, assign, enqueueActions, log, raise, setup, type ActorRefFrom } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import type { Day } from '../src/engine/calendar';
import type { ModeId } from '../src/engine/game';
import { InputError } from '../src/engine/input-error';
import { isToday, TODAY } from './app-context';
import type { Answers, AppContext, AppEvent, AppInput, Opened, OpenGame } from './app-context';
import type { NewEditor, OpenRequest, Route, SavedGame, TwoGames } from './app-context';
import { replayMachine } from './replay';
import { sessionMachine } from './session';
import { unprovidedListener, unprovidedTask } from './unprovided';
import { withEvent } from './with-event';

/** Asks the address bar to show a route, without going to it. */
export interface ShowRoute {
  readonly type: 'SHOW';
  readonly route: Route;
}

type Seen = { readonly today: Day };
type Sandbox = { readonly input: AppContext['sandbox'] };

/** Any child that fails brings up the same screen. */
const onError = { actions: withEvent('crash') };

/** Today takes the place of the address in the history, so that Back does not lead to it again. */
const showToday = { type: 'showRoute', params: TODAY } as const;

const showAgain = {
  type: 'showRoute',
  params: ({ context }: { context: AppContext }) => context.lastGame?.again,
} as const;

/** The root of the tree: which screen is up, and which game is on it. */
export const appMachine = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    input: {} as AppInput,
    children: {} as { session: 'session'; position: 'session'; replay: 'replay' },
    tags: {} as
      | 'page'
      | 'opening'
      | 'choosing'
      | 'asking'
      | 'comparing'
      | 'elsewhere'
      | 'early'
      | 'offline'
      | 'problem',
  },
  actors: {
    /** Sends NAVIGATE. */
    address: unprovidedListener<undefined, ShowRoute>(),
    /** Sends SEEN and HIDDEN. */
    visibility: unprovidedListener(),
    /** Gives this tab's saved game back to the others when it is stopped. */
    claim: unprovidedListener(),
    openGame: unprovidedTask<Opened, OpenRequest>(),
    session: sessionMachine,
    replay: replayMachine,
  },
  guards: {
    isPage: ({ context }) => context.route.type === 'page',
    hasExpired: ({ context: { lastGame } }, { today }: Seen) => {
      if (!lastGame?.lastDay || today <= lastGame.lastDay) return false;
      const { length, pending } = lastGame.session.journal;
      return length === 0 && pending === null;
    },
    /** A result that is in view at midnight stays, since the page was not hidden. */
    isOldResult: ({ context }, { today }: Seen) =>
      context.isHidden && today > context.today && !!context.lastGame?.session.journal.game.outcome,
    isAwaitedDay: ({ context: { awaitedDay } }, { today }: Seen) =>
      !!awaitedDay && today >= awaitedDay,
    isInSandbox: ({ context }, { input }: Sandbox) => input === context.sandbox,
  },
  actions: {
    takeRoute: assign(({ context }, { route }: { route: Route }) => ({
      route,
      cameFrom: context.route,
      answers: {},
    })),
    showRoute: enqueueActions(({ context, enqueue }, route: Route | undefined) => {
      if (!route || route === context.route) return;
      enqueue.assign({ route });
      enqueue.sendTo('address', { type: 'SHOW', route });
    }),
    takeAnswers: assign(({ context }, { answers }: { answers?: Answers }) => ({
      answers: { ...context.answers, ...answers },
    })),
    dropAnswers: assign({ answers: {} }),
    takeOutcome: raise((_, { output }: { output: Opened }) => output),
    /** A test is left by its editor, so no page leads back to one. */
    noteGame: assign(({ context }, { game }: { game: OpenGame }) => ({
      lastGame: game,
      wayBack: game.route.type === 'mode' && game.route.draft ? context.wayBack : game.route,
    })),
    notePage: assign({
      wayBack: ({ context }) => (isToday(context.route) ? TODAY : context.wayBack),
    }),
    noteConflict: assign({ conflict: (_, { conflict }: { conflict: SavedGame }) => conflict }),
    noteTwoGames: assign({ twoGames: (_, { games }: { games: TwoGames }) => games }),
    noteSetupFor: assign({ setupFor: (_, { mode }: { mode: ModeId }) => mode }),
    noteAwaitedDay: assign({ awaitedDay: (_, { day }: { day: Day }) => day }),
    crash: raise((_, { error }: { error: unknown }) => ({ type: 'CRASH' as const, error })),
    noteProblem: enqueueActions(({ enqueue }, { error }: { error: unknown }) => {
      const unexpected = !(error instanceof InputError);
      enqueue.assign({ problem: { error, unexpected } });
      if (unexpected) enqueue(log(() => error));
    }),
    noteSeen: assign((_, { today }: Seen) => ({ today, isHidden: false })),
    noteHidden: assign({ isHidden: true }),
    warnIfHidden: enqueueActions(({ context, enqueue }) => {
      if (context.isHidden) enqueue.sendTo('session', { type: 'HIDDEN' });
    }),
    /** A child that is stopped runs no exit actions, and the session has a clock to save. */
    pauseSession: enqueueActions(({ self, enqueue }) => {
      const { session } = self.getSnapshot().children;
      if (session?.getSnapshot().status === 'active') enqueue.sendTo(session, { type: 'LEAVE' });
    }),
    spawnEditor: enqueueActions(({ context, enqueue }, { logic, input }: NewEditor) => {
      if (context.editor) enqueue.stopChild(context.editor);
      enqueue.assign({ editor: ({ spawn }) => spawn(logic, { input }) });
    }),
    noteSandbox: assign({ sandbox: (_, { input }: Sandbox) => input }),
    clearSandbox: assign({ sandbox: null }),
  },
}).createMachine({
  id: 'app',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    cameFrom: null,
    isHidden: false,
    answers: {},
    conflict: null,
    twoGames: null,
    setupFor: null,
    awaitedDay: null,
    problem: null,
    lastGame: null,
    wayBack: { type: 'home' },
    sandbox: null,
    editor: null,
  }),
  invoke: [
    { id: 'address', src: 'address' },
    { id: 'visibility', src: 'visibility' },
  ],
  states: {
    screen: {
      initial: 'routing',
      on: {
        NAVIGATE: { target: '.routing', actions: withEvent('takeRoute') },
        CRASH: { target: '.problem', actions: withEvent('noteProblem') },
        SEEN: { actions: withEvent('noteSeen') },
        HIDDEN: { actions: 'noteHidden' },
      },
      states: {
        routing: { always: [{ guard: 'isPage', target: 'page' }, { target: 'game' }] },
        page: {
          id: 'page',
          tags: 'page',
          entry: 'notePage',
          on: { OPEN_EDITOR: { actions: withEvent('spawnEditor') } },
        },

        game: {
          invoke: { id: 'claim', src: 'claim' },
          initial: 'opening',
          on: {
            ANSWER: { target: '.opening', actions: withEvent('takeAnswers') },
            // An earlier "replace" was about the game as it stood before another tab played on.
            LOST: { target: '.elsewhere', actions: 'dropAnswers' },
            REOPEN: { target: '.opening', actions: 'dropAnswers' },
          },
          states: {
            opening: {
              tags: 'opening',
              invoke: {
                id: 'openGame',
                src: 'openGame',
                input: ({ context: { route, cameFrom, answers, lastGame }, self }) => ({
                  route,
                  cameFrom,
                  answers,
                  lastGame,
                  tell: self.send,
                }),
                onDone: { actions: withEvent('takeOutcome') },
                onError,
              },
              on: {
                opened: {
                  target: 'playing',
                  actions: [
                    withEvent('noteGame'),
                    { type: 'showRoute', params: ({ event }) => event.game.route },
                  ],
                },
                needsSetup: { target: 'choosing', actions: withEvent('noteSetupFor') },
                wouldReplace: { target: 'asking', actions: withEvent('noteConflict') },
                twoGames: { target: 'comparing', actions: withEvent('noteTwoGames') },
                heldElsewhere: { target: 'elsewhere', actions: 'dropAnswers' },
                notYet: { target: 'early', actions: withEvent('noteAwaitedDay') },
                downloadFailed: '#offline',
                spent: { target: '#page', actions: showToday },
                redirected: { target: '#app.screen.routing', actions: withEvent('takeRoute') },
              },
            },
            choosing: { tags: 'choosing' },
            asking: { tags: 'asking' },
            comparing: { tags: 'comparing' },
            elsewhere: { tags: 'elsewhere' },
            early: {
              tags: 'early',
              on: {
                SEEN: {
                  guard: withEvent('isAwaitedDay'),
                  target: 'opening',
                  actions: withEvent('noteSeen'),
                },
              },
            },
            playing: {
              entry: ['dropAnswers', 'warnIfHidden'],
              exit: 'pauseSession',
              invoke: {
                id: 'session',
                src: 'session',
                input: ({ event }) => (assertEvent(event, 'opened'), event.game.session),
                onError,
              },
              on: {
                HIDDEN: { actions: ['noteHidden', 'warnIfHidden'] },
                SEEN: [
                  {
                    guard: withEvent('isOldResult'),
                    target: '#page',
                    actions: [withEvent('noteSeen'), showToday],
                  },
                  {
                    guard: withEvent('hasExpired'),
                    target: 'opening',
                    actions: [withEvent('noteSeen'), showAgain],
                  },
                ],
                NEW_GAME: {
                  target: 'opening',
                  actions: [
                    showAgain,
                    {
                      type: 'takeAnswers',
                      params: ({ event }) => ({
                        answers: { conflict: 'replace', ...event.answers },
                      }),
                    },
                  ],
                },
              },
            },
          },
        },

        offline: { id: 'offline', tags: 'offline' },
        problem: {
          tags: 'problem',
          on: {
            ANSWER: {
              target: 'game',
              actions: ['dropAnswers', withEvent('takeAnswers')],
            },
          },
        },
      },
    },

    // A second board, which stores nothing: a replay, or a position that the coach sets.
    sandbox: {
      initial: 'empty',
      on: {
        OPEN_REPLAY: { target: '.replay', actions: withEvent('noteSandbox') },
        OPEN_POSITION: { target: '.position', actions: withEvent('noteSandbox') },
        // The next sandbox may open before the last one's component has gone.
        CLOSE_SANDBOX: {
          guard: withEvent('isInSandbox'),
          target: '.empty',
          actions: 'clearSandbox',
        },
      },
      states: {
        empty: {},
        replay: {
          invoke: {
            id: 'replay',
            src: 'replay',
            input: ({ event }) => (assertEvent(event, 'OPEN_REPLAY'), event.input),
            onError,
          },
        },
        position: {
          invoke: {
            id: 'position',
            src: 'session',
            input: ({ event }) => (assertEvent(event, 'OPEN_POSITION'), event.input),
            onError,
          },
        },
      },
    },
  },
});

export type AppActor = ActorRefFrom<typeof appMachine>;
export type AppSnapshot = SnapshotFrom<typeof appMachine>;
