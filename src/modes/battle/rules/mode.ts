import { stepWindow } from '../../../../machines/battle/combo';
import { stepFight } from '../../../../machines/battle/fight';
import { stepRun } from '../../../../machines/battle/run';
import type { ModeCommand } from '../../../engine/commands';
import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';
import { CONTENT } from '../content';
import { cast } from './cast';
import { collect } from './collect';
import type { Content } from './definitions';
import { signalFight } from './fight';
import { lockedCellsOf } from './hazards';
import { takeOffer } from './prizes';
import { battleRefusal } from './refusal';
import type { Rulebook } from './rulebook';
import { answer, newRun, owesAnswer, signalRun, startRun } from './run';
import { playScene, whoIs, type Scene } from './scene';
import { parseSetup, RULES_VERSION } from './setup';
import type { BattleState } from './state';

export interface BattleMode extends Mode<BattleState> {
  readonly rules: Rulebook;
}

function obey(scene: Scene, command: ModeCommand): void {
  const { state } = scene;
  switch (command.type) {
    case 'cast':
      cast(scene, command);
      return;
    case 'target':
      state.room.target = command.target;
      scene.events.push({ type: 'targeted', who: whoIs(state, command.target) });
      return;
    case 'take':
      takeOffer(scene, command);
      return signalRun(scene, { type: 'OFFER_TAKEN' });
    case 'leave':
      if (!state.room.decision) return signalRun(scene, { type: 'LEFT' });
      // The choice has already moved the run on, and only its outcome was left to read.
      delete state.room.decision;
      return;
    case 'travel':
      return signalRun(scene, { type: 'TRAVEL', lane: command.lane });
    case 'finish':
      return signalRun(scene, { type: 'GAVE_UP' });
  }
}

/** Wires the combat steps to some content and to the three charts. A whole run is one game. */
export function createBattle(content: Content): BattleMode {
  const rules: Rulebook = { ...content, stepWindow, stepFight, stepRun };
  return {
    id: 'battle',
    rules,
    whenStuck: 'reshuffle',
    queuesSwaps: false,
    start: (seed, setup) => {
      const run = newRun(rules, parseSetup(rules, setup));
      const dealt = { ...newGame('battle', seed, run), rules: RULES_VERSION };
      return playScene(rules, dealt, startRun).game;
    },
    refusal: (game, command) => battleRefusal(rules, game, command),
    act: (game, command) => playScene(rules, game, (scene) => obey(scene, command)),
    isInstant: ({ type }) => type === 'target' || type === 'leave',
    afterSwap: (game) => playScene(rules, game, (scene) => signalFight(scene, { type: 'SWAPPED' })),
    afterClear: (game, cleared) => playScene(rules, game, (scene) => collect(scene, cleared)),
    lockedCells: (game) => lockedCellsOf(game.state),
    owesResponse: (game) => owesAnswer(game.state),
    respond: (game) => playScene(rules, game, answer),
    outcome: ({ state: { run } }) =>
      run.phase === 'victory' || run.phase === 'defeat' ? run.phase : null,
  };
}

export const battle = createBattle(CONTENT);
