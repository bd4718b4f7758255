import type { ModeId } from '../../../engine/game';
import type { Mode } from '../../../engine/mode';
import { hasClear, isStuck, shuffleStep } from '../../../engine/turn';
import { advanceGoals, areGoalsMet } from './goals';
import type { LevelGame, LevelPlan, LevelState } from './level';
import { growMoss, isMossDue, noteCutMoss } from './moss';
import { progressBy } from './progress';
import { lightSpares, movesLeftIn } from './spares';
import { startLevel } from './start';

/** Moss can leave so few gems that no arrangement of them has a move. */
function isBeyondShuffling(mode: Mode<LevelState>, game: LevelGame): boolean {
  if (!isStuck(mode, game)) return false;
  const shuffled = shuffleStep(mode, game).game;
  return !hasClear(shuffled) && isStuck(mode, shuffled);
}

/** One attempt at one level is a game. Levels differ only in how they start. */
export function levelRules(id: ModeId, start: Mode<LevelState>['start']): Mode<LevelState> {
  const mode: Mode<LevelState> = {
    id,
    whenStuck: 'reshuffle',
    queuesSwaps: true,
    start,
    afterClear: (game, cleared) => advanceGoals(noteCutMoss(game, cleared), cleared),
    owesResponse: (game) => movesLeftIn(game) > 0 && (areGoalsMet(game.state) || isMossDue(game)),
    respond: (game) => (areGoalsMet(game.state) ? lightSpares(game) : growMoss(game)),
    isCelebrating: (game) => areGoalsMet(game.state),
    progressBy,
    movesLeft: movesLeftIn,
    outcome(game) {
      if (areGoalsMet(game.state)) return 'victory';
      return movesLeftIn(game) === 0 || isBeyondShuffling(mode, game) ? 'defeat' : null;
    },
  };
  return mode;
}

/** For the bots, which play a level that is in no list. */
export const rulesOfLevel = (level: LevelPlan): Mode<LevelState> =>
  levelRules('expedition', (seed) => startLevel(level, seed));
