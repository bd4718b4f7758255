/** Rough worths of effects and combos, in points of damage dealt. They are read from the content. */
import { sumOf } from '../../../engine/sum';
import type { TileKind } from '../../../engine/tile';
import type { Combo, Content, EnemyKind } from '../rules/definitions';
import { parseDice } from '../rules/dice';
import type { Amount, Effect, Measure, Trigger } from '../rules/language';
import { actionOf, combosFor, entry } from '../rules/rulebook';

/** A point of the hero's health lasts the whole run, so it is worth more than an enemy's. */
export const HEALTH_WORTH = 2.2;
export const MANA_WORTH = 0.95;
export const SURGE_WORTH = 4;
export const OVERCHARGE_WORTH = 0.6;
const GOLD_WORTH = 0.25;
/** Those standing in an average turn. */
export const ENEMIES = 1.3;

/** Of one that lies on the board. */
export const SPECIAL_WORTH: Readonly<Record<TileKind, number>> = {
  plain: 0,
  flame: 3.5,
  star: 5,
  multiplier: 1,
  hypercube: 8,
  wildcard: 2,
  rainbow: 14,
  rock: 0,
  idol: 0,
  moss: 0,
};

const USUAL_MEASURES: Readonly<Record<Extract<Measure, string>, number>> = {
  block: 5,
  healthPercent: 60,
  targetWounds: 25,
  shaken: 0,
  overcharge: 4,
  casts: 1.3,
  gold: 60,
  stacks: 1,
  amount: 3,
};
const USUAL_STACKS = 2.5;

export function meanOf({ amount, dice, plus }: Amount): number {
  const { count, sides, plus: extra } = dice ? parseDice(dice) : { count: 0, sides: 0, plus: 0 };
  const rolled = amount + (count * (sides + 1)) / 2 + extra;
  if (!plus) return rolled;
  const usual = typeof plus.measure === 'string' ? USUAL_MEASURES[plus.measure] : USUAL_STACKS;
  return rolled + (usual * (plus.percent ?? 100)) / 100;
}

export function damageIn(effects: readonly Effect[]): number {
  return sumOf(effects, (each) => (each.type === 'damage' ? meanOf(each) * (each.times ?? 1) : 0));
}

/** A status is seldom felt for longer than this, since fights end. */
const MOST_TURNS = 4;

function stackedWorth({ on }: Trigger, effect: Effect, stacks: number, turns: number): number {
  switch (effect.type) {
    case 'damage':
      return on === 'turnStart' ? 0.9 * (turns * stacks - (turns * (turns - 1)) / 2) : 2 * stacks;
    case 'scale':
      return (Math.min(turns, 2.5) * Math.abs(effect.amount - 100)) / (on === 'dealing' ? 22 : 18);
    case 'add':
      return effect.plus ? 4 * stacks : 1.2 * turns * effect.amount;
    case 'raise':
      return 14;
    default:
      return 0;
  }
}

/** How much a status matters, whether as a help or as a harm. */
function statusWorth(content: Content, id: string, stacks: number): number {
  const { triggers, lasts } = entry(content.statuses, id);
  const turns = lasts === 'fight' ? MOST_TURNS : Math.min(stacks, MOST_TURNS);
  return sumOf(triggers, (each) =>
    sumOf(each.effects, (effect) => stackedWorth(each, effect, stacks, turns)),
  );
}

/** To its bearer. */
export function blessingOf(content: Content, id: string, stacks: number): number {
  return (entry(content.statuses, id).helps ? 1 : -1) * statusWorth(content, id, stacks);
}

/** To the hero who causes it, facing so many enemies. `gems` is how many a board effect covers. */
export function effectWorth(content: Content, effect: Effect, enemies: number, gems = 8): number {
  const crowd = 'on' in effect && effect.on === 'foes' ? enemies : 1;
  switch (effect.type) {
    case 'damage':
      return damageIn([effect]) * crowd;
    case 'status':
      return (
        (effect.on === 'self' ? blessingOf : statusWorth)(content, effect.status, meanOf(effect)) *
        crowd
      );
    case 'block':
      return 0.95 * HEALTH_WORTH * meanOf(effect);
    case 'heal':
      return HEALTH_WORTH * meanOf(effect);
    case 'wound':
      return -HEALTH_WORTH * effect.amount;
    case 'mana':
      return effect.amount * MANA_WORTH * (effect.pool === 'each' ? 3 : 1);
    case 'surge':
      return effect.amount * SURGE_WORTH;
    case 'overcharge':
      return effect.amount * OVERCHARGE_WORTH;
    case 'gold':
      return effect.amount * GOLD_WORTH;
    case 'plant':
      return effect.count * 2.3 * SPECIAL_WORTH[effect.kind];
    case 'blast':
    case 'convert':
      return (gems + 4) * MANA_WORTH;
    case 'ready':
      return effect.ability ? 1 : 4;
    case 'refresh':
      return 1;
    default:
      return 0;
  }
}

/** What finishing a combo adds to its abilities, against a number of enemies. */
export function comboWorth(content: Content, { steps, bonuses }: Combo, enemies: number): number {
  const finisher = damageIn(actionOf(content, steps[steps.length - 1].ability)?.effects ?? []);
  return sumOf(bonuses, (bonus) => {
    if (bonus.type === 'scale') return (finisher * (bonus.amount - 100)) / 100;
    return bonus.type === 'spread'
      ? finisher * (enemies - 1)
      : effectWorth(content, bonus, enemies);
  });
}

/** The harm that an enemy does in an average turn, before its floor scales it. */
export function menaceOf(content: Content, { id, moves, traits }: EnemyKind): number {
  const harm = (effect: Effect): number => {
    if (effect.type === 'damage') return damageIn([effect]);
    if (effect.type === 'lock') return effect.columns;
    return 'amount' in effect ? effect.amount / 2 : 1;
  };
  const combos = sumOf(combosFor(content, id), (combo) => comboWorth(content, combo, 1));
  const meddling = traits
    .flatMap(({ triggers }) => triggers)
    .filter(({ on }) => on === 'allyTaking' || on === 'cast' || on === 'collect');
  return (
    (sumOf(moves, ({ effects }) => sumOf(effects, harm)) + combos) / moves.length +
    1.5 * meddling.length
  );
}
