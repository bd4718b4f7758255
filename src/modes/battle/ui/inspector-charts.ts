/**
 * Battle's charts for the inspector. `transition()` makes no actor to watch, so these make mirrors:
 * start one from the game as it stands, then send it the signals in each later step's events.
 */
import { createActor, type Actor } from 'xstate';
import { comboMachine, windowSnapshot } from '../../../../machines/battle/combo';
import { fightMachine, fightSnapshot } from '../../../../machines/battle/fight';
import { runMachine, runSnapshot } from '../../../../machines/battle/run';
import { t } from '../../../platform/language/t';
import { windowOf } from '../rules/combos';
import type { Combo } from '../rules/definitions';
import { whoIs } from '../rules/draft';
import { battle } from '../rules/mode';
import { combosFor } from '../rules/rulebook';
import type { BattleState, CombatantId, ComboWindow, FightProgress } from '../rules/state';
import { whoName } from '../text/names';

export interface ListedWindow {
  /** `Mage: Elemental Burst`. */
  readonly name: string;
  readonly combo: Combo;
  readonly owner: CombatantId;
  readonly window: ComboWindow;
}

/** Every window of every combatant, dormant ones too. An enemy's come and go with its room. */
export function comboWindows(state: BattleState): ListedWindow[] {
  return [state.run.hero, ...state.room.enemies].flatMap((combatant) =>
    combosFor(battle.rules, combatant.kind).map((combo) => ({
      name: `${whoName(whoIs(state, combatant.id))}: ${t(combo.name)}`,
      combo,
      owner: combatant.id,
      window: windowOf(combatant, combo.id),
    })),
  );
}

/** A mirror is not yet started. Nothing reads it back, so it cannot change the game. */
export function mirrorWindow({ combo, window }: ListedWindow): Actor<typeof comboMachine> {
  return createActor(comboMachine, { input: { combo }, snapshot: windowSnapshot(combo, window) });
}

export function mirrorRun({ run, map }: BattleState): Actor<typeof runMachine> {
  return createActor(runMachine, { input: map, snapshot: runSnapshot(run.phase, map) });
}

/** With no record, it mirrors a fight that has yet to begin. */
export function mirrorFight(fight?: FightProgress): Actor<typeof fightMachine> {
  return createActor(fightMachine, { snapshot: fight && fightSnapshot(fight) });
}
