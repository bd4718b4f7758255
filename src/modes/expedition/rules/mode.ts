import { InputError } from '../../../engine/input-error';
import { parseDay } from '../../../engine/parse-day';
import { levelNumberOn } from '../content/daily-levels';
import { levelAt } from '../content/levels';
import { LAST_LEVEL } from './level';
import { levelRules } from './level-rules';
import { dateIn } from './setup';
import { startLevel } from './start';

export function levelNumber(text: string): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (number >= 1 && number <= LAST_LEVEL) return number;
  throw new InputError({ type: 'noSuchLevel', text, last: LAST_LEVEL });
}

export const expedition = levelRules('expedition', (seed, setup = '1') => {
  const date = dateIn(setup);
  const day = date === undefined ? undefined : parseDay(date);
  const level = day ? levelNumberOn(day) : levelNumber(setup);
  return startLevel(levelAt(level), seed, { level, ...(day && { day }) });
});
