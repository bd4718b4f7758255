import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { fightMachine, stepFight } from '../../../machines/battle/fight';
import type { FightSignal } from '../../../src/modes/battle/rules/signals';
import { FIGHT_STATES, type FightProgress } from '../../../src/modes/battle/rules/state';

const next = (alive: number[], hasFuses = false): FightSignal => ({
  type: 'NEXT',
  alive,
  hasFuses,
});
const TYPES = ['BEGIN', 'SWAPPED', 'ENEMIES_FELL', 'HERO_FELL'] as const;
const SIGNALS: FightSignal[] = [
  ...TYPES.map((type) => ({ type })),
  next([1, 2, 3]),
  next([1, 3], true),
  next([2]),
];
const QUIET: FightProgress = { state: 'quiet', actor: 0 };
const paths = getShortestPaths(fightMachine, { events: SIGNALS });

it('reaches every state', () => {
  expect(new Set(paths.map(({ state }) => state.value))).toEqual(new Set(FIGHT_STATES));
});

it.each([
  [
    'each enemy acts from left to right',
    [next([1, 2, 3]), next([1, 2, 3]), next([1, 2, 3]), next([1, 2, 3])],
    'takeEnemyTurn 1, takeEnemyTurn 2, takeEnemyTurn 3',
  ],
  [
    'fuses burn first, and once',
    [next([1], true), next([1], true), next([1], true)],
    'burnFuses 0, takeEnemyTurn 1',
  ],
  [
    'one that falls before its turn is passed over',
    [next([1, 2, 3]), next([1, 3]), next([1, 3])],
    'takeEnemyTurn 1, takeEnemyTurn 3',
  ],
  [
    'one that falls in its turn costs the next nothing',
    [next([1, 2]), next([2]), next([2])],
    'takeEnemyTurn 1, takeEnemyTurn 2',
  ],
])('in a round, %s', (_, signals, between) => {
  let fight = QUIET;
  const due = [{ type: 'BEGIN' }, { type: 'SWAPPED' }, ...signals].flatMap((signal) => {
    const step = stepFight(fight, signal);
    fight = step.fight;
    return step.actions.map((action) => `${action} ${fight.actor}`);
  });
  expect(due.join(', ')).toBe(`startHeroTurn 0, endHeroTurn 0, ${between}, startHeroTurn 0`);
});

it('takes every signal in every state alike as a live actor and from a remembered record', () => {
  for (const { steps, state } of paths.filter(({ state }) => state.status === 'active')) {
    for (const last of SIGNALS) {
      const actor = createActor(fightMachine).start();
      for (const { event } of [...steps.slice(1), { event: last }]) actor.send(event);
      const { value, context } = actor.getSnapshot();
      expect(stepFight({ state: state.value, ...state.context }, last).fight).toEqual({
        state: value,
        ...context,
      });
    }
  }
});

it.each([
  ['quiet', ['BEGIN', 'ENEMIES_FELL', 'HERO_FELL']],
  ['heroTurn', ['SWAPPED', 'ENEMIES_FELL', 'HERO_FELL']],
  ['swapped', ['ENEMIES_FELL', 'HERO_FELL', 'NEXT']],
  ['burningFuses', ['ENEMIES_FELL', 'HERO_FELL', 'NEXT']],
  ['enemyTurn', ['ENEMIES_FELL', 'HERO_FELL', 'NEXT']],
  ['won', []],
  ['lost', []],
] as const)('leaves %s only on %j', (state, leaving) => {
  const moves = (signal: FightSignal) =>
    stepFight({ state, actor: 3 }, signal).fight.state !== state;
  expect([...new Set(SIGNALS.filter(moves).map(({ type }) => type))]).toEqual(leaving);
});
