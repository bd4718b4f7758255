import { expect, it } from 'vitest';
import { getSimplePaths } from 'xstate/graph';
import { runMachine, stepRun } from '../../machines/run';
import type { RunSignal } from '../../src/rules/combat/signals';
import type { Run } from '../../src/rules/combat/state';

const TYPES = ['FIGHT_WON', 'HERO_FELL', 'REWARD_TAKEN', 'ENCOUNTER_CHOSEN', 'GAVE_UP'] as const;
const SIGNALS: RunSignal[] = TYPES.map((type) => ({ type }));
const paths = getSimplePaths(runMachine, { input: { fights: 3 }, events: SIGNALS });

it('has one way to victory: every fight won, with a reward and a choice between each', () => {
  const victories = paths.filter(({ state }) => state.value === 'victory');
  const between = 'FIGHT_WON REWARD_TAKEN ENCOUNTER_CHOSEN';
  expect(
    victories.map(({ steps }) =>
      steps
        .slice(1)
        .map(({ event }) => event.type)
        .join(' '),
    ),
  ).toEqual([`${between} ${between} FIGHT_WON`]);
});

it('goes the same way from a plain record on every path', () => {
  for (const { state, steps } of paths) {
    const start: Run = { phase: 'fighting', fight: 1, fights: 3 };
    const end = steps.slice(1).reduce((run, { event }) => stepRun(run, event), start);
    expect(end).toEqual({ phase: state.value, ...state.context });
  }
});

it.each([
  ['fighting', ['FIGHT_WON', 'HERO_FELL', 'GAVE_UP']],
  ['choosingReward', ['REWARD_TAKEN', 'GAVE_UP']],
  ['choosingEncounter', ['ENCOUNTER_CHOSEN', 'GAVE_UP']],
  ['victory', []],
  ['defeat', []],
] as const)('leaves %s only on %j', (phase, leaving) => {
  const moves = (type: RunSignal['type']) =>
    stepRun({ phase, fight: 2, fights: 3 }, { type }).phase !== phase;
  expect(TYPES.filter(moves)).toEqual(leaving);
});
