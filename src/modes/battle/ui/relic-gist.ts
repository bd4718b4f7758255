import { joinSentences } from '../../../platform/language/format';
import { CONTENT } from '../content';
import { entry } from '../rules/rulebook';
import { triggerSentences } from '../text/triggers';

/** What a relic gives, with no terms explained, for a card that has a dialog behind it. */
export const relicGist = (id: string): string =>
  joinSentences(triggerSentences(entry(CONTENT.relics, id).triggers, 'you'));
