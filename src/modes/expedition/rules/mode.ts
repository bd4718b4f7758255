import { InputError } from '../../../engine/input-error';
import { levelAt } from '../content/levels';
import { LAST_LEVEL } from './level';
import { levelRules } from './level-rules';
import { startLevel } from './start';

export function levelNumber(text: string): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (number >= 1 && number <= LAST_LEVEL) return number;
  throw new InputError({ type: 'noSuchLevel', text, last: LAST_LEVEL });
}

/** The setup is the level's number. */
export const expedition = levelRules('expedition', (seed, setup = '1') => {
  const level = levelNumber(setup);
  return startLevel(levelAt(level), seed, { level });
});
