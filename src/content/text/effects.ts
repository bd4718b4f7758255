/** Words for effects, bonuses and statuses. Every number is read from the entry that it describes. */
import { POOL_COLOURS } from '../../rules/combat/definitions';
import type { Bonus, BonusTarget, DamageEffect, DamageType } from '../../rules/combat/definitions';
import type { Effect, Pool, Reach } from '../../rules/combat/definitions';
import { abilityName, entry } from '../../rules/combat/rulebook';
import { COLOUR_NAMES, KIND_NAMES } from '../../rules/tile';
import { counted, sentence } from '../../rules/words';
import { CONTENT } from '../battle';

export const POOL_NAMES: Readonly<Record<Pool, string>> = {
  ember: 'Ember',
  spark: 'Spark',
  tide: 'Tide',
};

/** `red and orange`. */
export function poolColoursText(pool: Pool): string {
  return POOL_COLOURS[pool].map((colour) => COLOUR_NAMES[colour]).join(' and ');
}

export const statusName = (id: string): string => entry(CONTENT.statuses, id).name;

export function damageText(amount: number | string, type: DamageType = 'physical'): string {
  return type === 'physical' ? `${amount} damage` : `${amount} ${type} damage`;
}

/** `50% more` or `25% less`. */
export function changeText(percent: number): string {
  return `${Math.abs(percent - 100)}% ${percent > 100 ? 'more' : 'less'}`;
}

/** What a status does, at so many stacks. */
export function statusText(id: string, stacks: number): string {
  const { rule } = entry(CONTENT.statuses, id);
  const lasting = `for ${counted(stacks, 'turn')}`;
  switch (rule.type) {
    case 'festers':
      return `Takes ${damageText(stacks, rule.damageType)} as its turn starts, through any block, then 1 less each turn.`;
    case 'scalesDealt':
      return `Deals ${changeText(rule.percent)} damage ${lasting}.`;
    case 'scalesTaken':
      return `Takes ${changeText(rule.percent)} damage from hits ${lasting}.`;
    case 'addsTaken':
      return `Takes ${rule.amount} more damage from each hit ${lasting}.`;
    case 'empowers':
      return `Deals ${stacks} more damage with each hit for the rest of the fight.`;
    case 'stuns':
      return `Loses its next ${stacks === 1 ? 'move' : counted(stacks, 'move')}.`;
  }
}

export function stacksText(id: string, stacks: number): string {
  const { name, rule } = entry(CONTENT.statuses, id);
  return rule.type === 'stuns' && stacks === 1 ? name : `${name} ${stacks}`;
}

function hitText({ amount, damageType, times = 1, on, plus }: DamageEffect): string {
  const hit = damageText(amount, damageType) + (times > 1 ? ` ×${times}` : '');
  const reach = on === 'foes' ? ' to every enemy' : '';
  if (!plus) return hit + reach;
  const extra = plus.from === 'block' ? 'your block' : `the target's ${statusName(plus.status)}`;
  return `${hit}${reach}, plus ${extra}`;
}

const REACHES: Readonly<Record<Reach, string>> = {
  target: '',
  self: '',
  foes: ' on every enemy',
  weakest: ' on the most wounded of its side',
};

/** One effect as a lower-case phrase. */
export function effectText(effect: Effect): string {
  switch (effect.type) {
    case 'damage':
      return `deal ${hitText(effect)}`;
    case 'block':
      return `gain ${effect.amount} block`;
    case 'heal':
      return `heal ${effect.on === 'weakest' ? 'up to ' : ''}${effect.amount}${REACHES[effect.on]}`;
    case 'status': {
      const verb = effect.on === 'self' ? 'gain' : 'inflict';
      return `${verb} ${stacksText(effect.status, effect.amount)}${REACHES[effect.on]}`;
    }
    case 'mana':
      if (effect.pool === 'each') return `gain ${effect.amount} mana in each pool`;
      if (effect.pool === 'lowest') return `gain ${effect.amount} mana in your emptiest pool`;
      return `gain ${effect.amount} ${POOL_NAMES[effect.pool]} mana`;
    case 'convert':
      return `turn every ${COLOUR_NAMES[effect.from]} gem ${COLOUR_NAMES[effect.to]}`;
    case 'blast':
      return `blast the ${effect.line} with the most purple gems`;
    case 'plant':
      return `plant ${counted(effect.count, KIND_NAMES[effect.kind])} in the middle of the board`;
    case 'lock':
      return `lock ${counted(effect.columns, 'column')} for ${counted(effect.turns, 'turn')}`;
    case 'fuse':
      return `light a fuse that deals ${effect.amount} damage in ${counted(effect.turns, 'turn')}`;
    case 'steal':
      return `steal up to ${effect.amount} mana`;
    case 'dispel':
      return 'end all your open combos';
  }
}

export function effectsText(effects: readonly Effect[]): string {
  return effects.map((effect) => sentence(effectText(effect))).join(' ');
}

/** One effect in a word or three, for a card. Its amounts are left to the preview. */
export function effectLabel(effect: Effect): string {
  switch (effect.type) {
    case 'damage':
      return effect.damageType + (effect.on === 'foes' ? ' to all' : '');
    case 'status':
      return statusName(effect.status).toLowerCase();
    case 'convert':
      return `${COLOUR_NAMES[effect.from]} to ${COLOUR_NAMES[effect.to]}`;
    case 'blast':
      return `blast ${effect.line}`;
    case 'plant':
      return counted(effect.count, effect.kind);
    default:
      return effect.type;
  }
}

const BONUS_TARGETS: Readonly<Record<BonusTarget, string>> = {
  caster: 'the caster',
  lastTarget: 'the target',
  allTargets: 'each enemy it was aimed at',
};

export function bonusText(bonus: Bonus): string {
  switch (bonus.type) {
    case 'extraDamage':
      return `${damageText(`${bonus.dice} extra`, bonus.damageType)} to ${BONUS_TARGETS[bonus.on]}`;
    case 'multiplier':
      return bonus.percent === 200 ? 'double damage' : `×${bonus.percent / 100} damage`;
    case 'applyStatus':
      return `${stacksText(bonus.status, bonus.amount)} on ${BONUS_TARGETS[bonus.on]}`;
    case 'heal':
      return `${bonus.dice} health back`;
    case 'resetCooldown':
      return `${abilityName(CONTENT, bonus.ability)} ready again`;
    case 'refund':
      return `${bonus.amount} mana back`;
    case 'area':
      return bonus.radius === 1
        ? "a hit on the target's neighbours"
        : `a hit on every enemy within ${bonus.radius} places`;
  }
}
