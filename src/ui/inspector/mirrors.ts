/** Keeps a read-only actor for the run and for each combo window of a Battle. */
import type { Actor } from 'xstate';
import type { comboMachine } from '../../../machines/combo';
import * as charts from '../../modes/battle-charts';
import { HERO, type BattleState } from '../../rules/combat/state';
import type { Game } from '../../rules/game';
import type { Step } from '../../rules/step';
import type { Follow } from './charts';

export interface Mirrors {
  /** Passes on the signals that moved the charts in one step of the game. */
  hear(step: Step): void;
  stop(): void;
}

interface WindowMirror {
  readonly listed: charts.ListedWindow;
  readonly actor: Actor<typeof comboMachine>;
  readonly unfollow: () => void;
}

/** An enemy's id is only its place in the line-up, so the next fight uses it again. */
function keyOf({ owner, combo }: charts.ListedWindow, { run }: BattleState): string {
  return `${owner.id === HERO ? 'hero' : `${run.fight} ${owner.id}`} ${combo.id}`;
}

export function mirrorBattle(game: Game, follow: Follow): Mirrors {
  const windows = new Map<string, WindowMirror>();
  const run = charts.mirrorRun(game.state as BattleState).start();
  const unfollowRun = follow(run);

  function drop({ actor, unfollow }: WindowMirror, key: string): void {
    actor.stop();
    unfollow();
    windows.delete(key);
  }

  function matchLineUp(state: BattleState): void {
    const wanted = new Map(charts.comboWindows(state).map((each) => [keyOf(each, state), each]));
    windows.forEach((mirror, key) => wanted.has(key) || drop(mirror, key));
    for (const [key, listed] of wanted) {
      if (windows.has(key)) continue;
      const actor = charts.mirrorWindow(listed).start();
      const name = `${listed.owner.name}: ${listed.combo.name}`;
      windows.set(key, { listed, actor, unfollow: follow(actor, name) });
    }
  }

  matchLineUp(game.state as BattleState);

  return {
    hear({ game, events }) {
      for (const signal of charts.runSignals(events)) run.send(signal);
      for (const { listed, actor } of windows.values()) {
        for (const signal of charts.windowSignals(listed, events)) actor.send(signal);
      }
      matchLineUp(game.state as BattleState);
    },
    stop() {
      windows.forEach(drop);
      run.stop();
      unfollowRun();
    },
  };
}
