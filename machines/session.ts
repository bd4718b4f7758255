import { and, assign, enqueueActions, getNextTransitions, not, or, sendTo } from 'xstate';
import { setup, stateIn, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { Command } from '../src/engine/commands';
import type { Game } from '../src/engine/game';
import type { Step } from '../src/engine/step';
import { objectionTo } from '../src/engine/turn';
import { allowanceOf, hasBegun, KEPT_FOR_UNDO, mayUndo, spentByNow } from './session-context';
import type { PastMove, SessionContext, SessionEvent, SessionInput } from './session-context';
import { turnMachine } from './turn';
import type { TurnEvent } from './turn-context';
import { unprovidedListener, unprovidedTask } from './unprovided';
import { withEvent } from './with-event';

type Intent = Extract<TurnEvent, { type: 'PICK' | 'SWAP' }>;
type Spawn = Extract<SessionEvent, { type: 'SPAWN' }>;

/**
 * One game being played. The turn chart plays its commands, and the regions here keep everything
 * that goes on around them. Each timer belongs to a state, so leaving the state stops it.
 */
export const sessionMachine = setup({
  types: {
    context: {} as SessionContext,
    events: {} as SessionEvent,
    input: {} as SessionInput,
    children: {} as { turn: 'turn' },
    tags: {} as 'paused' | 'finished' | 'unstarted' | 'hinting' | 'cannotUndo' | 'held',
  },
  actors: {
    turn: turnMachine,
    /** Sends TICK whenever the time left passes a whole second. */
    ticks: unprovidedListener<{ timeLeft: number }>(),
    replayLog: unprovidedTask<PastMove[], Pick<SessionInput, 'mode' | 'journal'>>(),
    /** Keeps every delay in the tree from ending, for as long as it runs. */
    holdDelays: unprovidedListener(),
  },
  delays: {
    hintWait: ({ context }) => context.hintWait ?? 0,
    /** A reload hides the page too, but for less than this. */
    awayWait: 1000,
  },
  guards: {
    isOver: ({ context }) => context.game.outcome !== null,
    hasClock: ({ context }) => context.mode.timeLeft !== undefined,
    hasBegun: ({ context }) => hasBegun(context),
    isAtRest: stateIn('#atRest'),
    isPlayersGo: and([
      'isAtRest',
      stateIn('#active'),
      ({ context }) => context.game.outcome === null,
    ]),
    mayTick: and(['hasClock', 'isPlayersGo', stateIn('#free')]),
    isLate: and([
      stateIn('#running'),
      ({ context }) => spentByNow(context) >= allowanceOf(context),
    ]),
    mayOfferHint: and(['isPlayersGo', ({ context }) => context.hintWait !== null]),
    hasAsk: and(['isAtRest', ({ context }) => context.asked.length > 0]),
    wantsUndo: ({ context }) => context.asked[0] === 'UNDO' && mayUndo(context),
    remembersMove: ({ context }) => context.past.length > 0,
    wantsRedo: ({ context: { asked, mode, game, journal } }) =>
      asked[0] === 'REDO' && !!journal.nextRedo && !objectionTo(mode, game, journal.nextRedo),
  },
  actions: {
    tellTurn: sendTo('turn', (_, event: TurnEvent) => event),
    /** The rules hold no clock, so a swap has to say how long the player took over it. */
    tellTurnWithTime: sendTo('turn', ({ context, self }, intent: Intent) => {
      const isRunning = self.getSnapshot().matches({ clock: 'running' });
      const spent = Math.floor(isRunning ? spentByNow(context) : context.spent);
      return context.mode.timeLeft ? { ...intent, spent } : intent;
    }),

    saveCommand: ({ context }, { command }: { command: Command }) =>
      context.journal.accept(command),
    saveResult: enqueueActions(({ context, enqueue }, rested: Step & { command: Command }) => {
      const { game, events, command } = rested;
      const past = [...context.past.slice(1 - KEPT_FOR_UNDO), { game: context.game, command }];
      enqueue.assign({ game, past: context.undo === 'never' ? [] : past });
      enqueue(() => context.journal.settle(game, events));
      if (context.parent) enqueue.sendTo(context.parent, { type: 'rested' });
    }),
    noteGame: assign({ game: (_, { game }: { game: Game }) => game }),

    startClock: assign({ since: ({ context }) => context.now() }),
    readClock: assign(({ context }) => {
      const since = context.now();
      return { since, spent: context.spent + since - context.since };
    }),
    resetClock: assign({ spent: 0 }),
    /** A reload must not give the time back. */
    saveClock: ({ context }) => context.journal.saveClock(Math.floor(context.spent)),
    pauseAsSaved: enqueueActions(({ context: { journal, game }, enqueue }) => {
      if (journal.isPaused && game.outcome === null) enqueue.raise({ type: 'PAUSE' });
    }),
    savePause: ({ context }, isPaused: boolean) =>
      context.mode.timeLeft && context.journal.savePause(isPaused),
    saveFinishing: ({ context }) => context.journal.saveFinishing(),
    finish: sendTo('turn', { type: 'COMMAND', command: { type: 'finish' } }),

    ask: enqueueActions(({ context, enqueue }, { type }: { type: 'UNDO' | 'REDO' }) => {
      enqueue.assign({ asked: [...context.asked, type] });
      enqueue.sendTo('turn', { type: 'HURRY' });
    }),
    takeAsk: assign({ asked: ({ context }) => context.asked.slice(1) }),
    dropAsks: assign({ asked: [] }),
    remember: assign({ past: (_, { output }: { output: PastMove[] }) => output }),
    stepBack: enqueueActions(({ context: { past, journal }, enqueue }) => {
      const { game, command } = past[past.length - 1];
      enqueue.assign({ game, past: past.slice(0, -1) });
      enqueue(() => journal.rewind(game, command));
      enqueue.sendTo('turn', { type: 'LOAD', game });
    }),
    stepForward: enqueueActions(({ context: { journal }, enqueue }) => {
      if (journal.nextRedo) enqueue.sendTo('turn', { type: 'COMMAND', command: journal.nextRedo });
    }),

    spawnScreenChart: enqueueActions(({ context, enqueue }, { logic, input }: Spawn) => {
      const { screenCharts } = context;
      if (logic.id in screenCharts) enqueue.stopChild(screenCharts[logic.id]);
      enqueue.assign({
        screenCharts: ({ spawn }) => ({ ...screenCharts, [logic.id]: spawn(logic, { input }) }),
      });
    }),

    /** Holding the chart buys thinking time, so that game sets no record against the clock. */
    giveUpRecord: ({ context }) => context.mode.timeLeft && context.journal.unrank(),
    /** A delay ends with an event, and sending that event early is all that a step takes. */
    endTurnsDelay: enqueueActions(({ self, enqueue }) => {
      const { turn } = self.getSnapshot().children;
      const delayed =
        turn && getNextTransitions(turn.getSnapshot()).find((next) => 'delay' in next);
      if (delayed) enqueue.sendTo(turn, { type: delayed.eventType });
    }),
  },
}).createMachine({
  id: 'session',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    game: input.journal.game,
    spent: input.journal.clockSpent,
    since: 0,
    past: [],
    asked: [],
    screenCharts: {},
  }),
  invoke: {
    id: 'turn',
    src: 'turn',
    input: ({ context: { mode, game, journal }, self }) => ({
      mode,
      game,
      command: journal.pending,
      parent: self,
    }),
  },
  on: { SPAWN: { actions: withEvent('spawnScreenChart') } },
  states: {
    play: {
      initial: 'active',
      entry: 'pauseAsSaved',
      on: {
        PAUSE: { target: '.paused', actions: { type: 'savePause', params: true } },
        LEAVE: '.paused',
        LOAD: { actions: withEvent('tellTurn') },
      },
      states: {
        active: {
          id: 'active',
          always: { guard: 'isOver', target: 'finished' },
          on: {
            PICK: { guard: not('isLate'), actions: withEvent('tellTurnWithTime') },
            SWAP: { guard: not('isLate'), actions: withEvent('tellTurnWithTime') },
            COMMAND: { actions: withEvent('tellTurn') },
            HURRY: { actions: withEvent('tellTurn') },
            HIDDEN: { guard: and(['hasClock', not(stateIn('#unstarted'))]), target: 'paused' },
          },
        },
        paused: {
          tags: 'paused',
          after: { awayWait: { actions: { type: 'savePause', params: true } } },
          on: { RESUME: { target: 'active', actions: { type: 'savePause', params: false } } },
        },
        finished: { tags: 'finished', always: { guard: not('isOver'), target: 'active' } },
      },
    },

    // A swap that bounces is never accepted, so the clock runs on through it.
    move: {
      initial: 'playingOut',
      on: {
        accepted: { target: '.playingOut', actions: withEvent('saveCommand') },
        rested: { actions: withEvent('saveResult') },
        still: { target: '.atRest', actions: withEvent('noteGame') },
      },
      states: { playingOut: {}, atRest: { id: 'atRest' } },
    },

    ending: {
      initial: 'unasked',
      states: {
        unasked: {
          on: {
            FINISH: {
              target: 'waiting',
              actions: ['saveFinishing', { type: 'tellTurn', params: { type: 'HURRY' } }],
            },
          },
        },
        waiting: {
          always: [
            { guard: 'isOver', target: 'unasked' },
            { guard: 'isAtRest', target: 'unasked', actions: 'finish' },
          ],
        },
      },
    },

    clock: {
      initial: 'unstarted',
      states: {
        unstarted: {
          id: 'unstarted',
          tags: 'unstarted',
          always: { guard: or([not('hasClock'), 'hasBegun']), target: 'stopped' },
          on: {
            PICK: { guard: 'isPlayersGo', target: 'stopped' },
            SWAP: { guard: 'isPlayersGo', target: 'stopped' },
            accepted: 'stopped',
          },
        },
        stopped: {
          always: { guard: 'mayTick', target: 'running' },
          on: { accepted: { actions: 'resetClock' } },
        },
        running: {
          id: 'running',
          entry: 'startClock',
          exit: 'readClock',
          invoke: {
            id: 'ticks',
            src: 'ticks',
            input: ({ context }) => ({ timeLeft: allowanceOf(context) - context.spent }),
          },
          always: [
            { guard: 'isLate', target: 'expired' },
            { guard: not('mayTick'), target: 'stopped', actions: 'saveClock' },
          ],
          on: {
            TICK: { actions: ['readClock', 'saveClock'] },
            accepted: { target: 'stopped', actions: 'resetClock' },
          },
        },
        expired: { type: 'final', entry: 'finish' },
      },
    },

    hint: {
      initial: 'off',
      on: {
        HINT: { guard: 'isPlayersGo', target: '.shown' },
        PICK: '.off',
        SWAP: '.off',
        accepted: '.off',
        still: '.off',
      },
      states: {
        off: { always: { guard: 'mayOfferHint', target: 'waiting' } },
        waiting: {
          always: { guard: not('mayOfferHint'), target: 'off' },
          after: { hintWait: 'shown' },
          on: { STIR: 'off' },
        },
        shown: { tags: 'hinting' },
      },
    },

    undo: {
      initial: 'ready',
      on: {
        UNDO: { actions: withEvent('ask') },
        REDO: { actions: withEvent('ask') },
      },
      states: {
        ready: { always: { guard: 'hasAsk', target: 'choosing' } },
        choosing: {
          always: [
            {
              guard: and(['wantsUndo', 'remembersMove']),
              target: 'ready',
              actions: ['takeAsk', 'stepBack'],
            },
            { guard: 'wantsUndo', target: 'loading' },
            { guard: 'wantsRedo', target: 'redoing', actions: ['takeAsk', 'stepForward'] },
            { target: 'ready', actions: 'takeAsk' },
          ],
        },
        loading: {
          invoke: {
            id: 'replayLog',
            src: 'replayLog',
            input: ({ context: { mode, journal } }) => ({ mode, journal }),
            onDone: { target: 'ready', actions: withEvent('remember') },
            onError: { target: 'failed', actions: 'dropAsks' },
          },
          on: { accepted: { target: 'ready', actions: 'dropAsks' } },
        },
        redoing: { on: { accepted: 'ready' } },
        failed: { tags: 'cannotUndo', always: { guard: 'hasAsk', target: 'choosing' } },
      },
    },

    // The inspector's pause.
    pace: {
      initial: 'free',
      states: {
        free: { id: 'free', on: { HOLD: 'held' } },
        held: {
          tags: 'held',
          entry: 'giveUpRecord',
          invoke: { id: 'holdDelays', src: 'holdDelays' },
          on: { STEP: { actions: 'endTurnsDelay' }, RELEASE: 'free' },
        },
      },
    },
  },
});

export type SessionActor = ActorRefFrom<typeof sessionMachine>;
export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;
