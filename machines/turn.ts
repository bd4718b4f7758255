import { assign, emit, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { cellOfTile } from '../src/rules/board';
import type { Game, Step } from '../src/rules/game';
import { fall } from '../src/rules/gravity';
import type { Mode } from '../src/rules/mode';
import { reward } from '../src/rules/rewards';
import * as rules from '../src/rules/turn';
import {
  commandAskedFor,
  freshContext,
  queuedCommand,
  selectionAfter,
  swapToQueue,
  type TurnContext,
  type TurnEvent,
  type TurnInput,
  type TurnReport,
} from './turn-context';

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

const run = (step: keyof typeof STEPS) => ({ type: 'run', params: { step } }) as const;

/** What the player can do while the board is at rest, with or without a selection. */
const onIntent = [
  { guard: 'isRefused', target: 'idle', actions: ['reportRefusal', 'deselect'] },
  { guard: 'asksForCommand', target: 'weighing', actions: 'takeCommand' },
] as const;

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
  },
  delays: {
    swap: 0,
    bounce: 0,
    act: 0,
    clear: 0,
    fall: 0,
    reward: 0,
    refill: 0,
    respond: 0,
    shuffle: 0,
  },
  guards: {
    asksForCommand: ({ context, event }) => commandAskedFor(context, event) !== null,
    isRefused: ({ context, event }) => {
      const command = commandAskedFor(context, event);
      return command !== null && rules.refusalOf(context.mode, context.game, command) !== null;
    },
    isSwap: ({ context }) => context.command?.type === 'swap',
    makesNoRun: ({ context: { mode, game, command } }) =>
      command !== null && rules.objectionTo(mode, game, command) !== null,
    hasSelection: ({ context }) => cellOfTile(context.game.board, context.selected) !== null,
    hasNoSelection: ({ context }) => context.selected === null,
    hasQueuedSwap: ({ context }) => queuedCommand(context) !== null,
    hasClear: ({ context }) => rules.hasClear(context.game),
    owesResponse: ({ context }) => rules.owesResponse(context.mode, context.game),
    isOver: ({ context }) => rules.outcomeOf(context.mode, context.game) !== null,
    isStuck: ({ context }) => rules.isStuck(context.mode, context.game),
  },
  actions: {
    run: enqueueActions(({ context, enqueue }, { step }: { step: keyof typeof STEPS }) => {
      const rule: Rule = STEPS[step];
      const { game, events } = rule(context.mode, context.game, context);
      enqueue.assign({ game, events, story: [...context.story, ...events] });
      enqueue.emit({ type: 'stepped', game, events });
    }),
    select: enqueueActions(({ context, event, enqueue }) => {
      const selected = selectionAfter(context, event);
      const cell = cellOfTile(context.game.board, selected);
      enqueue.assign({ selected });
      if (cell === null) return;
      enqueue.emit({ type: 'stepped', game: context.game, events: [{ type: 'selected', cell }] });
    }),
    deselect: assign({ selected: null }),
    takeCommand: assign(({ context, event }) => ({
      command: commandAskedFor(context, event),
      selected: null,
    })),
    takeQueuedSwap: assign(({ context }) => ({ command: queuedCommand(context), queued: null })),
    dropCommand: assign({ command: null, story: [] }),
    queueOrHurry: assign(({ context, event }) => {
      if (!context.mode.queuesSwaps) return { hurried: true };
      const queued = swapToQueue(context, event);
      if (queued) return { queued, selected: null, hurried: true };
      return { selected: selectionAfter(context, event) };
    }),
    hurry: assign({ hurried: true }),
    calmDown: assign({ queued: null, hurried: false }),
    load: assign(({ context, event }) =>
      event.type === 'LOAD' ? freshContext(context.mode, event.game) : {},
    ),
    reportAccepted: enqueueActions(({ context: { command }, enqueue }) => {
      if (command) enqueue.emit({ type: 'accepted', command });
    }),
    reportRested: enqueueActions(({ context: { command, game, story }, enqueue }) => {
      if (command) enqueue.emit({ type: 'rested', command, game, events: story });
      enqueue.assign({ command: null, story: [] });
    }),
    reportRefusal: enqueueActions(({ context, event, enqueue }) => {
      const command = commandAskedFor(context, event);
      const reason = command && rules.refusalOf(context.mode, context.game, command);
      if (reason) enqueue.emit({ type: 'refused', reason });
    }),
    reportBusy: emit({ type: 'refused', reason: 'Wait for your turn.' }),
  },
}).createMachine({
  id: 'turn',
  context: ({ input }) => freshContext(input.mode, input.game),
  initial: 'settling',
  // These apply while the board is busy: the states at rest take the same events themselves.
  on: {
    PICK: { actions: 'queueOrHurry' },
    SWAP: { actions: 'queueOrHurry' },
    COMMAND: { actions: 'reportBusy' },
    HURRY: { actions: 'hurry' },
    DESELECT: { actions: 'deselect' },
    LOAD: { target: '.settling', actions: 'load' },
  },
  states: {
    idle: {
      entry: 'calmDown',
      always: { guard: 'hasSelection', target: 'selected' },
      on: { PICK: { actions: 'select' }, SWAP: onIntent, COMMAND: onIntent, HURRY: {} },
    },
    selected: {
      always: { guard: 'hasNoSelection', target: 'idle' },
      on: {
        PICK: [...onIntent, { actions: 'select' }],
        SWAP: onIntent,
        COMMAND: onIntent,
        HURRY: {},
      },
    },
    weighing: {
      always: [
        { guard: 'makesNoRun', target: 'swappingBack' },
        { guard: 'isSwap', target: 'swapping' },
        { target: 'acting' },
      ],
    },
    swapping: {
      entry: ['reportAccepted', run('command')],
      after: { swap: 'resolving' },
    },
    swappingBack: {
      entry: [run('bounce'), 'dropCommand'],
      after: { bounce: 'settling' },
    },
    acting: {
      entry: ['reportAccepted', run('command')],
      after: { act: 'settling' },
    },
    resolving: {
      initial: 'clearing',
      states: {
        clearing: { entry: run('clear'), after: { clear: 'falling' } },
        falling: { entry: run('fall'), after: { fall: 'rewarding' } },
        rewarding: { entry: run('reward'), after: { reward: 'refilling' } },
        refilling: {
          entry: run('refill'),
          after: {
            refill: [{ guard: 'hasClear', target: 'clearing' }, { target: '#turn.settling' }],
          },
        },
      },
    },
    responding: {
      entry: run('respond'),
      after: { respond: 'settling' },
    },
    shuffling: {
      entry: run('shuffle'),
      after: { shuffle: 'settling' },
    },
    settling: {
      always: [
        { guard: 'hasClear', target: 'resolving' },
        { guard: 'owesResponse', target: 'responding' },
        { guard: 'isOver', target: 'gameOver' },
        { guard: 'isStuck', target: 'shuffling' },
        { guard: 'hasQueuedSwap', target: 'swapping', actions: ['reportRested', 'takeQueuedSwap'] },
        { target: 'idle', actions: 'reportRested' },
      ],
    },
    gameOver: {
      entry: [run('end'), 'reportRested', 'deselect', 'calmDown'],
      on: { PICK: {}, SWAP: {}, HURRY: {}, COMMAND: { actions: 'reportRefusal' } },
    },
  },
});

export type TurnActor = ActorRefFrom<typeof turnMachine>;
export type TurnSnapshot = SnapshotFrom<typeof turnMachine>;

/** Whether the player may act now. */
export function awaitsPlayer(snapshot: TurnSnapshot): boolean {
  return snapshot.matches('idle') || snapshot.matches('selected');
}
