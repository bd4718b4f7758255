/** Words for a choice that can go two ways. */
import { t } from '../../../platform/language/t';
import type { Luck } from '../rules/state';

export const luckLine = (luck: Luck): string =>
  luck === 'won' ? t('You win the gamble.') : t('You lose the gamble.');
