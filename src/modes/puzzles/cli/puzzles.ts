import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { addDays, isDay, localDay } from '../../../engine/calendar';
import { parseDay } from '../../../engine/parse-day';
import { wholeNumber } from '../../../platform/cli/flags';
import { UsageError } from '../../../platform/cli/usage-error';
import { dailyPuzzle } from '../bot/daily';
import { PUZZLES } from '../content/sets';
import type { Puzzle } from '../rules/position';

const MOST_DAYS = 100_000;

const FLAGS = { date: { type: 'string' }, days: { type: 'string' } } as const;

const print = ({ board, moves }: Puzzle): void => console.log(JSON.stringify({ board, moves }));

export async function puzzles(args: string[]): Promise<void> {
  const { date, days } = parseArgs({ args, options: FLAGS }).values;
  if (date === undefined && days === undefined) return PUZZLES.forEach(print);

  const first = date === undefined ? localDay(new Date()) : parseDay(date);
  const count = wholeNumber('days', days ?? '1', 1, MOST_DAYS);
  if (!isDay(addDays(first, count - 1))) throw new UsageError('The last date is 9999-12-31.');
  for (let index = 0; index < count; index++) {
    print(dailyPuzzle(addDays(first, index)));
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}
