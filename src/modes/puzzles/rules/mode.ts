import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';
import { isEmptied, parsePuzzleBoard, PUZZLE_LAWS, type Puzzle } from './position';
import type { PuzzleState } from './position';

/** A puzzle leaves nothing to chance, so its seed is the puzzle itself. */
export const seedOfPuzzle = ({ moves, board }: Puzzle): string => `${moves} ${board}`;

/** Empty the board in so many moves. The setup is the puzzle's name. */
export const puzzle: Mode<PuzzleState> = {
  id: 'puzzle',
  whenStuck: 'end',
  queuesSwaps: false,
  start(seed, name = '') {
    const [moves, board] = seed.split(' ');
    const state = { name, moveLimit: Number(moves) };
    return { ...newGame('puzzle', seed, state, parsePuzzleBoard(board)), laws: PUZZLE_LAWS };
  },
  movesLeft: ({ moves, state }) => state.moveLimit - moves,
  outcome({ board, moves, state }) {
    if (isEmptied(board)) return 'victory';
    return moves >= state.moveLimit ? 'defeat' : null;
  },
};
