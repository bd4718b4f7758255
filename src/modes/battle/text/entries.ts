/** Words for abilities, combos, statuses, relics, traits and depths. */
import { counted, listed, sentence } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Ability, Combo, ComboStep, Depth, Listener } from '../rules/definitions';
import type { TargetRule } from '../rules/definitions';
import { entry, featOf } from '../rules/rulebook';
import { CONTENT } from '../content';
import { effectsText, effectPhrase } from './effects';
import { abilityName, POOL_NAMES } from './names';
import { triggersText, type Bearer } from './triggers';

export interface Described {
  readonly name: string;
  readonly text: string;
}

/** `Deal 4 ice damage. Inflict Chill 1.` */
export function abilityText({ effects, cooldown, aim }: Ability): string {
  const wait = cooldown > 1 ? ` Once every ${counted(cooldown, 'turn')}.` : '';
  return effectsText(effects, { aim }) + wait;
}

/** A label: "5 Tide mana". */
export const costText = ({ cost, pool }: Pick<Ability, 'cost' | 'pool'>): string =>
  `${cost} ${POOL_NAMES[pool]} mana`;

/** `5 Tide mana. Deal 4 ice damage.` */
export const cardText = (ability: Ability): string =>
  `${costText(ability)}. ${abilityText(ability)}`;

/** @deprecated Use `stepText`, or write the whole sentence. */
export const TARGET_RULE_TEXT: Readonly<Record<TargetRule, string>> = {
  any: 'on any target',
  same: 'on the same target',
  different: 'on a different target',
  self: 'on yourself',
};

/** A label: "Ice Shard on the same target". */
export function stepText({ ability, target }: ComboStep): string {
  const name = abilityName(ability);
  if (featOf(CONTENT, ability)) return name.charAt(0).toLowerCase() + name.slice(1);
  return target === 'any' ? name : `${name} ${TARGET_RULE_TEXT[target]}`;
}

export function recipeText({ steps, window }: Pick<Combo, 'steps' | 'window'>): string {
  return `${steps.map(stepText).join(', then ')}, within ${counted(window, 'turn')}.`;
}

/** What finishing a combo does, in whole sentences, with its statuses explained. */
export const payoffText = ({ bonuses }: Combo): string =>
  sentence(listed(bonuses.map((bonus) => effectPhrase(bonus))));

/** The same sentences without the explanations, for a banner or the log. */
export const shortPayoffText = (combo: Combo): string => payoffText(combo);

/** What a status does, at so many stacks. */
export function statusText(id: string, stacks: number, bearer: Bearer = 'it'): string {
  const { triggers, lasts, single } = entry(CONTENT.statuses, id);
  const rule = triggersText(triggers, bearer, stacks);
  if (single) return rule;
  if (lasts === 'fight') return `${rule} Lasts the fight.`;
  const fades = triggers.some(({ effects }) => effects.some((effect) => 'plus' in effect));
  return `${rule} ${fades ? 'Fades by 1 each turn' : `Lasts ${counted(stacks, 'turn')}`}.`;
}

/** What a relic gives, and apart from that what it costs its bearer. */
export function relicTerms(id: string): { readonly boon: string; readonly price: string | null } {
  const { triggers, price } = entry(CONTENT.relics, id);
  return {
    boon: triggersText(triggers, 'you'),
    price: price ? `Price: ${triggersText(price, 'you')}` : null,
  };
}

export function relicText(id: string): string {
  const { boon, price } = relicTerms(id);
  return price ? `${boon} ${price}` : boon;
}

export function traitText({ name, triggers }: Listener): Described {
  return { name: t(name), text: triggersText(triggers, 'it') };
}

const DEPTH_BEARERS: Readonly<Record<Depth['bearer'], string>> = {
  hero: '',
  enemies: 'Every enemy: ',
  champion: 'A boss, or the leader of an elite fight: ',
  boss: 'A boss: ',
};

export function depthText({ name, bearer, triggers }: Depth): Described {
  const text = triggersText(triggers, bearer === 'hero' ? 'you' : 'it');
  return { name: t(name), text: DEPTH_BEARERS[bearer] + text };
}
