import { countColours, leadingColour, type ColourCounts } from './board';
import { COLOURS, type Tile } from './tile';

export const POINTS_PER_LEVEL = 2000;
const FIRST_BONUS_CHAIN = 3;

/** Where every figure stops. Any lower, and an old link could give another score than it did. */
export const SCORE_CAP = Number.MAX_SAFE_INTEGER;

export const capped = (figure: number): number => (figure > SCORE_CAP ? SCORE_CAP : figure);

export interface StepScore {
  readonly collected: number;
  readonly bonus: number;
  readonly points: number;
  /** Gems collected by colour, the bonus included. Colourless tiles count in the total only. */
  readonly byColour: ColourCounts;
}

/** Tens and units are scaled apart, so that no product is larger than the result. */
function bonusOn(collected: number, chain: number): number {
  const units = collected % 10;
  return capped(((collected - units) / 10) * chain + Math.floor((units * chain + 5) / 10));
}

export function scoreStep(tiles: readonly Tile[], chain: number): StepScore {
  let factor = 1;
  for (const tile of tiles) if (tile.kind === 'multiplier') factor *= 2;
  const collected = capped(tiles.length * factor);
  const bonus = chain < FIRST_BONUS_CHAIN ? 0 : bonusOn(collected, chain);
  const byColour = countColours(tiles);
  const leader = bonus > 0 ? leadingColour(byColour) : null;
  if (factor > 1) {
    for (const colour of COLOURS) byColour[colour] = capped(byColour[colour] * factor);
  }
  if (leader !== null) byColour[leader] = capped(byColour[leader] + bonus);
  return { collected, bonus, points: capped(10 * (collected + bonus) * chain), byColour };
}

export function levelOf(score: number): number {
  return 1 + Math.floor(score / POINTS_PER_LEVEL);
}
