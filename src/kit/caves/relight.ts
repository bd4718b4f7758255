/** Bathes a picture in a coloured light. A CSS filter would be applied again in every frame of a scroll. */
import { shade, tint, type Tint } from '../art/tint';

/** How much red, green and blue each add to a colour's brightness. */
const WEIGHTS = [0.21, 0.72, 0.07];

const channelsOf = (hex: string): number[] =>
  [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** The rock takes on the light's hue, while whatever shines keeps most of its own. */
function relit(hex: string, { chroma, hue }: Tint): string {
  const own = channelsOf(hex);
  const lightness = Math.cbrt(
    own.reduce((sum, value, at) => sum + WEIGHTS[at] * (value / 255) ** 2.2, 0),
  );
  const lit = channelsOf(shade(tint(lightness, chroma * lightness * 1.7, hue)).slice(1));
  const share = Math.min(0.85, Math.max(0.15, 1.7 - 2 * lightness));
  return own
    .map((value, at) => Math.round(value + (lit[at] - value) * share))
    .map((value) => value.toString(16).padStart(2, '0'))
    .join('');
}

/** It takes and gives an address from `imageOf`. */
export function relight(image: string, light: Tint): string {
  const known: Record<string, string> = {};
  return image.replace(/%23([\da-f]{6})/g, (_, hex) => `%23${(known[hex] ??= relit(hex, light))}`);
}
