import { assign, setup, transition, type SnapshotFrom } from 'xstate';
import type { RoomKind } from '../../src/modes/battle/rules/definitions';
import type { RunStep } from '../../src/modes/battle/rules/rulebook';
import type { RunAction, RunSignal } from '../../src/modes/battle/rules/signals';
import { lanesOnward, type Phase, type RunMap } from '../../src/modes/battle/rules/state';
import { leftToTheRules } from './left-to-the-rules';

type Travel = { readonly event: { readonly lane: number } };

/** The way into a room of one of these kinds. */
const into = <Target extends string>(target: Target, ...kinds: RoomKind[]) =>
  ({
    guard: { type: 'leadsTo', params: ({ event }: Travel) => ({ lane: event.lane, kinds }) },
    target,
    actions: { type: 'walk', params: ({ event }: Travel) => event.lane },
  }) as const;

const oneOffer = { OFFER_TAKEN: 'choosingRoute', LEFT: 'choosingRoute' } as const;

/** A Battle run. It keeps the map and the way taken, and sets up each room as it is entered. */
export const runMachine = setup({
  types: { context: {} as RunMap, events: {} as RunSignal, input: {} as RunMap },
  guards: {
    leadsTo: ({ context }, { lane, kinds }: { lane: number; kinds: readonly RoomKind[] }) =>
      lanesOnward(context).includes(lane) &&
      kinds.includes(context.floors[context.path.length][lane].kind),
    isLastFloor: ({ context }) => context.path.length >= context.floors.length,
  },
  actions: {
    walk: assign({ path: ({ context }, lane: number) => [...context.path, lane] }),
    startFight: leftToTheRules,
    gatherSpoils: leftToTheRules,
    pitchCamp: leftToTheRules,
    stockShop: leftToTheRules,
    meetEvent: leftToTheRules,
    withdrawOffers: leftToTheRules,
    endRun: leftToTheRules,
  },
}).createMachine({
  id: 'run',
  context: ({ input }) => input,
  initial: 'choosingRoute',
  on: { GAVE_UP: '.defeat' },
  states: {
    choosingRoute: {
      entry: 'withdrawOffers',
      on: {
        TRAVEL: [
          into('fighting', 'fight', 'elite', 'boss'),
          into('camping', 'camp'),
          into('shopping', 'shop'),
          into('deciding', 'event'),
        ],
      },
    },
    fighting: {
      entry: 'startFight',
      on: {
        FIGHT_WON: [{ guard: 'isLastFloor', target: 'victory' }, { target: 'choosingReward' }],
        HERO_FELL: 'defeat',
      },
    },
    choosingReward: { entry: 'gatherSpoils', on: oneOffer },
    camping: { entry: 'pitchCamp', on: oneOffer },
    shopping: { entry: 'stockShop', on: { LEFT: 'choosingRoute' } },
    deciding: { entry: 'meetEvent', on: oneOffer },
    victory: { type: 'final', entry: 'endRun' },
    defeat: { type: 'final', entry: 'endRun' },
  },
});

/** The chart as a plain record leaves it. An inspector's mirror actor starts from this too. */
export function runSnapshot(phase: Phase, map: RunMap): SnapshotFrom<typeof runMachine> {
  return runMachine.resolveState({ value: phase, context: map });
}

export function stepRun(phase: Phase, map: RunMap, signal: RunSignal): RunStep {
  const snapshot = runSnapshot(phase, map);
  // An actor stops at a final state, but `transition()` would go on from it.
  if (snapshot.status === 'done') return { phase, map, actions: [] };
  const [{ value, context }, actions] = transition(runMachine, snapshot, signal);
  return { phase: value, map: context, actions: actions.map(({ type }) => type as RunAction) };
}
