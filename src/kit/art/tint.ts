/** A colour in OKLCH, where changing the lightness leaves the hue clean. */
export interface Tint {
  readonly lightness: number;
  readonly chroma: number;
  readonly hue: number;
}

export const tint = (lightness: number, chroma: number, hue: number): Tint => ({
  lightness,
  chroma,
  hue,
});

/** In colour order. The lightnesses differ as well as the hues, for players who see no colour. */
export const GEM_TINTS: readonly Tint[] = [
  tint(0.58, 0.23, 22),
  tint(0.73, 0.19, 54),
  tint(0.87, 0.18, 97),
  tint(0.69, 0.21, 147),
  tint(0.83, 0.13, 202),
  tint(0.56, 0.21, 260),
  tint(0.62, 0.26, 316),
];

export const PEARL = tint(0.88, 0.025, 290);
export const GOLD = tint(0.82, 0.15, 84);
export const OBSIDIAN = tint(0.4, 0.06, 288);

function linearRgb({ lightness, chroma, hue }: Tint): number[] {
  const a = chroma * Math.cos((hue * Math.PI) / 180);
  const b = chroma * Math.sin((hue * Math.PI) / 180);
  const long = (lightness + 0.3963 * a + 0.2158 * b) ** 3;
  const medium = (lightness - 0.1056 * a - 0.0639 * b) ** 3;
  const short = (lightness - 0.0895 * a - 1.2915 * b) ** 3;
  return [
    4.0767 * long - 3.3077 * medium + 0.231 * short,
    -1.2684 * long + 2.6098 * medium - 0.3413 * short,
    -0.0042 * long - 0.7034 * medium + 1.7076 * short,
  ];
}

function hexChannel(linear: number): string {
  const clipped = Math.min(1, Math.max(0, linear));
  const value = clipped <= 0.0031308 ? 12.92 * clipped : 1.055 * clipped ** (1 / 2.4) - 0.055;
  return Math.round(value * 255)
    .toString(16)
    .padStart(2, '0');
}

const YELLOW_HUES = [70, 115];

/**
 * The tint made lighter or darker, as hex. Browsers clip colours that a screen cannot show, which
 * bends their hue, so here the chroma gives way instead.
 */
export function shade(base: Tint, change = 0): string {
  const lightness = Math.min(0.99, Math.max(0.08, base.lightness + change));
  // Dark yellow reads as olive, so its shadows lean towards amber.
  const isYellow = base.hue > YELLOW_HUES[0] && base.hue < YELLOW_HUES[1];
  const hue = base.hue + (isYellow ? Math.max(-0.3, Math.min(0, change)) * 130 : 0);
  let { chroma } = base;
  let channels = linearRgb({ lightness, chroma, hue });
  while (chroma > 0.005 && channels.some((channel) => channel < -0.01 || channel > 1.02)) {
    chroma *= 0.9;
    channels = linearRgb({ lightness, chroma, hue });
  }
  return `#${channels.map(hexChannel).join('')}`;
}
