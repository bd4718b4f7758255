/** Words for the triggers of relics, statuses, traits and depths. */
import { COLOUR_IDS } from '../../../engine/tile';
import { capitalised, counted, listed, sentence } from '../../../engine/words';
import { PASSIVE_MOMENTS, POOLS, type Condition, type Counter } from '../rules/language';
import type { Effect, MomentName, Stat, Tag, Trigger } from '../rules/language';
import { CONTENT } from '../content';
import { changeText, effectPhrase, measureText, sized } from './effects';
import { POOL_NAMES, poolColoursText } from './names';

/** Who bears the trigger: the hero, or an enemy. */
export type Bearer = 'you' | 'it';

const moreOrLess = (amount: number, less = 'less'): string =>
  `${Math.abs(amount)} ${amount > 0 ? 'more' : less}`;
const { stats } = CONTENT;
const flameWidth = (reach: number): number => 2 * (stats.flameReach + reach) + 1;

const STATS: Readonly<Record<Stat, (amount: number) => string>> = {
  poolSize: (amount) => `each pool holds ${moreOrLess(amount)} mana`,
  startMana: (amount) => `each pool starts a fight with ${moreOrLess(amount)} mana`,
  keptBlock: (amount) => `you keep up to ${amount} block from one turn to the next`,
  mostSurges: (amount) => `you can hold ${moreOrLess(amount, 'fewer')} Surge`,
  surgeDiscount: (amount) => `a cast that spends a Surge costs ${amount} less mana`,
  overchargePercent: (amount) =>
    `each point of Overcharge adds ${changeText(100 + amount)} to a finisher`,
  keptOvercharge: (amount) => `a finisher leaves you ${amount}% of your Overcharge`,
  extraWindow: (amount) => `your combos stay open ${counted(amount, 'turn')} longer`,
  finisherSpread: (amount) =>
    `the ability that finishes a combo also hits ${amount > 1 ? 'every other enemy' : "the target's neighbours"}`,
  rageTurn: (amount) =>
    `enemies start to rage on turn ${stats.rageTurn + amount}, not ${stats.rageTurn}`,
  restPercent: (amount) => `rest heals ${changeText(100 + amount)}`,
  pricePercent: (amount) => `shops charge ${changeText(100 + amount)}`,
  rewardsOffered: (amount) => `a won fight offers ${moreOrLess(amount, 'fewer')} reward`,
  stunned: () => 'it loses its next move',
  flameReach: (amount) => `Flame Gems blast ${flameWidth(amount)}×${flameWidth(amount)}`,
  starRun: (amount) => `a run of ${stats.starRun + amount} makes a Star Gem`,
  firstReward: (amount) =>
    `reward tiles drop from chain ${stats.firstReward + amount}, not ${stats.firstReward}`,
  pairsFuse: () => 'two specials side by side can be swapped, and go off as one bigger blast',
};

const SOURCES: Partial<Record<Tag, string>> = {
  attack: 'with abilities',
  finisher: 'with finishers',
  gems: 'with purple gems',
  status: 'with Burn and Poison',
};

function hitsText(on: MomentName, tag: Tag | undefined): string {
  if (!tag) return '';
  if (on === 'dealing') return ` ${SOURCES[tag] ?? `with ${tag}`}`;
  if (tag === 'arcane') return ' from arcane hits and purple gems';
  return tag === 'attack' ? ' from attacks' : ` from ${tag}`;
}

function passiveText(
  { on, if: condition }: Trigger,
  effect: Effect,
  bearer: Bearer,
  stacks?: number,
): string {
  if (effect.type === 'raise') return STATS[effect.stat](effect.amount);
  if (effect.type === 'ban') return `${COLOUR_IDS[effect.colour]} gems stop falling`;
  const verb = on === 'dealing' ? 'deal' : 'take';
  const subject =
    on === 'allyTaking' ? 'its allies take' : `${bearer} ${verb}${bearer === 'it' ? 's' : ''}`;
  const hits = hitsText(on, condition?.is);
  if (effect.type === 'scale') return `${subject} ${changeText(effect.amount)} damage${hits}`;
  if (effect.type !== 'add') return effectPhrase(effect);
  return sized(effect, { stacks }, (size) => `${subject} ${size} extra damage a hit${hits}`);
}

function gemsText({ is, atLeast }: Condition): string {
  const pool = POOLS.find((each) => each === is);
  const colour = pool ? poolColoursText(pool).replace(' and ', ' or ') : is;
  if (!atLeast) return `${colour ?? 'any'} gems`;
  return colour
    ? `${atLeast} or more ${colour} gems at once`
    : `${atLeast} or more gems of a colour at once`;
}

const TILE_NAMES: Partial<Record<Tag, string>> = { flame: 'Flame Gem', star: 'Star Gem' };
const tileText = (tag: Tag | undefined, any: string): string =>
  tag ? (TILE_NAMES[tag] ?? capitalised(tag)) : any;

function castText(tag: Tag | undefined): string {
  const pool = POOLS.find((each) => each === tag);
  if (pool) return `you cast with ${POOL_NAMES[pool]} mana`;
  return tag === 'surge' ? 'you cast with a Surge' : 'you cast';
}

/** Follows `when`. */
function momentText({ on, if: condition = {} }: Trigger, bearer: Bearer): string {
  const { is, measure, atLeast } = condition;
  const its = bearer === 'you' ? 'your' : 'its';
  const chain = atLeast && !measure ? `a chain reaches ${atLeast} or more` : 'you clear gems';
  const texts: Partial<Record<MomentName, string>> = {
    fightStart: 'a fight starts',
    turnStart: `${its} turn starts`,
    turnEnd: `${its} turn ends`,
    struck: bearer === 'you' ? 'an enemy attacks you' : 'an ability hits it',
    hurt: bearer === 'you' ? 'you are hurt' : 'it is hurt',
    fall: 'it falls',
    enemyFall: bearer === 'you' ? 'an enemy falls' : 'an ally falls',
    pickUp: 'you take this',
    cast: castText(is),
    combo: 'you finish a combo',
    clear: is === 'low' ? 'you clear a gem in the bottom row' : chain,
    collect: `you clear ${gemsText(measure ? { is } : condition)}`,
    make: `you make a ${tileText(is, 'special')}`,
    setOff: `you set off a ${tileText(is, 'special')}`,
  };
  return texts[on] ?? `you clear a ${tileText(is, 'reward tile')}`;
}

/** The part of a condition that is about the game, and not about the moment. */
function provisoText({ measure, atLeast, atMost }: Condition = {}, bearer: Bearer): string {
  if (!measure || measure === 'amount') return '';
  const unit = measure === 'healthPercent' ? '%' : '';
  const subject = unit ? `${bearer === 'you' ? 'your' : 'its'} health` : measureText(measure);
  const bounds = [
    ...(atLeast === undefined ? [] : [`${atLeast}${unit} or more`]),
    ...(atMost === undefined ? [] : [`${atMost}${unit} or less`]),
  ];
  return `${subject} is ${listed(bounds)}`;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

function oftenText(counter: Counter | undefined): string {
  if (!counter) return 'when';
  if ('every' in counter)
    return `every ${counter.every}${SUFFIXES[ORDINALS.select(counter.every)] ?? 'th'} time`;
  return counter.perFight === 1
    ? 'once a fight, when'
    : `up to ${counter.perFight} times a fight, when`;
}

const COUNTED: Partial<Record<MomentName, string>> = {
  clear: 'the chain',
  collect: 'their number',
};

function triggerText(trigger: Trigger, bearer: Bearer, stacks?: number): string {
  const { on, counter, effects } = trigger;
  const proviso = provisoText(trigger.if, bearer);
  if (PASSIVE_MOMENTS.some((moment) => moment === on)) {
    const rules = effects.map((effect) => passiveText(trigger, effect, bearer, stacks));
    return sentence((proviso && `while ${proviso}, `) + rules.join(', and '));
  }
  const actions = listed(
    effects.map((effect) => effectPhrase(effect, { stacks, counted: COUNTED[on] })),
  );
  const moment = `${oftenText(counter)} ${momentText(trigger, bearer)}${proviso && ` and ${proviso}`}`;
  return sentence(`${moment}, ${bearer === 'it' ? 'it will ' : ''}${actions}`);
}

export function triggersText(
  triggers: readonly Trigger[],
  bearer: Bearer,
  stacks?: number,
): string {
  return triggers.map((trigger) => triggerText(trigger, bearer, stacks)).join(' ');
}
