/** What each level of the Deep is to be, before anything is drawn: its cave, its theme and how hard. */
import { openDice, seedStream, shuffled, type Dice } from '../../../../engine/random';
import { caveOf, LAST_LEVEL, LEVELS_PER_CAVE, OBSTACLES } from '../../rules/level';

export const FIRST_DEEP_LEVEL = 51;

/** What a level's first goal is about. The Daily Level gives each weekday one of these. */
export const THEMES = [...OBSTACLES, 'specials', 'collecting'] as const;
export type Theme = (typeof THEMES)[number];

export interface Slot {
  readonly number: number;
  readonly cave: number;
  readonly theme: Theme;
  /** The share of attempts that greedy should win. */
  readonly share: number;
}

/** A ten has every theme, two more that suit its cave, and one that evens out the totals. */
const LEANINGS: readonly (readonly Theme[])[] = [
  ['specials', 'collecting'],
  ['frost', 'frost'],
  ['rock', 'chained'],
  ['idol', 'idol'],
  ['moss', 'moss'],
];
const MAKEWEIGHTS: readonly Theme[] = ['specials', 'collecting', 'rock', 'chained'];

/** From a breather at 0 to a peak at 3. There are seven, so a cave never has the same one twice. */
const CURVES = [
  [0, 1, 2, 3, 0, 1, 1, 2, 2, 3],
  [0, 2, 1, 2, 3, 0, 2, 1, 3, 1],
  [1, 3, 0, 1, 2, 1, 3, 0, 2, 3],
  [0, 1, 1, 2, 2, 3, 0, 1, 3, 0],
  [1, 2, 3, 0, 2, 3, 1, 0, 2, 3],
  [0, 1, 3, 1, 0, 2, 2, 3, 0, 2],
  [1, 0, 2, 1, 3, 0, 1, 2, 1, 3],
];
/** Well inside the band of 25 to 80%, so that another seed finds every level inside it too. */
const SHARES = [0.64, 0.56, 0.48, 0.4];

function themesOf(ten: number, before: Theme | undefined, dice: Dice): Theme[] {
  const themes = shuffled(dice, [
    ...THEMES,
    ...LEANINGS[ten % LEANINGS.length],
    MAKEWEIGHTS[ten % MAKEWEIGHTS.length],
  ]);
  const isMixed = themes.every((theme, index) => theme !== (themes[index - 1] ?? before));
  return isMixed ? themes : themesOf(ten, before, dice);
}

export function schedule(): Slot[] {
  const dice = openDice(seedStream('deep', 'themes'));
  const slots: Slot[] = [];
  for (let first = FIRST_DEEP_LEVEL; first <= LAST_LEVEL; first += LEVELS_PER_CAVE) {
    const ten = caveOf(first);
    const curve = CURVES[(slots.length / LEVELS_PER_CAVE) % CURVES.length];
    themesOf(ten, slots.at(-1)?.theme, dice).forEach((theme, index) => {
      const share = SHARES[curve[index]];
      slots.push({ number: first + index, cave: ten % LEANINGS.length, theme, share });
    });
  }
  return slots;
}
