/** What relics add to one fight, in points of damage. It depends on the hand that they go with. */
import { sumOf } from '../../../engine/sum';
import type { Content } from '../rules/definitions';
import { STRIKE_COLOUR, type Effect, type MomentName, type Stat } from '../rules/language';
import type { Tag, Trigger } from '../rules/language';
import { abilityOf, entry } from '../rules/rulebook';
import type { Hero } from '../rules/state';
import { effectWorth, ENEMIES, meanOf } from './worth';

const DAMAGE = 110;
/** About how often each comes in one fight. */
const TIMES: Partial<Record<MomentName, number>> = {
  fightStart: 1,
  turnStart: 6,
  turnEnd: 6,
  struck: 4,
  cast: 7,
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
  surge: 0.3,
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
  mostSurges: 1,
  surgeDiscount: 2.5,
  overchargePercent: 2,
  keptOvercharge: 0.12,
  extraWindow: 4,
  finisherSpread: 6,
  restPercent: 0.14,
  starRun: -9,
  firstReward: -14,
  pairsFuse: 6,
};
const BAN_WORTH = 36;

interface Style {
  readonly hits: number;
  readonly shares: typeof SHARES;
  readonly stats: typeof STAT_WORTH;
}

function styleOf(content: Content, { hand }: Hero): Style {
  const effects = hand.flatMap((held) => abilityOf(content, held).effects);
  const count = (test: (effect: Effect) => boolean): number => effects.filter(test).length;
  const purples = count((each) => each.type === 'convert' && each.to === STRIKE_COLOUR);
  const lingering = count(
    (each) =>
      each.type === 'status' &&
      entry(content.statuses, each.status).triggers.some(({ on }) => on === 'turnStart'),
  );
  const flames = count((each) => each.type === 'plant' && each.kind === 'flame');
  return {
    hits: 4 + 1.5 * sumOf(effects, (each) => (each.type === 'damage' ? (each.times ?? 1) : 0)),
    shares: {
      ...SHARES,
      gems: 0.08 + 0.07 * purples,
      status: 0.05 + 0.1 * lingering,
      flame: 0.6 + 0.3 * flames,
    },
    stats: {
      ...STAT_WORTH,
      keptBlock: 0.6 * count(({ type }) => type === 'block'),
      flameReach: 18 + 10 * flames,
    },
  };
}

function timesOf({ shares }: Style, { on, if: condition, counter }: Trigger): number {
  const share = condition?.is ? (shares[condition.is] ?? 1 / 7) : 1;
  const isBounded = condition?.atLeast !== undefined || condition?.atMost !== undefined;
  const times = (TIMES[on] ?? 1) * share * (isBounded ? 0.33 : 1);
  if (!counter) return times;
  return 'every' in counter ? times / counter.every : Math.min(times, counter.perFight);
}

function triggerWorth(content: Content, style: Style, trigger: Trigger): number {
  const side = trigger.on === 'taking' ? -0.5 : 1;
  const worth = (effect: Effect): number => {
    if (effect.type === 'raise') return (style.stats[effect.stat] ?? 0) * effect.amount;
    if (effect.type === 'ban') return BAN_WORTH;
    if (effect.type === 'scale') return (side * DAMAGE * (effect.amount - 100)) / 100;
    return effect.type === 'add'
      ? side * style.hits * meanOf(effect)
      : effectWorth(content, effect, ENEMIES);
  };
  return timesOf(style, trigger) * sumOf(trigger.effects, worth);
}

/** What a relic does as it is picked up shows in the hero, and is not counted here. */
export function relicsWorth(content: Content, hero: Hero): number {
  const style = styleOf(content, hero);
  const triggers = hero.relics.flatMap((id) => {
    const { triggers, price = [] } = entry(content.relics, id);
    return [...triggers, ...price].filter(({ on }) => on !== 'pickUp');
  });
  return sumOf(triggers, (trigger) => triggerWorth(content, style, trigger));
}
