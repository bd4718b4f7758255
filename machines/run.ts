import { assign, setup, transition, type SnapshotFrom } from 'xstate';
import type { RunSignal } from '../src/rules/combat/signals';
import type { RunProgress } from '../src/rules/combat/state';

/** A Battle run, from its first fight to its ending. */
export const runMachine = setup({
  types: {
    context: {} as Omit<RunProgress, 'phase'>,
    events: {} as RunSignal,
    input: {} as Pick<RunProgress, 'fights'>,
  },
  guards: { wasLastFight: ({ context }) => context.fight >= context.fights },
  actions: { countFight: assign({ fight: ({ context }) => context.fight + 1 }) },
}).createMachine({
  id: 'run',
  context: ({ input }) => ({ fight: 1, fights: input.fights }),
  initial: 'fighting',
  states: {
    fighting: {
      on: {
        FIGHT_WON: [{ guard: 'wasLastFight', target: 'victory' }, { target: 'choosingReward' }],
        HERO_FELL: 'defeat',
        GAVE_UP: 'defeat',
      },
    },
    choosingReward: { on: { REWARD_TAKEN: 'choosingEncounter', GAVE_UP: 'defeat' } },
    choosingEncounter: {
      on: { ENCOUNTER_CHOSEN: { target: 'fighting', actions: 'countFight' }, GAVE_UP: 'defeat' },
    },
    victory: { type: 'final' },
    defeat: { type: 'final' },
  },
});

/** The chart as a plain record leaves it. An inspector's mirror actor starts from this too. */
export function runSnapshot({
  phase,
  fight,
  fights,
}: RunProgress): SnapshotFrom<typeof runMachine> {
  return runMachine.resolveState({ value: phase, context: { fight, fights } });
}

export function stepRun(run: RunProgress, signal: RunSignal): RunProgress {
  const [{ value, context }] = transition(runMachine, runSnapshot(run), signal);
  return { phase: value, ...context };
}
