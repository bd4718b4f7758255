/** The numbers and names that fill a clause, each read from the data that it describes. */
import { formatList, formatNumber } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import { HIGHEST_DICE, LOWEST_DICE, roll } from '../rules/dice';
import { POOLS, type Amount, type Effect, type Trigger } from '../rules/language';
import { percentOf } from '../rules/rulebook';
import { abilityName, columnName, poolName, statusName } from './names';
import type { TextContext } from './shapes';

export interface Figures {
  /** The effect's main number, without its sign. */
  readonly count: number;
  /** The same as text, which for a roll of dice is a range. */
  readonly amount: string;
  readonly times: number;
  readonly turns: number;
  /** How much more or less a multiplier makes it, or what share of a measure is added. */
  readonly percent: number;
  /** A multiplier, or what each unit of a measure adds. */
  readonly factor: number;
  /** A stat, with and without the effect. */
  readonly now: number;
  readonly usual: number;
  readonly status: string;
  /** The status that is measured. */
  readonly measured: string;
  readonly ability: string;
  readonly pool: string;
  readonly columns: string;
}

const NO_FIGURES: Figures = {
  ...{ count: 0, times: 1, turns: 0, percent: 0, factor: 0, now: 0, usual: 0 },
  ...{ amount: '', status: '', measured: '', ability: '', pool: '', columns: '' },
};

const counting = (count: number): Partial<Figures> => ({ count, amount: formatNumber(count) });

function sizeOf({ amount, dice, plus }: Amount, { stacks = 0 }: TextContext): Partial<Figures> {
  const { measure, percent = 100 } = plus ?? {};
  const count = Math.abs(amount) + (measure === 'stacks' ? percentOf(stacks, percent) : 0);
  const measured = typeof measure === 'object' ? statusName(measure.targetStatus) : '';
  const figures = { ...counting(count), percent, factor: percent / 100, measured };
  if (!dice) return figures;
  const [least, most] = [LOWEST_DICE, HIGHEST_DICE].map((each) => count + roll(each, dice));
  return { ...figures, amount: t('{least, number}–{most, number}', { least, most }) };
}

const blastWidth = (reach: number): number => 2 * reach + 1;

function detailsOf(effect: Effect, { columns = [], finisher }: TextContext): Partial<Figures> {
  const ability = finisher ? abilityName(finisher) : '';
  switch (effect.type) {
    case 'damage':
      return { times: effect.times ?? 1 };
    case 'status':
    case 'cleanse':
      return { status: statusName(effect.status) };
    case 'mana': {
      const pool = POOLS.find((each) => each === effect.pool);
      return pool ? { pool: poolName(pool) } : {};
    }
    case 'rest':
      return { ...counting(effect.percent), percent: effect.percent };
    case 'ready':
      return effect.ability ? { ability: abilityName(effect.ability) } : {};
    case 'plant':
      return counting(effect.count);
    case 'lock': {
      const count = columns.length || effect.columns;
      return { count, turns: effect.turns, columns: formatList(columns.map(columnName)) };
    }
    case 'fuse':
      return { turns: effect.turns };
    case 'scale':
      return { ability, factor: effect.amount / 100, percent: Math.abs(effect.amount - 100) };
    case 'spread':
      return { ability };
    case 'raise': {
      const base = CONTENT.stats[effect.stat];
      const shown = effect.stat === 'flameReach' ? blastWidth : (value: number) => value;
      return { now: shown(base + effect.amount), usual: shown(base) };
    }
    default:
      return {};
  }
}

export function figuresOf(effect: Effect, context: TextContext): Figures {
  const { earlier, pool } = context;
  return {
    ...NO_FIGURES,
    ...(earlier && { ability: abilityName(earlier) }),
    ...(pool && { pool: poolName(pool) }),
    ...('amount' in effect && sizeOf(effect, context)),
    ...detailsOf(effect, context),
  };
}

/** Of a trigger's condition and its counter. */
export interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly every: number;
}

export const boundsOf = ({ if: condition, counter }: Trigger): Bounds => ({
  least: condition?.atLeast ?? 0,
  most: condition?.atMost ?? 0,
  every: counter && 'every' in counter ? counter.every : 0,
});
