import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { comboMachine, stepWindow } from '../../../machines/battle/combo';
import type { WindowSignal } from '../../../src/modes/battle/rules/signals';
import type { ComboWindow } from '../../../src/modes/battle/rules/state';
import { combo } from '../../modes/battle/rules/arena';

const THREE_STEPS = combo('test', 'jab hook:same kick:different');
const DORMANT: ComboWindow = {
  combo: 'test',
  state: 'dormant',
  step: 0,
  turnsLeft: 0,
  lastTarget: null,
  targets: [],
  began: 0,
};

const casting = (ability: string, target: number, fallen: number[] = []): WindowSignal => ({
  type: 'CAST',
  ability,
  target,
  fallen,
  turn: 1,
});
const SIGNALS: WindowSignal[] = [
  ...['jab', 'hook', 'kick'].flatMap((ability) => [casting(ability, 1), casting(ability, 2)]),
  casting('hook', 2, [1]),
  { type: 'TURN_STARTED' },
  { type: 'REFRESH', extraTurns: 0 },
  { type: 'RESET' },
  { type: 'NEW_FIGHT' },
];
const paths = getShortestPaths(comboMachine, { input: { combo: THREE_STEPS }, events: SIGNALS });
const signalsOf = ({ steps }: (typeof paths)[number]) => steps.slice(1).map(({ event }) => event);

it('reaches each of its five states by the expected shortest path', () => {
  const lengths = Object.keys(comboMachine.states).map((state) => [
    state,
    Math.min(
      ...paths.filter((path) => path.state.value === state).map((path) => signalsOf(path).length),
    ),
  ]);
  expect(Object.fromEntries(lengths)).toEqual({
    dormant: 0,
    open: 1,
    cancelled: 2,
    completed: 3,
    expired: 4,
  });
});

it('takes every signal in every state alike as a live actor and from a remembered record', () => {
  for (const path of paths) {
    for (const last of SIGNALS) {
      const signals = [...signalsOf(path), last];
      const actor = createActor(comboMachine, { input: { combo: THREE_STEPS } }).start();
      for (const signal of signals) actor.send(signal);
      const { value, context } = actor.getSnapshot();
      const record = signals.reduce(
        (window, signal) => stepWindow(THREE_STEPS, window, signal),
        DORMANT,
      );
      expect(record).toEqual({ ...context, combo: 'test', state: value });
    }
  }
});

it('opens afresh from every state but open', () => {
  for (const path of paths.filter(({ state }) => state.value !== 'open')) {
    const record = [...signalsOf(path), casting('jab', 2)].reduce(
      (window, signal) => stepWindow(THREE_STEPS, window, signal),
      DORMANT,
    );
    expect(record).toMatchObject({ state: 'open', step: 1, turnsLeft: 3, targets: [2] });
  }
});

it('opens for longer with extra turns, and a refresh never shortens it', () => {
  const open = stepWindow(THREE_STEPS, DORMANT, { ...casting('jab', 1), extraTurns: 2 });
  const refreshed = (turnsLeft: number, extraTurns: number) =>
    stepWindow(THREE_STEPS, { ...open, turnsLeft }, { type: 'REFRESH', extraTurns }).turnsLeft;
  expect([open.turnsLeft, refreshed(1, 0), refreshed(1, 2), refreshed(5, 0)]).toEqual([5, 3, 5, 5]);
});

it('counts turns and never time', () => {
  expect(Object.values(comboMachine.states).flatMap(({ after }) => after)).toEqual([]);
});

it('finishes a saved window of a combo that has since lost a step', () => {
  const saved: ComboWindow = { ...DORMANT, state: 'open', step: 2, turnsLeft: 2 };
  expect(stepWindow(combo('test', 'jab hook'), saved, casting('hook', 1)).state).toBe('completed');
});
