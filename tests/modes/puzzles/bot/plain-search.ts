/** The slow and obvious way to the solver's answers: every line, with no memory and no short cut. */
import type { Move } from '../../../../src/engine/board';
import { playCommand, playCommands } from '../../../../src/engine/play';
import { movesOn } from '../../../../src/engine/turn';
import { puzzle, seedOfPuzzle } from '../../../../src/modes/puzzles/rules/mode';
import type { Puzzle } from '../../../../src/modes/puzzles/rules/position';

export const outcomeOf = (asked: Puzzle, line: readonly Move[]) =>
  playCommands(
    puzzle,
    puzzle.start(seedOfPuzzle(asked)),
    line.map((move) => ({ type: 'swap', move })),
  ).outcome;

export function searchPlainly(asked: Puzzle) {
  let fewest = null;
  let chance = 0;
  function visit(game, share) {
    if (game.outcome === 'victory') {
      fewest = Math.min(fewest ?? Infinity, game.moves);
      chance += share;
    }
    if (game.outcome !== null) return;
    const moves = movesOn(puzzle, game).flatMap((move) => [move, { from: move.to, to: move.from }]);
    for (const move of moves) {
      visit(playCommand(puzzle, game, { type: 'swap', move }).game, share / moves.length);
    }
  }
  visit(puzzle.start(seedOfPuzzle(asked)), 1);
  return { fewest, chance };
}
