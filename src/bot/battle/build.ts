/** What a hand and its relics are worth in one fight, in points of damage. */
import type { Ability, AimShape, Combo, Content } from '../../rules/combat/definitions';
import type { Effect, MomentName, Stat, Tag, Trigger } from '../../rules/combat/language';
import { abilityOf, combosFor, entry, idsInHand, lackedFor } from '../../rules/combat/rulebook';
import type { Hero } from '../../rules/combat/state';
import { comboWorth, effectWorth, meanOf, sumOf } from './worth';

const ENEMIES = 1.35;
const CASTS = 7;
const HITS = 10;
const DAMAGE = 110;
/** What the mana of a cast would have earned in an ordinary one. */
const MANA_PRICE = 0.9;
const GEMS_AIMED_AT: Readonly<Record<AimShape, number>> = {
  cell: 5,
  square: 12,
  row: 10,
  column: 8,
  colour: 17,
};

function castWorth(content: Content, { effects, aim, cost }: Ability): number {
  const gems = aim && GEMS_AIMED_AT[aim];
  return (
    sumOf(effects, (effect) => effectWorth(content, effect, ENEMIES, gems)) - MANA_PRICE * cost
  );
}

/** Longer combos and those with feats are finished less often. */
function comboShare(content: Content, combo: Combo): number {
  const casts = content.abilities.filter(({ id }) =>
    combo.steps.some((step) => step.ability === id),
  );
  const pools = new Set(casts.map(({ pool }) => pool));
  const ease =
    (casts.some(({ aim }) => aim) ? 1 : 0.75) ** (combo.steps.length - casts.length) *
    0.8 ** (casts.length - pools.size);
  return (ease * comboWorth(content, combo, ENEMIES)) / Math.sqrt(casts.length);
}

/** Each further combo, and each further ability of one pool, competes with those before it. */
function handWorth(content: Content, hero: Hero, patience: number): number {
  const hand = hero.hand.map((held) => abilityOf(content, held));
  const falling = (worths: number[], by: number): number =>
    worths.sort((a, b) => b - a).reduce((sum, worth, place) => sum + worth * by ** place, 0);
  // A combo that lacks one ability counts a little, while there is time to find it.
  const combos = combosFor(content, hero.kind).map((combo) => {
    const lacked = lackedFor(content, combo.steps, idsInHand(hero)).length;
    return comboShare(content, combo) * ([1, patience][lacked] ?? 0);
  });
  const byPool = [...new Set(hand.map(({ pool }) => pool))].map((pool) => {
    const own = hand.filter((ability) => ability.pool === pool);
    return falling(
      own.map((each) => (5 * (castWorth(content, each) + 4)) / (1 + each.cooldown / 2)),
      0.5,
    );
  });
  return sumOf(byPool, (worth) => worth) + 2.2 * falling(combos, 0.6);
}

/** About how often each comes in one fight. */
const TIMES: Partial<Record<MomentName, number>> = {
  fightStart: 1,
  turnStart: 6,
  turnEnd: 6,
  struck: 7,
  cast: CASTS,
  combo: 2.4,
  clear: 14,
  collect: 26,
  make: 3,
  setOff: 3,
  clearReward: 0.9,
  enemyFall: ENEMIES,
};

/** The share of those times, or of the hero's damage, that has a tag. A colour's is a seventh. */
const SHARES: Partial<Record<Tag, number>> = {
  attack: 0.7,
  finisher: 0.45,
  gems: 0.08,
  status: 0.1,
  surge: 0.3,
  flame: 0.8,
  ember: 0.29,
  spark: 0.29,
  tide: 0.29,
  multiplier: 0.7,
  wildcard: 1,
  rainbow: 0.3,
};

const STAT_WORTH: Partial<Record<Stat, number>> = {
  poolSize: 1,
  startMana: 3.5,
  keptBlock: 0.6,
  mostSurges: 1,
  surgeDiscount: 2.5,
  overchargePercent: 3,
  keptOvercharge: 0.12,
  extraWindow: 4,
  finisherSpread: 6,
  restPercent: 0.14,
  flameReach: 28,
  starRun: -9,
  firstReward: -14,
  pairsFuse: 6,
};
const BAN_WORTH = 36;

function timesOf({ on, if: condition, counter }: Trigger): number {
  const share = condition?.is ? (SHARES[condition.is] ?? 1 / 7) : 1;
  const isBounded = condition?.atLeast !== undefined || condition?.atMost !== undefined;
  const times = (TIMES[on] ?? 1) * share * (isBounded ? 0.33 : 1);
  if (!counter) return times;
  return 'every' in counter ? times / counter.every : Math.min(times, counter.perFight);
}

function triggeredWorth(content: Content, { on }: Trigger, effect: Effect): number {
  const side = on === 'taking' ? -0.5 : 1;
  if (effect.type === 'raise') return (STAT_WORTH[effect.stat] ?? 0) * effect.amount;
  if (effect.type === 'ban') return BAN_WORTH;
  if (effect.type === 'scale') return (side * DAMAGE * (effect.amount - 100)) / 100;
  return effect.type === 'add'
    ? side * HITS * meanOf(effect)
    : effectWorth(content, effect, ENEMIES);
}

function relicWorth(content: Content, id: string): number {
  const { triggers, price = [] } = entry(content.relics, id);
  const lasting = [...triggers, ...price].filter(({ on }) => on !== 'pickUp');
  return sumOf(
    lasting,
    (trigger) =>
      timesOf(trigger) *
      sumOf(trigger.effects, (effect) => triggeredWorth(content, trigger, effect)),
  );
}

export function buildWorth(content: Content, hero: Hero, roomsLeft: number): number {
  return (
    handWorth(content, hero, roomsLeft / 30) + sumOf(hero.relics, (id) => relicWorth(content, id))
  );
}
