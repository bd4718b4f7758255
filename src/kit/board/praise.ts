import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';

const WORDS = [
  msg('Good!'),
  msg('Great!'),
  msg('Excellent!'),
  msg('Amazing!'),
  msg('Incredible!'),
  msg('UNBELIEVABLE!'),
];

export const FIRST_PRAISED_CHAIN = 2;
/** From this chain on, the word is at its largest and the screen flashes. */
export const GRANDEST_CHAIN = 5;

export function praiseFor(chain: number): string | null {
  if (chain < FIRST_PRAISED_CHAIN) return null;
  return t(WORDS[Math.min(chain - FIRST_PRAISED_CHAIN, WORDS.length - 1)]);
}
