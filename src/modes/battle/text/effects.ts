/** Words for effects. Every number is read from the effect that it describes. */
import { COLOUR_IDS, KIND_NAMES } from '../../../engine/tile';
import { counted, joined, sentence } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { AimShape } from '../rules/definitions';
import type { Amount, DamageEffect, DamageType, Effect, HeroEffect } from '../rules/language';
import type { Measure, Reach } from '../rules/language';
import { entry } from '../rules/rulebook';
import { CONTENT } from '../content';
import { abilityName, POOL_NAMES, statusName } from './names';

/** What the words need to know besides the effect. */
export interface TextContext {
  /** Of the ability that has the effect. */
  readonly aim?: AimShape;
  /** Of the status that has it. */
  readonly stacks?: number;
  /** What a trigger's moment counts, such as `the chain`. */
  readonly counted?: string;
}

/** A label: "8 fire damage". */
export function damageText(amount: number | string, type: DamageType = 'physical'): string {
  return joined([`${amount}`, type !== 'physical' && type, 'damage']);
}

/** `50% more` or `25% less`. */
export function changeText(percent: number): string {
  return `${Math.abs(percent - 100)}% ${percent > 100 ? 'more' : 'less'}`;
}

/** A label: "Burn 2", or "Stun". */
export function stacksText(id: string, stacks: number | string): string {
  const { name, single } = entry(CONTENT.statuses, id);
  return single ? t(name) : `${t(name)} ${stacks}`.trim();
}

const MEASURES: Readonly<Record<Extract<Measure, string>, string>> = {
  block: 'your block',
  healthPercent: 'the percentage of health left',
  targetWounds: 'the health that the target has lost',
  shaken: 'the damage taken while chanting',
  overcharge: 'your Overcharge',
  casts: 'your casts this turn',
  gold: 'your gold',
  stacks: 'its stacks',
  amount: 'the count',
};

export function measureText(measure: Measure, context: TextContext = {}): string {
  if (typeof measure !== 'string') return `the target's ${statusName(measure.targetStatus)}`;
  return (measure === 'amount' && context.counted) || MEASURES[measure];
}

function shareText(percent: number): string {
  if (percent === 100) return '';
  if (percent === 200) return 'twice ';
  return percent % 100 === 0 ? `${percent / 100} times ` : `${percent}% of `;
}

/** `phrase` is given the fixed part and the roll, or nothing if the amount is all measured. */
export function sized(
  { amount, dice, plus }: Amount,
  context: TextContext,
  phrase: (size: string) => string,
): string {
  const isStacks = plus?.measure === 'stacks' && context.stacks !== undefined;
  const fixed = amount + (isStacks ? (context.stacks ?? 0) : 0);
  const size = joined([fixed, dice], ' + ');
  if (!plus || isStacks) return phrase(size || '0');
  const measured = shareText(plus.percent ?? 100) + measureText(plus.measure, context);
  return `${phrase(size).replace(/ +/g, ' ').trim()}${size ? ', plus' : ' equal to'} ${measured}`;
}

const REACHED: Readonly<Record<Reach, string>> = {
  target: '',
  self: '',
  foes: 'every enemy',
  weakest: 'the most wounded of its side',
  aimed: 'each enemy it was aimed at',
};

const reachText = (word: string, on: Reach): string => REACHED[on] && ` ${word} ${REACHED[on]}`;

function hitText(effect: DamageEffect, context: TextContext): string {
  const { damageType, times = 1, on } = effect;
  const after =
    (times > 1 ? ` ×${times}` : '') + (on === 'self' ? ' through any block' : reachText('to', on));
  const verb = on === 'self' ? 'take' : 'deal';
  return sized(effect, context, (size) => `${verb} ${damageText(size, damageType)}${after}`);
}

/** @deprecated Write the whole sentence. */
export const gainOrLose = (amount: number, noun: string): string =>
  `${amount < 0 ? 'lose' : 'gain'} ${Math.abs(amount)} ${noun}`;

function heroText(effect: HeroEffect): string {
  switch (effect.type) {
    case 'mana': {
      const { amount, pool } = effect;
      if (pool === 'each') return `gain ${amount} mana in each pool`;
      if (pool === 'lowest') return `gain ${amount} mana in your emptiest pool`;
      if (pool === 'spent') return `get ${amount} mana back`;
      return `gain ${amount} ${POOL_NAMES[pool]} mana`;
    }
    case 'surge':
      return `gain ${counted(effect.amount, 'Surge')}`;
    case 'overcharge':
      return `gain ${effect.amount} Overcharge`;
    case 'gold':
      return gainOrLose(effect.amount, 'gold');
    case 'maxHealth':
      return gainOrLose(effect.amount, 'maximum health');
    case 'rest':
      return `rest for ${effect.percent}% of your health`;
    case 'ready':
      return `make ${effect.ability ? abilityName(effect.ability) : 'every ability'} ready again`;
    case 'refresh':
      return 'refresh the window of each open combo';
  }
}

const AIMS: Readonly<Record<AimShape, string>> = {
  cell: 'a gem of your choice',
  square: 'a 3×3 square of your choice',
  row: 'a row of your choice',
  column: 'a column of your choice',
  colour: 'every gem of a colour of your choice',
};

/** One effect of yours, as a whole sentence. */
export const effectText = (effect: Effect, context?: TextContext): string =>
  sentence(effectPhrase(effect, context));

export function effectPhrase(effect: Effect, context: TextContext = {}): string {
  const aimed = context.aim && AIMS[context.aim];
  switch (effect.type) {
    case 'damage':
      return hitText(effect, context);
    case 'block':
      return sized(effect, context, (size) => `gain ${size} block`);
    case 'heal': {
      const limit = effect.on === 'weakest' ? 'up to ' : '';
      const whose = reachText('for', effect.on);
      return sized(effect, context, (size) => `regain ${limit}${size} health${whose}`);
    }
    case 'status': {
      const { on, status } = effect;
      const verb = on === 'self' ? 'gain' : 'inflict';
      const whom = reachText('on', on);
      return sized(effect, context, (size) => `${verb} ${stacksText(status, size)}${whom}`);
    }
    case 'cleanse':
      return `lose ${statusName(effect.status)}`;
    case 'wound':
      return `lose ${effect.amount} health`;
    case 'convert':
      return `turn ${aimed} ${COLOUR_IDS[effect.to]}`;
    case 'blast':
      return `blast ${aimed ?? 'the bottom row'}`;
    case 'plant':
      return aimed
        ? `turn ${aimed} into a ${KIND_NAMES[effect.kind]}`
        : `plant ${counted(effect.count, KIND_NAMES[effect.kind])} in the middle of the board`;
    case 'dull':
      return 'turn every coloured special into a plain gem';
    case 'lock':
      return `lock ${counted(effect.columns, 'column')} for ${counted(effect.turns, 'turn')}`;
    case 'fuse':
      return `light a fuse that deals ${effect.amount} damage in ${counted(effect.turns, 'turn')}`;
    case 'steal':
      return `steal up to ${effect.amount} mana`;
    case 'drain':
      return 'take all your Surges and Overcharge';
    case 'dispel':
      return 'end all your open combos';
    case 'scale':
      return effect.amount === 200 ? 'deal double damage' : `deal ×${effect.amount / 100} damage`;
    case 'spread':
      return effect.radius === 1 ? "hit the target's neighbours too" : 'hit every enemy';
    // These only ever stand in a passive trigger, which has its own words for them.
    case 'add':
    case 'raise':
    case 'ban':
      return '';
    default:
      return heroText(effect);
  }
}

export function effectsText(effects: readonly Effect[], context?: TextContext): string {
  return effects.map((effect) => effectText(effect, context)).join(' ');
}

/** A label of a word or three for one effect, for a card. Its amounts are left to the preview. */
export function effectLabel(effect: Effect, aim?: AimShape): string {
  switch (effect.type) {
    case 'damage':
      return effect.damageType + (effect.on === 'foes' ? ' to all' : '');
    case 'status':
      return statusName(effect.status).toLowerCase() + (effect.on === 'self' ? ' on you' : '');
    case 'convert':
      return `${aim === 'cell' ? 'gem' : aim} to ${COLOUR_IDS[effect.to]}`;
    case 'blast':
      return `blast ${aim === 'cell' ? 'gem' : (aim ?? 'row')}`;
    case 'plant':
      return counted(effect.count, effect.kind);
    default:
      return effect.type;
  }
}
