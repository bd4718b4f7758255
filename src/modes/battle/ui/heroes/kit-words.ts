/** What a starting kit holds. */
import { formatList } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { CONTENT } from '../../content';
import type { Kit } from '../../rules/definitions';
import { entry } from '../../rules/rulebook';
import { abilityName } from '../../text/names';

export const kitHandText = ({ hand }: Kit): string =>
  hand === 'dealt'
    ? t('Four random abilities that make at least two combos.')
    : t('Abilities: {names}.', { names: formatList(hand.map((id) => abilityName(id))) });

export const kitRelicHeading = ({ relic }: Kit): string =>
  t('Relic: {name}.', { name: entry(CONTENT.relics, relic).name });
