/** Words for abilities, combos, relics and enemies. */
import type { Ability, Combo, ComboStep, RelicMoment } from '../../rules/combat/definitions';
import type { RelicStat, TargetRule, Trait } from '../../rules/combat/definitions';
import type { Who } from '../../rules/combat/events';
import type { Intent } from '../../rules/combat/intents';
import { abilityName, entry } from '../../rules/combat/rulebook';
import { printCell } from '../../rules/notation';
import { capitalised, counted, listed, sentence } from '../../rules/words';
import { CONTENT } from '../battle';
import { bonusText, changeText, effectsText, effectText, POOL_NAMES } from './effects';

/** `Deal 4 ice damage. Inflict Chill 1.` */
export function abilityText({ effects, cooldown }: Ability): string {
  const wait = cooldown > 1 ? ` Once every ${counted(cooldown, 'turn')}.` : '';
  return effectsText(effects) + wait;
}

export const costText = ({ cost, pool }: Ability): string => `${cost} ${POOL_NAMES[pool]} mana`;

export const TARGET_RULE_TEXT: Readonly<Record<TargetRule, string>> = {
  any: 'on any target',
  same: 'on the same target',
  different: 'on a different target',
  self: 'on yourself',
};

export function stepText({ ability, target }: ComboStep): string {
  const name = abilityName(CONTENT, ability);
  return target === 'any' ? name : `${name} ${TARGET_RULE_TEXT[target]}`;
}

export function recipeText({ steps, window }: Combo): string {
  return `${steps.map(stepText).join(', then ')}, within ${counted(window, 'turn')}.`;
}

/** `double damage and Elemental Overload 2 on the target`. */
export const payoffText = ({ bonuses }: Pick<Combo, 'bonuses'>): string =>
  listed(bonuses.map(bonusText));

const MOMENTS: Readonly<Record<RelicMoment, string>> = {
  fightStart: 'As a fight starts',
  turnStart: 'As your turn starts',
  combo: 'When you finish a combo',
  special: 'When a match makes a special gem',
  cascade: 'For each clear of a cascade after the first',
};

const STATS: Readonly<Record<RelicStat, (amount: number) => string>> = {
  maxHealth: (amount) => `You have ${amount} more health.`,
  poolSize: (amount) => `Each pool holds ${amount} more mana.`,
  strike: (amount) => `Each strike of purple gems deals ${amount} more damage.`,
  keptBlock: (amount) => `You keep up to ${amount} block from one turn to the next.`,
  thorns: (amount) => `An enemy that attacks you takes ${amount} damage.`,
};

export function relicText(id: string): string {
  const { rule } = entry(CONTENT.relics, id);
  if (rule.type === 'raises') return STATS[rule.stat](rule.amount);
  return `${MOMENTS[rule.moment]}, ${listed(rule.effects.map(effectText))}.`;
}

export interface Described {
  readonly name: string;
  readonly text: string;
}

export function traitText(trait: Trait): Described {
  switch (trait.type) {
    case 'affinity': {
      const { damageType, percent } = trait;
      const source = damageType === 'arcane' ? 'purple gems' : damageType;
      const name = `${percent > 100 ? 'Weak to' : 'Resists'} ${source}`;
      return { name, text: `Takes ${changeText(percent)} damage from ${source}.` };
    }
    case 'armour':
      return {
        name: 'Armour',
        text: `Takes ${changeText(trait.percent)} damage until you finish a combo.`,
      };
    case 'guards':
      return {
        name: 'Guard',
        text: `Its allies take ${changeText(trait.percent)} damage while it stands.`,
      };
    case 'thorns':
      return {
        name: 'Thorns',
        text: `Each ability that hits it deals you ${trait.amount} damage.`,
      };
    case 'chants':
      return {
        name: 'Chanter',
        text: `A stun, or hits for ${trait.breaksAt} damage during its chant, will break the chant.`,
      };
  }
}

export const columnName = (column: number): string => printCell(column)[0];

/** `Beetle` for the Shard Beetle, where room is short. */
export const shortName = (name: string): string => name.slice(name.indexOf(' ') + 1);

export const eitherName = (targets: readonly Who[]): string =>
  targets.map(({ name }) => name).join(' or ');

/** Follows the damage that lands. */
export const blockedText = (blocked: number | string): string => ` (${blocked} more blocked)`;

/** What lands: `6×3` for hits that are alike and meet no block, and otherwise their sum. */
export function landingText({ hits, damage, blocked }: Intent): string {
  const alike = hits.length > 1 && blocked === 0 && hits.every((hit) => hit === hits[0]);
  return alike ? `${hits[0]}×${hits.length}` : `${damage}`;
}

/** What an enemy is about to do, in whole sentences. */
export function intentText(intent: Intent): string {
  const { name, foiled, hits, blocked, effects, columns, pool, finishes, breaksAfter } = intent;
  if (foiled === 'stunned') return `Stunned: it loses ${name}.`;
  if (foiled === 'falls') return `It will fall before it can use ${name}.`;
  const deeds = effects.map((effect) => {
    if (effect.type === 'steal') return `${effectText(effect)} from ${POOL_NAMES[pool]}`;
    if (effect.type !== 'lock') return effectText(effect);
    return `${effectText(effect)} (${listed(columns.map(columnName))})`;
  });
  if (hits.length > 0) {
    deeds.unshift(`deal ${landingText(intent)} damage${blocked > 0 ? blockedText(blocked) : ''}`);
  }
  return [
    sentence(`${capitalised(name)}: it will ${listed(deeds) || 'prepare its next move'}`),
    ...(finishes ? [`This finishes ${finishes}.`] : []),
    ...(breaksAfter === null ? [] : [`${breaksAfter} more damage breaks the chant.`]),
  ].join(' ');
}
