import { InputError } from '../../../engine/input-error';
import type { Mode } from '../../../engine/mode';
import { hasClear, isStuck, shuffleStep } from '../../../engine/turn';
import { LEVELS } from '../content/levels';
import { advanceGoals, areGoalsMet } from './goals';
import type { Level, LevelGame, LevelState } from './level';
import { growMoss, isMossDue, noteCutMoss } from './moss';
import { progressBy } from './progress';
import { lightSpares, movesLeftIn } from './spares';
import { startLevel } from './start';

function levelNumber(text: string, last: number): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (number >= 1 && number <= last) return number;
  throw new InputError({ type: 'noSuchLevel', text, last });
}

/** Moss can leave so few gems that no arrangement of them has a move. */
function isBeyondShuffling(mode: Mode<LevelState>, game: LevelGame): boolean {
  if (!isStuck(mode, game)) return false;
  const shuffled = shuffleStep(mode, game).game;
  return !hasClear(shuffled) && isStuck(mode, shuffled);
}

/** One attempt at one level is a game. The setup is the level's number. */
export function createExpedition(levels: readonly Level[]): Mode<LevelState> {
  const mode: Mode<LevelState> = {
    id: 'expedition',
    whenStuck: 'reshuffle',
    queuesSwaps: true,
    start(seed, setup = '1') {
      const number = levelNumber(setup, levels.length);
      return startLevel(levels[number - 1], number, seed);
    },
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

export const expedition = createExpedition(LEVELS);
