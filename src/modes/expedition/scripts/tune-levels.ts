/**
 * Proposes move limits and stars from the bots' play, as docs/contributing/levels-and-puzzles.md
 * describes.
 * Arguments: the numbers of the levels, if not all of them.
 */
import { finish } from '../../../platform/worker/work';
import { tune } from '../bot/tune';
import { LEVEL_NUMBERS, levelAt } from '../content/levels';
import { EXPEDITION_MOVES } from '../rules/check';
import { caveOf, LEVELS_PER_CAVE } from '../rules/level';

const ATTEMPTS = { greedy: 400, planner: 80 };

/** The share of attempts that greedy should win, at the start of each cave and at its end. */
const AIMS = [
  [0.92, 0.84],
  [0.8, 0.7],
  [0.64, 0.57],
  [0.56, 0.48],
  [0.45, 0.37],
] as const;
/** The levels that teach something are kinder. */
const LESSON_AIMS: Readonly<Partial<Record<number, number>>> = {
  1: 0.99,
  2: 0.97,
  3: 0.97,
  11: 0.95,
  13: 0.9,
  21: 0.8,
  22: 0.75,
  31: 0.75,
  41: 0.75,
};

function aimOf(number: number): number {
  const [first, last] = AIMS[caveOf(number)];
  const along = ((number - 1) % LEVELS_PER_CAVE) / (LEVELS_PER_CAVE - 1);
  return LESSON_AIMS[number] ?? first + along * (last - first);
}

function propose(number: number): string {
  const share = aimOf(number);
  const tuning = finish(
    tune(levelAt(number), { share, range: EXPEDITION_MOVES, attempts: ATTEMPTS }),
  );
  if (!tuning) return 'too hard at any limit';
  const [won, aim] = [tuning.share, share].map((each) => Math.round(100 * each));
  return `moves: ${tuning.moves}, stars: [${tuning.stars.join(', ')}] (greedy wins ${won}%, for an aim of ${aim}%)`;
}

const numbers = LEVEL_NUMBERS.filter((number) => caveOf(number) < AIMS.length);
const asked = process.argv.slice(2);
for (const text of asked.length > 0 ? asked : numbers.map(String)) {
  const number = Number(text);
  if (!numbers.includes(number)) {
    throw new Error(`The caves have no level "${text}". They run from 1 to ${numbers.length}.`);
  }
  console.log(`${text} ${levelAt(number).name.message}: ${propose(number)}`);
}
