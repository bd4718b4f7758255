/** Proves three years of Daily Puzzles, and measures the CPU time of making one and of a refusal. */
import { addDays } from '../../../src/engine/calendar';
import { printBoard } from '../../../src/engine/notation';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { dailyPuzzle } from '../../../src/modes/puzzles/bot/daily';
import { solve } from '../../../src/modes/puzzles/bot/solve';
import { percentile, report, whole } from '../../bench/report';
import { flawIn } from './bot/proof';

const FIRST_DAY = '2026-12-01';
const DAYS = 1096;
const FULL_BOARDS = 20;
const MOST_TO_MAKE = 1000;
const MOST_TO_ANSWER = 2000;

function measure<Result>(work: () => Result): { result: Result; milliseconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, milliseconds: (user + system) / 1000 };
}

function check(what: string, figure: string, text: string, met: boolean): void {
  report(what, figure, { text, met });
  if (!met) process.exitCode = 1;
}

function checkTimes(what: string, runs: readonly { milliseconds: number }[], most: number): void {
  const times = runs.map(({ milliseconds }) => milliseconds);
  const [median, worst] = [percentile(times, 0.5), percentile(times, 1)];
  const figure = `median ${whole(median)} ms of CPU, worst ${whole(worst)} ms`;
  check(what, figure, `under ${whole(most)} ms`, worst < most);
}

const days = Array.from({ length: DAYS }, (_, index) => addDays(FIRST_DAY, index));
const made = days.map((day) => measure(() => dailyPuzzle(day)));
checkTimes('Making a Daily Puzzle', made, MOST_TO_MAKE);

const flaws = made.flatMap(({ result }, index) => {
  const flaw = result.moves < 3 || result.moves > 5 ? 'it is not of 3 to 5 moves' : flawIn(result);
  return flaw === null ? [] : `${days[index]}: ${flaw}`;
});
for (const flaw of flaws) console.log(flaw);
check('Proved', `${whole(DAYS - flaws.length)} of ${whole(DAYS)}`, 'all', flaws.length === 0);

const boards = new Set(made.map(({ result }) => result.board));
check('Different boards', whole(boards.size), 'all', boards.size === DAYS);

const answers = Array.from({ length: FULL_BOARDS }, (_, index) =>
  measure(() => solve(printBoard(classic.start(`full ${index}`).board))),
);
checkTimes('Answering or refusing a full board', answers, MOST_TO_ANSWER);
