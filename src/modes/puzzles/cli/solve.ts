import { parseArgs } from 'node:util';
import { printBoard, printMove } from '../../../engine/notation';
import { UsageError } from '../../../platform/cli/usage-error';
import { formatNumber } from '../../../platform/language/format';
import { solve as solveBoard } from '../bot/solve';
import { parsePuzzleBoard } from '../rules/position';
import { BUDGET } from '../rules/solution';

const TOO_BIG =
  `This board is too big for the solver, which stops after ${formatNumber(BUDGET)} positions. ` +
  'Try one with fewer tiles.';

export function solve(args: string[]): void {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new UsageError("Give a board: gemmatch solve 'BOARD'.");
  // A shell splits a board that has spaces in it and no quotes around it.
  const solution = solveBoard(printBoard(parsePuzzleBoard(positionals.join(' '))));
  if (solution.type === 'tooBig') throw new UsageError(TOO_BIG);
  const line = solution.type === 'solved' ? solution.line.map(printMove) : undefined;
  console.log(JSON.stringify({ moves: line?.length ?? null, line }));
}
