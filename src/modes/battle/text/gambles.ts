/** Words for a choice that can go two ways. */
import { t } from '../../../platform/language/t';
import type { Effect } from '../rules/language';
import type { Luck } from '../rules/state';

export const luckLine = (luck: Luck): string =>
  luck === 'won' ? t('You win the gamble.') : t('You lose the gamble.');

/** What a loss must say besides its effects, if anything. */
export function stakeLine(gold: number, effects: readonly Effect[]): string | false {
  if (gold > 0) return t('Lose the {gold, number} gold that you bet.', { gold });
  return effects.length === 0 && t('You get nothing.');
}
