/** The levels come in regions, of five caves each. All but the first region are the Deep. */
import { LEVELS_PER_CAVE } from './level';

export const CAVES_PER_REGION = 5;
export const LEVELS_PER_REGION = CAVES_PER_REGION * LEVELS_PER_CAVE;

/** From the first level to the last, with both. */
export type Span = Readonly<Record<'first' | 'last', number>>;

/** From 0. */
export const regionOf = (level: number): number => Math.floor((level - 1) / LEVELS_PER_REGION);

const spanOf = (index: number, size: number): Span => ({
  first: index * size + 1,
  last: (index + 1) * size,
});

export const levelsOfCave = (cave: number): Span => spanOf(cave, LEVELS_PER_CAVE);
export const levelsOfRegion = (region: number): Span => spanOf(region, LEVELS_PER_REGION);

export const numbersIn = ({ first, last }: Span): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
