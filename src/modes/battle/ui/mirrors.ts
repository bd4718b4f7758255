/** Keeps a read-only actor for a Battle's run, for its fight and for each combo window. */
import type { AnyActor } from 'xstate';
import type { ComboContext } from '../../../../machines/battle/combo';
import { stateName } from '../../../../machines/state-name';
import type { GameEvent } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import type { ChartGroup, Follow, Mirrors } from '../../../kit/mode-charts';
import { HERO, type BattleState, type CombatantId } from '../rules/state';
import { comboWindows, mirrorFight, mirrorRun, mirrorWindow } from './inspector-charts';

/* eslint-disable gemmatch/no-loose-text -- the inspector's panel stays in English */
const WINDOWS: ChartGroup = {
  label: 'Combo windows',
  activeState: 'open',
  describe(snapshot) {
    if (snapshot.matches('dormant')) return null;
    if (!snapshot.matches('open')) return stateName(snapshot.value);
    const { step, turnsLeft, combo }: ComboContext = snapshot.context;
    const turns = turnsLeft === 1 ? '1 turn' : `${turnsLeft} turns`;
    return `open, ${step} of ${combo.steps.length} done, ${turns} left`;
  },
};
/* eslint-enable gemmatch/no-loose-text */

const windowKey = (owner: CombatantId, comboId: string): string => `${owner} ${comboId}`;

/** It stays through the spoils or the ending, so that its final state can be seen. */
const hasFight = ({ run, room }: BattleState): boolean =>
  room.enemies.length > 0 && run.phase !== 'choosingRoute';

export function mirrorBattle(game: Game, follow: Follow): Mirrors {
  const mirrors = new Map<string, { readonly actor: AnyActor; readonly unfollow: () => void }>();
  const enemyKeys: string[] = [];

  function add(key: string, actor: AnyActor, name?: string, group?: ChartGroup): void {
    mirrors.set(key, { actor, unfollow: follow(actor.start(), name, group) });
  }

  function drop(key: string): void {
    const mirror = mirrors.get(key);
    mirrors.delete(key);
    mirror?.actor.stop();
    mirror?.unfollow();
  }

  function addWindows(state: BattleState): void {
    for (const listed of comboWindows(state)) {
      const key = windowKey(listed.owner, listed.combo.id);
      if (mirrors.has(key)) continue;
      add(key, mirrorWindow(listed), listed.name, WINDOWS);
      if (listed.owner !== HERO) enemyKeys.push(key);
    }
  }

  function pass(event: GameEvent): void {
    switch (event.type) {
      case 'roomEntered':
        // An enemy's id is only its place in the line-up, so the next room uses it again.
        return enemyKeys.splice(0).forEach(drop);
      case 'fightStarted':
        return add('fight', mirrorFight());
      case 'runSignalled':
        return mirrors.get('run')?.actor.send(event.signal);
      case 'fightSignalled':
        return mirrors.get('fight')?.actor.send(event.signal);
      case 'windowSignalled':
        return mirrors.get(windowKey(event.owner, event.comboId))?.actor.send(event.signal);
    }
  }

  const opening = game.state as BattleState;
  add('run', mirrorRun(opening));
  if (hasFight(opening)) add('fight', mirrorFight(opening.room.fight));
  addWindows(opening);

  return {
    hear({ game, events }) {
      const state = game.state as BattleState;
      events.forEach(pass);
      if (!hasFight(state)) drop('fight');
      addWindows(state);
    },
    stop: () => [...mirrors.keys()].forEach(drop),
  };
}
