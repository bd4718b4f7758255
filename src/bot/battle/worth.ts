/** Rough worths of content, in points of damage dealt. They are read from its numbers. */
import type { Bonus, Combo, Content, Effect, EnemyKind } from '../../rules/combat/definitions';
import { parseDice } from '../../rules/combat/dice';
import { combosFor, deedOf, entry } from '../../rules/combat/rulebook';

/** A point of the hero's health lasts the whole run, so it is worth more than an enemy's. */
export const HEALTH_WORTH = 1.8;
export const MANA_WORTH = 0.9;

const sumOf = <Item>(items: readonly Item[], worth: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + worth(item), 0);

export function damageIn(effects: readonly Effect[]): number {
  return sumOf(effects, (effect) =>
    effect.type === 'damage' ? (effect.amount + (effect.plus ? 3 : 0)) * (effect.times ?? 1) : 0,
  );
}

/** The harm that an enemy does in an average turn, at the strength of the first fight. */
export function menaceOf(content: Content, { id, moves }: EnemyKind): number {
  const harm = (effect: Effect): number => {
    if (effect.type === 'damage') return damageIn([effect]);
    if (effect.type === 'lock') return effect.columns;
    return 'amount' in effect ? effect.amount / 2 : 0;
  };
  const combos = sumOf(combosFor(content, id), (combo) => comboWorth(content, combo, 1));
  return (sumOf(moves, ({ effects }) => sumOf(effects, harm)) + combos) / moves.length;
}

/** To whoever gives it, whether that is a harm to a foe or a help to oneself. */
export function statusWorth(content: Content, status: string, stacks: number): number {
  const { rule } = entry(content.statuses, status);
  const turns = Math.min(stacks, 3);
  switch (rule.type) {
    case 'festers':
      return 0.9 * (turns * stacks - (turns * (turns - 1)) / 2);
    case 'scalesDealt':
      return (turns * (100 - rule.percent)) / 20;
    case 'scalesTaken':
      return (turns * (rule.percent - 100)) / 18;
    case 'addsTaken':
      return turns * rule.amount * 1.1;
    case 'empowers':
      return 3 * stacks;
    case 'stuns':
      return 8 * stacks;
  }
}

function meanOf(dice: string): number {
  const { count, sides, plus } = parseDice(dice);
  return (count * (sides + 1)) / 2 + plus;
}

/** What finishing a combo adds to its abilities, against a number of enemies. */
export function comboWorth(content: Content, { steps, bonuses }: Combo, enemies: number): number {
  const last = steps[steps.length - 1].ability;
  const finisher = damageIn(deedOf(content, last)?.effects ?? []);
  const worth = (bonus: Bonus): number => {
    switch (bonus.type) {
      case 'extraDamage':
        return meanOf(bonus.dice) * (bonus.on === 'allTargets' && enemies > 1 ? 1.7 : 1);
      case 'multiplier':
        return (finisher * (bonus.percent - 100)) / 100;
      case 'applyStatus':
        return statusWorth(content, bonus.status, bonus.amount);
      case 'heal':
        return meanOf(bonus.dice) * HEALTH_WORTH;
      case 'resetCooldown':
        return 1;
      case 'refund':
        return bonus.amount * MANA_WORTH;
      case 'area':
        return enemies > 1 ? finisher : 0;
    }
  };
  return sumOf(bonuses, worth);
}
