import { stepWindow } from '../../machines/combo';
import { stepRun } from '../../machines/run';
import { CONTENT } from '../content/battle';
import { cast } from '../rules/combat/cast';
import { collect } from '../rules/combat/collect';
import type { Content } from '../rules/combat/definitions';
import { endHeroTurn } from '../rules/combat/fight';
import { lockedCellsOf } from '../rules/combat/hazards';
import { battleRefusal } from '../rules/combat/refusal';
import type { Rulebook } from '../rules/combat/rulebook';
import { answer, newRun, owesAnswer, signalRun, startRun, takeReward } from '../rules/combat/run';
import { playScene, whoIs, type Scene } from '../rules/combat/scene';
import type { BattleState } from '../rules/combat/state';
import type { ModeCommand } from '../rules/commands';
import { newGame } from '../rules/deal';
import type { Mode } from '../rules/mode';

export interface BattleMode extends Mode<BattleState> {
  readonly rules: Rulebook;
}

function obey(scene: Scene, command: ModeCommand): void {
  const { rules, state } = scene;
  switch (command.type) {
    case 'cast':
      cast(scene, command);
      return;
    case 'target':
      state.target = command.target;
      scene.events.push({ type: 'targeted', who: whoIs(rules, state, command.target) });
      return;
    case 'takeReward':
      return takeReward(scene, command.index);
    case 'chooseEncounter':
      return signalRun(scene, { type: 'ENCOUNTER_CHOSEN' }, command.index);
    case 'finish':
      return signalRun(scene, { type: 'GAVE_UP' });
  }
}

/** Wires the combat steps to some content and to the two charts. A whole run is one game. */
export function createBattle(content: Content): BattleMode {
  const rules: Rulebook = { ...content, stepWindow, stepRun };
  return {
    id: 'battle',
    rules,
    whenStuck: 'reshuffle',
    queuesSwaps: false,
    start: (seed, classId) =>
      playScene(rules, newGame('battle', seed, newRun(rules, classId)), startRun).game,
    refusal: (game, command) => battleRefusal(rules, game.state, command),
    act: (game, command) => playScene(rules, game, (scene) => obey(scene, command)),
    isInstant: ({ type }) => type === 'target',
    afterSwap: (game) => playScene(rules, game, endHeroTurn),
    afterClear: (game, cleared) => playScene(rules, game, (scene) => collect(scene, cleared)),
    lockedCells: (game) => lockedCellsOf(game.state),
    owesResponse: (game) => owesAnswer(game.state),
    respond: (game) => playScene(rules, game, answer),
    outcome: ({ state: { run } }) =>
      run.phase === 'victory' || run.phase === 'defeat' ? run.phase : null,
  };
}

export const battle = createBattle(CONTENT);
