import type { ProblemWords } from '../../engine/problem';
import type { MoveProblem } from '../../engine/turn';
import { t } from '../language/t';

export const MOVE_PROBLEMS: ProblemWords<MoveProblem> = {
  gameOver: () => t('The game is over.'),
  notYourTurn: () => t('Wait for your turn.'),
  onlySwaps: () => t('This mode takes only swaps.'),
  notNeighbours: () => t('Only neighbours can swap.'),
  emptyCell: () => t('A tile swaps only with another tile.'),
  rock: () => t('The rock does not move. Match beside it.'),
  moss: () => t('The moss does not move. Match beside it.'),
  chained: () => t('That gem is chained. Match it to free it.'),
  locked: () => t('That cell is locked.'),
  noMatch: () => t('That swap makes no match.'),
};
