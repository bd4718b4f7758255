/** Choices that can go two ways. The die is rolled only when one is taken, so nothing can foresee it. */
import type { Dice } from '../../../engine/random';
import type { Choice, Content, Gamble, Result } from './definitions';
import { choicesIn, entry } from './rulebook';
import type { Luck, Offer } from './state';

export function gambleOf(content: Content, { choice }: Offer): Gamble | undefined {
  return choice ? entry(choicesIn(content), choice).gamble : undefined;
}

export const rollLuck = (dice: Dice, { percent }: Gamble): Luck =>
  dice.below(100) < percent ? 'won' : 'lost';

/** In percent. What is no gamble is always won. */
export function chanceOf(content: Content, offer: Offer, luck: Luck): number {
  const percent = gambleOf(content, offer)?.percent ?? 100;
  return luck === 'won' ? percent : 100 - percent;
}

export const resultOf = (choice: Choice, luck?: Luck): Result =>
  luck === 'lost' && choice.gamble ? choice.gamble.loss : choice;

/** All that could come of a choice. */
export const resultsOf = (choice: Choice): Result[] =>
  choice.gamble ? [choice, choice.gamble.loss] : [choice];
