import { assign, emit, enqueueActions, not, setup, type ActorRefFrom } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { cellOfTile, type Cell, type Move } from '../src/engine/board';
import type { Command } from '../src/engine/commands';
import type { Game } from '../src/engine/game';
import { fall } from '../src/engine/gravity';
import type { Mode } from '../src/engine/mode';
import type { Problem } from '../src/engine/problem';
import { reward } from '../src/engine/rewards';
import type { Step } from '../src/engine/step';
import * as rules from '../src/engine/turn';
import { stateName } from './state-name';
import { queuedCommand, selectionAfter, swapCommand, swapToQueue } from './turn-context';
import { swapWithSelection, UNTOUCHED, type TurnContext, type TurnEvent } from './turn-context';
import type { TurnInput, TurnProgress, TurnReport } from './turn-context';

type Rule = (mode: Mode, game: Game, context: TurnContext) => Step;

/** Each state that changes the game runs one of these as it is entered. */
const STEPS = {
  command: (mode, game, { command }) =>
    command ? rules.commandStep(mode, game, command) : { game, events: [] },
  bounce: (_, game, { command }) => ({
    game,
    events: command?.type === 'swap' ? [{ type: 'bounced', move: command.move }] : [],
  }),
  clear: rules.clearStep,
  fall: (_, game) => fall(game),
  reward: (_, game) => reward(game),
  refill: rules.refillStep,
  respond: rules.respondStep,
  shuffle: rules.shuffleStep,
  end: rules.endStep,
} satisfies Record<string, Rule>;

const NO_DELAYS = {
  swap: 0,
  bounce: 0,
  act: 0,
  buildUp: 0,
  clear: 0,
  fall: 0,
  reward: 0,
  refill: 0,
  respond: 0,
  shuffle: 0,
};

export type TurnDelay = keyof typeof NO_DELAYS;
export const TURN_DELAYS = Object.keys(NO_DELAYS) as TurnDelay[];

const run = (step: keyof typeof STEPS) => ({ type: 'run', params: { step } }) as const;

/** Leaves a state whose step was put off. The step is taken when the state is entered again. */
const PUT_OFF = { guard: 'isPutOff', target: '#buildingUp' } as const;

const report = (news: TurnProgress['type']) => ({ type: 'report', params: { news } }) as const;

function progressOf(context: TurnContext, type: TurnProgress['type']): TurnProgress | null {
  const { command, game, story } = context;
  if (type === 'still') return { type, game };
  return (
    command && (type === 'accepted' ? { type, command } : { type, command, game, events: story })
  );
}

const refusalIn = ({ mode, game, command }: TurnContext): Problem | null =>
  command && rules.refusalOf(mode, game, command);

/**
 * One turn of any mode. The rules say what a step does; this chart says which comes next. The
 * delays are all zero here: the screen provides real ones, and bots use the loop in rules/play.ts.
 */
export const turnMachine = setup({
  types: {
    context: {} as TurnContext,
    events: {} as TurnEvent,
    input: {} as TurnInput,
    emitted: {} as TurnReport,
    tags: {} as 'ready' | 'busy' | 'over',
  },
  delays: NO_DELAYS,
  guards: {
    hasCommand: ({ context }) => context.command !== null,
    isRefused: ({ context }) => refusalIn(context) !== null,
    makesNoRun: ({ context: { mode, game, command } }) =>
      command !== null && rules.objectionTo(mode, game, command) !== null,
    isSwap: ({ context }) => context.command?.type === 'swap',
    hasNothingToShow: ({ context: { mode, command } }) => !!command && !!mode.isInstant?.(command),
    isPutOff: ({ context }) => context.coming !== null,
    isCommandPutOff: ({ context }) => context.coming?.step === 'command',
    hasSelection: ({ context }) => cellOfTile(context.game.board, context.selected) !== null,
    isBesideSelection: ({ context }, cell: Cell) => swapWithSelection(context, cell) !== null,
    onlyHurries: ({ context }) => !context.mode.queuesSwaps,
    hasQueuedSwap: ({ context }) => queuedCommand(context) !== null,
    hasClear: ({ context }) => rules.hasClear(context.game),
    owesResponse: ({ context }) => rules.owesResponse(context.mode, context.game),
    isOver: ({ context }) => rules.outcomeOf(context.mode, context.game) !== null,
    isStuck: ({ context }) => rules.isStuck(context.mode, context.game),
  },
  actions: {
    run: enqueueActions(({ context, enqueue }, { step }: { step: keyof typeof STEPS }) => {
      const rule: Rule = STEPS[step];
      const { mode } = context;
      const { game, events } = rule(mode, context.game, context);
      if (!context.coming && mode.isClimax?.(events)) {
        return enqueue.assign({ coming: { step, events }, hurried: false });
      }
      // A celebration is skipped only by a touch that comes after it has begun.
      const hurried =
        context.hurried && mode.isCelebrating?.(game) === mode.isCelebrating?.(context.game);
      enqueue.assign({ game, events, hurried, coming: null, story: [...context.story, ...events] });
      enqueue.emit({ type: 'stepped', game, events });
    }),
    report: enqueueActions(({ context, enqueue }, { news }: { news: TurnProgress['type'] }) => {
      const progress = progressOf(context, news);
      if (progress) enqueue.emit(progress);
      if (progress && context.parent) enqueue.sendTo(context.parent, progress);
    }),
    refuse: emit(({ context }, given?: { reason: Problem }) => ({
      type: 'refused' as const,
      reason: given?.reason ?? refusalIn(context) ?? { type: 'noMatch' },
    })),
    select: enqueueActions(({ context, enqueue }, cell: Cell) => {
      const selected = selectionAfter(context, cell);
      enqueue.assign({ selected });
      if (selected === null) return;
      enqueue.emit({ type: 'stepped', game: context.game, events: [{ type: 'selected', cell }] });
    }),
    selectQuietly: assign({ selected: ({ context }, cell: Cell) => selectionAfter(context, cell) }),
    deselect: assign({ selected: null }),
    takeCommand: assign((_, command: Command | null) => ({ command, selected: null })),
    dropCommand: assign({ command: null, story: [] }),
    queue: assign(({ context }, move: Move | null) => ({
      queued: swapToQueue(context.game, move) ?? context.queued,
      selected: null,
      hurried: true,
    })),
    takeQueuedSwap: assign(({ context }) => ({
      command: queuedCommand(context),
      story: [],
      queued: null,
    })),
    hurry: assign({ hurried: true }),
    calmDown: assign({ queued: null, hurried: false }),
    load: assign((_, game: Game) => ({ ...UNTOUCHED, game })),
  },
}).createMachine({
  id: 'turn',
  context: ({ input }) => ({ ...UNTOUCHED, ...input, command: input.command ?? null }),
  initial: 'busy',
  on: {
    LOAD: { target: '.busy', actions: { type: 'load', params: ({ event }) => event.game } },
  },
  states: {
    ready: {
      tags: 'ready',
      entry: ['dropCommand', 'calmDown', report('still')],
      initial: 'idle',
      on: {
        PICK: [
          {
            guard: { type: 'isBesideSelection', params: ({ event }) => event.cell },
            target: 'busy',
            actions: {
              type: 'takeCommand',
              params: ({ context, event }) =>
                swapCommand(swapWithSelection(context, event.cell), event.spent),
            },
          },
          { actions: { type: 'select', params: ({ event }) => event.cell } },
        ],
        SWAP: {
          target: 'busy',
          actions: {
            type: 'takeCommand',
            params: ({ event }) => swapCommand(event.move, event.spent),
          },
        },
        COMMAND: {
          target: 'busy',
          actions: { type: 'takeCommand', params: ({ event }) => event.command },
        },
      },
      states: {
        idle: { always: { guard: 'hasSelection', target: 'selected' } },
        selected: { always: { guard: not('hasSelection'), target: 'idle' } },
      },
    },

    busy: {
      tags: 'busy',
      initial: 'weighing',
      on: {
        PICK: [
          { guard: 'onlyHurries', actions: 'hurry' },
          {
            guard: { type: 'isBesideSelection', params: ({ event }) => event.cell },
            actions: {
              type: 'queue',
              params: ({ context, event }) => swapWithSelection(context, event.cell),
            },
          },
          { actions: { type: 'selectQuietly', params: ({ event }) => event.cell } },
        ],
        SWAP: [
          { guard: 'onlyHurries', actions: 'hurry' },
          { actions: { type: 'queue', params: ({ event }) => event.move } },
        ],
        HURRY: { actions: 'hurry' },
        COMMAND: { actions: { type: 'refuse', params: { reason: { type: 'notYourTurn' } } } },
      },
      states: {
        weighing: {
          always: [
            { guard: not('hasCommand'), target: 'settling' },
            { guard: 'isRefused', target: 'settling', actions: ['refuse', 'dropCommand'] },
            { guard: 'makesNoRun', target: 'swappingBack' },
            { guard: 'isSwap', target: 'swapping' },
            { target: 'acting', actions: report('accepted') },
          ],
        },
        swappingBack: {
          entry: [run('bounce'), 'dropCommand'],
          after: { bounce: 'settling' },
          // The game is as it was, so nothing has to wait for this picture to end.
          on: {
            COMMAND: {
              target: 'weighing',
              actions: { type: 'takeCommand', params: ({ event }) => event.command },
            },
          },
        },
        swapping: {
          entry: [report('accepted'), run('command')],
          after: { swap: 'resolving' },
        },
        acting: {
          entry: run('command'),
          always: [PUT_OFF, { guard: 'hasNothingToShow', target: 'settling' }],
          after: { act: 'settling' },
        },
        // The game is as it was, so `settling` finds the clear or the response that was put off.
        buildingUp: {
          id: 'buildingUp',
          after: {
            buildUp: [{ guard: 'isCommandPutOff', target: 'acting' }, { target: 'settling' }],
          },
          // A skip leaves no wait after the command, so that the same touch can make the next move.
          on: {
            HURRY: [
              { guard: 'isCommandPutOff', target: 'settling', actions: run('command') },
              { target: 'settling' },
            ],
          },
        },
        resolving: {
          initial: 'clearing',
          states: {
            clearing: { entry: run('clear'), always: PUT_OFF, after: { clear: 'falling' } },
            falling: { entry: run('fall'), after: { fall: 'rewarding' } },
            rewarding: { entry: run('reward'), after: { reward: 'refilling' } },
            refilling: {
              entry: run('refill'),
              after: {
                refill: [{ guard: 'hasClear', target: 'clearing' }, { target: '#settling' }],
              },
            },
          },
        },
        responding: { entry: run('respond'), always: PUT_OFF, after: { respond: 'settling' } },
        shuffling: { entry: run('shuffle'), after: { shuffle: 'settling' } },
        settling: {
          id: 'settling',
          always: [
            { guard: 'hasClear', target: 'resolving' },
            { guard: 'owesResponse', target: 'responding' },
            { guard: 'isOver', target: '#turn.gameOver' },
            { guard: 'isStuck', target: 'shuffling' },
            {
              guard: 'hasQueuedSwap',
              target: 'swapping',
              actions: [report('rested'), 'takeQueuedSwap'],
            },
            { target: '#turn.ready', actions: report('rested') },
          ],
        },
      },
    },

    gameOver: {
      tags: 'over',
      entry: [run('end'), report('rested'), 'dropCommand', 'deselect', 'calmDown', report('still')],
      on: { COMMAND: { actions: { type: 'refuse', params: { reason: { type: 'gameOver' } } } } },
    },
  },
});

export type TurnActor = ActorRefFrom<typeof turnMachine>;
export type TurnSnapshot = SnapshotFrom<typeof turnMachine>;

/** The state as the board's `data-state` gives it, which leaves out `ready` and `busy`. */
export const phaseOf = ({ value }: Pick<TurnSnapshot, 'value'>): string =>
  stateName(value).replace(/^(ready|busy)\./, '');
