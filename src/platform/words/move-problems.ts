import type { ProblemWords } from '../../engine/problem';
import type { MoveProblem } from '../../engine/turn';
import { t } from '../language/t';
import type { RecordProblem } from '../session/game-record';

export const MOVE_PROBLEMS: ProblemWords<MoveProblem | RecordProblem> = {
  gameOver: () => t('The game is over.'),
  notYourTurn: () => t('Wait for your turn.'),
  onlySwaps: () => t('All you can do in this mode is swap gems.'),
  notNeighbours: () => t('Only neighbours can swap.'),
  emptyCell: () => t('You cannot swap a gem into an empty space.'),
  rock: () => t('The rock does not move. Match beside it.'),
  moss: () => t('The moss does not move. Match beside it.'),
  chained: () => t('That gem is chained. Match it to free it.'),
  locked: () => t('That cell is locked.'),
  noMatch: () => t('That swap makes no match.'),
  movesLost: () => t('The earlier moves of this game could not be read.'),
};
