import { expect, it } from 'vitest';
import { getSimplePaths } from 'xstate/graph';
import { runMachine, stepRun } from '../../../machines/battle/run';
import type { RunSignal } from '../../../src/modes/battle/rules/signals';
import { PHASES, type RunMap } from '../../../src/modes/battle/rules/state';

const place = (kind, ...next: number[]) => ({ kind, encounter: null, next });
const MAP: RunMap = {
  floors: [
    [place('fight', 0, 1)],
    [place('camp', 0), place('event', 0, 1)],
    [place('elite', 0), place('shop', 0)],
    [place('boss')],
  ],
  path: [],
};

const TYPES = ['FIGHT_WON', 'HERO_FELL', 'OFFER_TAKEN', 'LEFT', 'GAVE_UP'] as const;
const SIGNALS: RunSignal[] = [
  ...[0, 1, 2].map((lane) => ({ type: 'TRAVEL', lane }) as const),
  ...TYPES.map((type) => ({ type })),
];
const paths = getSimplePaths(runMachine, {
  input: MAP,
  events: SIGNALS,
  stopWhen: ({ status }) => status === 'done',
});

/** Follows some signals from a plain record, and collects the actions that fall due. */
function follow(signals: readonly RunSignal[]) {
  return signals.reduce(
    ({ phase, map, actions }, signal) => {
      const step = stepRun(phase, map, signal);
      return { ...step, actions: [...actions, ...step.actions] };
    },
    { phase: 'choosingRoute', map: MAP, actions: [] },
  );
}
const signalsOf = ({ steps }: (typeof paths)[number]) => steps.slice(1).map(({ event }) => event);

it('reaches every phase', () => {
  expect(new Set(paths.map(({ state }) => state.value))).toEqual(new Set(PHASES));
});

it('wins only along the ways of the map, and sets up each room as it is entered', () => {
  const victories = paths
    .filter(({ state }) => state.value === 'victory')
    .map((path) => {
      const { map, actions } = follow(signalsOf(path));
      return `${map.path.join('')}: ${actions.join(' ').replaceAll(' withdrawOffers', ',')}`;
    });
  expect([...new Set(victories)].sort()).toEqual([
    '0000: startFight gatherSpoils, pitchCamp, startFight gatherSpoils, startFight endRun',
    '0100: startFight gatherSpoils, meetEvent, startFight gatherSpoils, startFight endRun',
    '0110: startFight gatherSpoils, meetEvent, stockShop, startFight endRun',
  ]);
});

it('goes the same way from a plain record on every path', () => {
  for (const path of paths) {
    const { phase, map } = follow(signalsOf(path));
    expect({ phase, map }).toEqual({ phase: path.state.value, map: path.state.context });
  }
});

it.each([
  ['choosingRoute', ['TRAVEL', 'GAVE_UP']],
  ['fighting', ['FIGHT_WON', 'HERO_FELL', 'GAVE_UP']],
  ['choosingReward', ['OFFER_TAKEN', 'LEFT', 'GAVE_UP']],
  ['camping', ['OFFER_TAKEN', 'LEFT', 'GAVE_UP']],
  ['shopping', ['LEFT', 'GAVE_UP']],
  ['deciding', ['OFFER_TAKEN', 'LEFT', 'GAVE_UP']],
  ['victory', []],
  ['defeat', []],
] as const)('leaves %s only on %j', (phase, leaving) => {
  const moves = (signal: RunSignal) => {
    const step = stepRun(phase, { ...MAP, path: [0, 0] }, signal);
    return step.phase !== phase || step.actions.length > 0;
  };
  expect(SIGNALS.filter(moves).map(({ type }) => type)).toEqual(leaving);
});
