/** About what a first fight's ability deals, and what only a late finisher does. */
const LIGHT_HIT = 10;
const HEAVIEST_HIT = 240;

/** From this weight on, a hit shakes and flashes the screen. */
export const HEAVY = 0.4;

/** How big a hit looks and sounds, from 0 to 1. Each doubling of the damage adds as much again. */
export function weightOf(damage: number): number {
  const share = Math.log(damage / LIGHT_HIT) / Math.log(HEAVIEST_HIT / LIGHT_HIT);
  return Math.min(1, Math.max(0, share));
}
