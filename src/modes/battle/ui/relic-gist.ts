import { joinSentences } from '../../../platform/language/format';
import { CONTENT } from '../content';
import { entry } from '../rules/rulebook';
import { triggerSentences } from '../text/triggers';

/** What a relic gives, with no terms explained, for where there is no room for them. */
export const relicGist = (id: string): string =>
  joinSentences(triggerSentences(entry(CONTENT.relics, id).triggers, 'you'));
