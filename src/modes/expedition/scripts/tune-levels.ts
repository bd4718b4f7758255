/**
 * Proposes move limits and stars from the bots' play, as docs/contributing/levels-and-puzzles.md
 * describes.
 * Arguments: the numbers of the levels, if not all of them.
 */
import type { Game } from '../../../engine/game';
import { LEVEL_BOTS, simulateLevel } from '../bot';
import { LEVELS } from '../content/levels';
import { FEWEST_MOVES, MOST_MOVES } from '../rules/check';
import { caveOf, LEVELS_PER_CAVE, type LevelGame } from '../rules/level';
import { createExpedition } from '../rules/mode';

const SEED = 'tuning';
const ATTEMPTS = { greedy: 400, planner: 80 } as const;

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

/** A limit is raised until the planner wins this share, so that skill is enough and luck is not needed. */
const PLANNER_AIM = 0.72;

/** The shares of wins that fall short of the second star for greedy, and the third for the planner. */
const SHORT_OF_TWO = 0.4;
const SHORT_OF_THREE = 0.7;

function aimOf(number: number): number {
  const [first, last] = AIMS[caveOf(number)];
  const along = ((number - 1) % LEVELS_PER_CAVE) / (LEVELS_PER_CAVE - 1);
  return LESSON_AIMS[number] ?? first + along * (last - first);
}

function winsWithin(moves: number, number: number, bot: keyof typeof ATTEMPTS): LevelGame[] {
  const mode = createExpedition(LEVELS.map((level) => ({ ...level, moves })));
  const trial = { games: ATTEMPTS[bot], seed: SEED, maxMoves: moves };
  const wins: LevelGame[] = [];
  simulateLevel(LEVEL_BOTS[bot], number, trial, mode, (win) => wins.push(win));
  return wins;
}

/** Greedy takes no notice of the limit, so one trial at the longest gives its wins at every other. */
function movesForGreedy(number: number): number {
  const lengths = winsWithin(MOST_MOVES, number, 'greedy').map(({ moves }) => moves);
  const needed = lengths.sort((a, b) => a - b)[Math.ceil(aimOf(number) * ATTEMPTS.greedy) - 1];
  return Math.max(FEWEST_MOVES, needed ?? MOST_MOVES);
}

function scoreAt(share: number, wins: readonly Game[]): number {
  const scores = wins.map(({ score }) => score).sort((a, b) => a - b);
  return 100 * Math.round(scores[Math.floor(share * scores.length)] / 100);
}

function propose(number: number, moves = movesForGreedy(number)): string {
  const good = winsWithin(moves, number, 'planner');
  if (good.length < PLANNER_AIM * ATTEMPTS.planner) {
    return moves < MOST_MOVES ? propose(number, moves + 1) : 'too hard at any limit';
  }
  const ordinary = winsWithin(moves, number, 'greedy');
  const stars = [scoreAt(SHORT_OF_TWO, ordinary), scoreAt(SHORT_OF_THREE, good)];
  const [won, aim] = [ordinary.length / ATTEMPTS.greedy, aimOf(number)].map((share) =>
    Math.round(100 * share),
  );
  return `moves: ${moves}, stars: [${stars.join(', ')}] (greedy wins ${won}%, for an aim of ${aim}%)`;
}

const asked = process.argv.slice(2);
for (const text of asked.length > 0 ? asked : LEVELS.map((_, index) => String(index + 1))) {
  const level = LEVELS[Number(text) - 1];
  if (!level) throw new Error(`There is no level "${text}". They run from 1 to ${LEVELS.length}.`);
  console.log(`${text} ${level.name.message}: ${propose(Number(text))}`);
}
