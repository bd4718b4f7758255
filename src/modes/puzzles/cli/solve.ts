import { parseArgs } from 'node:util';
import { InputError } from '../../../engine/input-error';
import { printBoard, printMove } from '../../../engine/notation';
import { solve as solveBoard } from '../bot/solve';
import { parsePuzzleBoard } from '../rules/position';
import { TOO_BIG } from '../rules/solution';

export function solve(args: string[]): void {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new InputError("Give a board: gemmatch solve 'BOARD'.");
  // A shell splits a board that has spaces in it and no quotes around it.
  const solution = solveBoard(printBoard(parsePuzzleBoard(positionals.join(' '))));
  if (solution.type === 'tooBig') throw new InputError(TOO_BIG);
  const line = solution.type === 'solved' ? solution.line.map(printMove) : undefined;
  console.log(JSON.stringify({ moves: line?.length ?? null, line }));
}
