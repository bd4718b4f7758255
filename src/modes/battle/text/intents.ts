/** Words for what an enemy is about to do. */
import { listed, sentence } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Intent } from '../rules/intents';
import { effectPhrase } from './effects';
import { columnName, POOL_NAMES } from './names';

/** @deprecated Write the whole sentence. */
export const blockedText = (blocked: number | string): string => ` (${blocked} more blocked)`;

/** A label for what lands: `6×3` for hits that are alike and meet no block, and otherwise their sum. */
export function landingText({ hits, damage, blocked }: Intent): string {
  const alike = hits.length > 1 && blocked === 0 && hits.every((hit) => hit === hits[0]);
  return alike ? `${hits[0]}×${hits.length}` : `${damage}`;
}

/** What an enemy is about to do, in whole sentences. */
export function intentText(intent: Intent): string {
  const { name, foiled, hits, blocked, effects, columns, pool, finishes, breaksAfter } = intent;
  if (foiled === 'falls') return `It will fall before it can use ${t(name)}.`;
  const actions = effects.map((effect) => {
    if (effect.type === 'steal') return `${effectPhrase(effect)} from ${POOL_NAMES[pool]}`;
    if (effect.type !== 'lock') return effectPhrase(effect);
    return `${effectPhrase(effect)} (${listed(columns.map(columnName))})`;
  });
  if (foiled)
    return `Stunned: it loses ${t(name)}${actions.length > 0 ? `, but will still ${listed(actions)}` : ''}.`;
  if (hits.length > 0) {
    actions.unshift(`deal ${landingText(intent)} damage${blocked > 0 ? blockedText(blocked) : ''}`);
  }
  return [
    sentence(`${t(name)}: it will ${listed(actions) || 'prepare its next move'}`),
    ...(finishes ? [`This finishes ${t(finishes)}.`] : []),
    ...(breaksAfter === null ? [] : [`${breaksAfter} more damage breaks the chant.`]),
  ].join(' ');
}
