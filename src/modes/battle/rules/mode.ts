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
import { playDraft, whoIs, type Draft } from './draft';
import { signalFight } from './fight';
import { lockedCellsOf } from './hazards';
import { takeOffer } from './prizes';
import { battleRefusal } from './refusal';
import type { Rulebook } from './rulebook';
import { answer, newRun, owesAnswer, signalRun, startRun } from './run';
import { parseSetup } from './setup';
import type { BattleState } from './state';
import { RULES_VERSION } from './version';

export interface BattleMode extends Mode<BattleState> {
  readonly rules: Rulebook;
}

function obey(draft: Draft, command: ModeCommand): void {
  const { state } = draft;
  switch (command.type) {
    case 'cast':
      cast(draft, command);
      return;
    case 'target':
      state.room.target = command.target;
      draft.events.push({ type: 'targeted', who: whoIs(state, command.target) });
      return;
    case 'take':
      takeOffer(draft, command);
      return signalRun(draft, { type: 'OFFER_TAKEN' });
    case 'leave':
      if (!state.room.decision) return signalRun(draft, { type: 'LEFT' });
      // The choice has already moved the run on, and only its outcome was left to read.
      delete state.room.decision;
      return;
    case 'travel':
      return signalRun(draft, { type: 'TRAVEL', lane: command.lane });
    case 'finish':
      return signalRun(draft, { type: 'GAVE_UP' });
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
      return playDraft(rules, dealt, startRun).game;
    },
    refusal: (game, command) => battleRefusal(rules, game, command),
    act: (game, command) => playDraft(rules, game, (draft) => obey(draft, command)),
    isInstant: ({ type }) => type === 'target' || type === 'leave',
    isClimax: (events) => events.some(({ type }) => type === 'comboCompleted'),
    isFinale: (events) =>
      events.some(
        (event) =>
          event.type === 'runEnded' || (event.type === 'fightWon' && event.kind === 'boss'),
      ),
    afterSwap: (game) => playDraft(rules, game, (draft) => signalFight(draft, { type: 'SWAPPED' })),
    afterClear: (game, cleared) => playDraft(rules, game, (draft) => collect(draft, cleared)),
    lockedCells: (game) => lockedCellsOf(game.state),
    owesResponse: (game) => owesAnswer(game.state),
    respond: (game) => playDraft(rules, game, answer),
    outcome: ({ state: { run } }) =>
      run.phase === 'victory' || run.phase === 'defeat' ? run.phase : null,
  };
}

export const battle = createBattle(CONTENT);
