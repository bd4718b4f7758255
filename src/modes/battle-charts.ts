/**
 * Battle's charts for the inspector. `transition()` makes no actor to watch, so these make mirrors:
 * start one from the game as it stands, then send it the signals in each later step's events.
 */
import { createActor, type Actor, type ActorOptions } from 'xstate';
import { comboMachine, windowSnapshot } from '../../machines/combo';
import { runMachine, runSnapshot } from '../../machines/run';
import { windowOf } from '../rules/combat/combos';
import type { Combo } from '../rules/combat/definitions';
import type { Who } from '../rules/combat/events';
import { combosFor } from '../rules/combat/rulebook';
import { whoIs } from '../rules/combat/scene';
import type { RunSignal, WindowSignal } from '../rules/combat/signals';
import type { BattleState, ComboWindow } from '../rules/combat/state';
import { eventsOfType, type GameEvent } from '../rules/events';
import { battle } from './battle';

export interface ListedWindow {
  readonly combo: Combo;
  readonly owner: Who;
  readonly window: ComboWindow;
}

type MirrorOptions = Pick<ActorOptions<typeof comboMachine>, 'inspect' | 'id'>;

/** Every window of every combatant, dormant ones too. An enemy's come and go with its fight. */
export function comboWindows(state: BattleState): ListedWindow[] {
  return [state.hero, ...state.enemies].flatMap((combatant) =>
    combosFor(battle.rules, combatant.kind).map((combo) => ({
      combo,
      owner: whoIs(battle.rules, state, combatant.id),
      window: windowOf(combatant, combo.id),
    })),
  );
}

/** Not yet started. Nothing reads it back, so it cannot change the game. */
export function mirrorWindow(
  { combo, window }: ListedWindow,
  options: MirrorOptions = {},
): Actor<typeof comboMachine> {
  const snapshot = windowSnapshot(combo, window);
  return createActor(comboMachine, { ...options, input: { combo }, snapshot });
}

export function mirrorRun(
  { run }: BattleState,
  options: MirrorOptions = {},
): Actor<typeof runMachine> {
  return createActor(runMachine, { ...options, input: run, snapshot: runSnapshot(run) });
}

/** The signals that moved one window, in order. */
export function windowSignals(
  { combo, owner }: ListedWindow,
  events: readonly GameEvent[],
): WindowSignal[] {
  return eventsOfType(events, 'windowSignalled')
    .filter((event) => event.owner === owner.id && event.comboId === combo.id)
    .map(({ signal }) => signal);
}

export function runSignals(events: readonly GameEvent[]): RunSignal[] {
  return eventsOfType(events, 'runSignalled').map(({ signal }) => signal);
}
