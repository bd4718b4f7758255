import { countColours, leadingColour, type ColourCounts } from './board';
import type { Tile } from './tile';

export const POINTS_PER_LEVEL = 2000;
export const FIRST_BONUS_CHAIN = 3;

export interface StepScore {
  readonly collected: number;
  readonly bonus: number;
  readonly points: number;
  /** Gems collected by colour, the bonus included. Colourless tiles count in the total only. */
  readonly byColour: ColourCounts;
}

export function scoreStep(tiles: readonly Tile[], chain: number): StepScore {
  let factor = 1;
  for (const tile of tiles) if (tile.kind === 'multiplier') factor *= 2;
  const collected = tiles.length * factor;
  const bonus = chain < FIRST_BONUS_CHAIN ? 0 : Math.floor((collected * chain + 5) / 10);
  const byColour = countColours(tiles);
  for (let colour = 0; colour < byColour.length; colour++) byColour[colour] *= factor;
  if (bonus > 0) byColour[leadingColour(byColour)] += bonus;
  return { collected, bonus, points: 10 * (collected + bonus) * chain, byColour };
}

export function levelOf(score: number): number {
  return 1 + Math.floor(score / POINTS_PER_LEVEL);
}
