/** What a starting kit holds. */
import { formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { CONTENT } from '../../content';
import type { Kit } from '../../rules/definitions';
import { entry } from '../../rules/rulebook';
import { relicText } from '../../text/entries';
import { abilityName } from '../../text/names';

export const kitHandText = ({ hand }: Kit): string =>
  t('Abilities: {names}.', { names: formatList(hand.map((id) => abilityName(id))) });

export const kitRelicText = ({ relic }: Kit): string =>
  joinSentences([
    t('Relic: {name}.', { name: entry(CONTENT.relics, relic).name }),
    relicText(relic),
  ]);
