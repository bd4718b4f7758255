const WORDS = ['Good!', 'Great!', 'Excellent!', 'Amazing!', 'Incredible!', 'UNBELIEVABLE!'];

export const FIRST_PRAISED_CHAIN = 2;
/** From this chain on, the word is at its largest and the screen flashes. */
export const GRANDEST_CHAIN = 5;

export function praiseFor(chain: number): string | null {
  if (chain < FIRST_PRAISED_CHAIN) return null;
  return WORDS[Math.min(chain - FIRST_PRAISED_CHAIN, WORDS.length - 1)];
}
