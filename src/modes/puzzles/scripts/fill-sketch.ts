/**
 * Fills in a sketch until it is a puzzle of exactly so many moves, which luck seldom solves.
 *
 *   npx tsx src/modes/puzzles/scripts/fill-sketch.ts 4 '. . Yf . . / . ? ? ? . / ? ? ? ? ? / ? ? ? ? ?' ROG [SEED]
 */
import { parsePosition, printMove } from '../../../engine/notation';
import { openDice, pick, seedStream } from '../../../engine/random';
import { hasRun } from '../../../engine/runs';
import { UsageError } from '../../../platform/cli/usage-error';
import { describeError } from '../../../platform/words/problems';
import { chanceByLuck, isAtMostOneIn } from '../bot/chance';
import { after, keyOf, startOf, swapsIn, type Position } from '../bot/positions';
import { solve } from '../bot/solve';
import { drawnBoard, type Puzzle } from '../rules/position';

const MOST_STEPS = 200_000;
const LUCKY_ONCE_IN = 20;

function fewestTilesLeft(position: Position, seen = new Set<string>()): number {
  const key = `${position.moves} ${keyOf(position.board)}`;
  if (seen.has(key)) return Infinity;
  seen.add(key);
  const later = swapsIn(position).map((move) => fewestTilesLeft(after(position, move), seen));
  return Math.min(position.board.filter(Boolean).length, ...later);
}

/** 0 for a puzzle that will do, and more the farther it is from one. */
function faultOf(puzzle: Puzzle): number {
  if (hasRun(parsePosition(puzzle.board, true))) return Infinity;
  const left = fewestTilesLeft(startOf(puzzle));
  if (left > 0) return 2 + left;
  if (solve(puzzle.board, puzzle.moves - 1).type !== 'impossible') return 2;
  return puzzle.moves < 3 || isAtMostOneIn(LUCKY_ONCE_IN, chanceByLuck(puzzle)) ? 0 : 1;
}

/** Recolours two cells at a time. It keeps what is no worse, and now and then what is. */
function fill(sketch: string, moves: number, colours: string[], seed: string): string {
  const dice = openDice(seedStream(seed, 'sketch'));
  const [start, ...pieces] = sketch.split('?');
  const draw = (gems: string[]): string => start + gems.map((gem, at) => gem + pieces[at]).join('');
  let gems = pieces.map(() => pick(dice, colours));
  let fault = Infinity;
  for (let step = 0; step < MOST_STEPS; step++) {
    const changed = [dice.below(gems.length), dice.below(gems.length)];
    const next = gems.map((gem, at) => (changed.includes(at) ? pick(dice, colours) : gem));
    const nextFault = faultOf({ board: drawnBoard(draw(next)), moves });
    if (nextFault === 0) return draw(next);
    if (nextFault <= fault + (dice.below(10) === 0 ? 3 : 0)) [gems, fault] = [next, nextFault];
  }
  throw new UsageError('Nothing was found. Try another outline, other colours or another seed.');
}

try {
  const [moves, sketch, colours, seed = ''] = process.argv.slice(2);
  if (!/^[1-9]$/.test(moves) || !sketch?.includes('?') || !colours) {
    throw new UsageError('Give the moves, a sketch with ? for each open cell, and the colours.');
  }
  const drawing = fill(sketch, Number(moves), [...colours], seed);
  const solution = solve(drawnBoard(drawing));
  console.log(drawing.replaceAll(/ *\/ */g, '\n'));
  if (solution.type === 'solved') console.log(solution.line.map(printMove).join(' '));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}
