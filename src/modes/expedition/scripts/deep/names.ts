/** A level is named for its first goal and its motif, as in "Frozen Anchor". */
import type { Goal } from '../../rules/level';

/** As long as the longest in the five caves, which fits the header on a phone. */
export const LONGEST_NAME = 16;

/** In colour order. */
const JEWELS = ['Ruby', 'Amber', 'Topaz', 'Emerald', 'Turquoise', 'Sapphire', 'Amethyst'];

const ADJECTIVES: Partial<Record<Goal['type'], readonly string[]>> = {
  frost: ['Frozen', 'Icy', 'Frosted', 'Winter'],
  rock: ['Stone', 'Rocky', 'Granite'],
  chained: ['Chained', 'Shackled', 'Iron'],
  idol: ['Sacred', 'Ancient', 'Golden'],
  moss: ['Mossy', 'Overgrown', 'Wild'],
  make: ['Sparkling', 'Glowing'],
  setOff: ['Blazing', 'Fiery'],
};

export const adjectivesFor = (goal: Goal): readonly string[] =>
  goal.type === 'gems' ? [JEWELS[goal.colour]] : (ADJECTIVES[goal.type] ?? []);
