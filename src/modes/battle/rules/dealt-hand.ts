/** The hand of a kit that is dealt, and not fixed. */
import { pick, shuffled, type Dice } from '../../../engine/random';
import type { Content } from './definitions';
import { POOLS } from './language';
import { combosFor, entry, lackedFor } from './rulebook';

/** As many as a fixed kit has, so that there is room to learn one more. */
const ABILITIES_DEALT = 4;

/**
 * The abilities of each pair of a class's combos that can be dealt. They must leave room for a use
 * for every pool, or a third of the board would be worth nothing.
 */
export function dealablePairs(content: Content, classId: string): string[][] {
  const combos = combosFor(content, classId);
  return combos
    .flatMap((first, place) =>
      combos
        .slice(place + 1)
        .map(({ steps }) => lackedFor(content, [...first.steps, ...steps], [])),
    )
    .filter((hand) => hand.length + poolsUnused(content, hand).length <= ABILITIES_DEALT);
}

function poolsUnused({ abilities }: Content, hand: readonly string[]): string[] {
  return POOLS.filter((pool) => hand.every((id) => entry(abilities, id).pool !== pool));
}

/** Two combos at random. Any place that they leave is filled, for an unused pool first. */
export function dealHand(content: Content, classId: string, dice: Dice): string[] {
  const hand = pick(dice, dealablePairs(content, classId));
  const unused = poolsUnused(content, hand);
  const others = shuffled(dice, entry(content.classes, classId).abilities).filter(
    (id) => !hand.includes(id),
  );
  const fillers = unused.flatMap(
    (pool) => others.find((id) => entry(content.abilities, id).pool === pool) ?? [],
  );
  return [...new Set([...hand, ...fillers, ...others])].slice(0, ABILITIES_DEALT);
}
