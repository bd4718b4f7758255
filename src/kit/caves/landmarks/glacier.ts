/** The colours of the Glacier Halls, and the things that stand there. */
import { bar, both, draw, even, flat, gem, put, round, type Drawing } from '../../art/draw';
import type { Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { times, veil, type Frame, type Layer, type Roll } from '../paint';
import { crystals, dripstone, lighter, stone } from '../rock';

export const NIGHT = tint(0.19, 0.06, 262);
export const ICE = tint(0.4, 0.095, 242);
export const GLEAM = tint(0.78, 0.11, 208);
export const SNOW = tint(0.42, 0.06, 250);
const FUR = tint(0.27, 0.05, 30);
const IVORY = tint(0.8, 0.04, 90);
export const FIRE = tint(0.76, 0.16, 60);
const CANVAS = tint(0.5, 0.14, 38);

export const MAMMOTH = draw(
  stone(lighter(FUR, -0.05), '-20,-36 -6,-36 -8,-8 -20,-8'),
  stone(lighter(FUR, -0.05), '18,-36 32,-36 30,-8 18,-8'),
  bar(lighter(IVORY, -0.15), 3.5, '-36,-56 -50,-48 -62,-54 -63,-68'),
  stone(
    FUR,
    '-26,-82 -6,-92 22,-80 44,-62 48,-36 44,-6 30,-6 28,-30 20,-24 14,-31 6,-24 2,-30 0,-6 -15,-6 -18,-34 -28,-44',
    0.6,
  ),
  bar(FUR, 9, '-40,-64 -45,-40 -42,-22 -50,-16'),
  stone(lighter(FUR, 0.03), '-30,-98 -16,-92 -12,-66 -26,-50 -42,-56 -44,-80', 0.55),
  stone(lighter(FUR, -0.03), '-20,-82 -8,-80 -8,-64 -18,-60'),
  flat(IVORY, round(-33, -74, 1.6)),
  bar(IVORY, 4.5, '-30,-56 -38,-41 -54,-36 -67,-45 -70,-60'),
);

export const BLOCK = '-80,0 -84,-66 -56,-116 -6,-134 48,-112 70,-58 66,0';

export const SHEEN = gem(lighter(ICE, 0.2), BLOCK, { brilliant: true, table: 0.7, relief: 0.25 });

export const CAMP = draw(
  bar(FUR, 2, '38,0 38,-84'),
  gem(tint(0.55, 0.18, 20), '39,-84 64,-76 39,-66', { table: 0, relief: 0.08 }),
  stone(lighter(CANVAS, -0.12), '-42,-46 0,-54 -4,2 -66,-6', 0.6),
  stone(CANVAS, '0,-54 32,2 -30,2', 0.6),
  gem(FIRE, '0,-38 13,2 -12,2', { table: 0.4, relief: 0.07 }),
);

/** Two pillars and the pointed arch between them, with icicles under it. */
export function archOf(
  colour: Tint,
  across: number,
  top: number,
  base: number,
  width: number,
  roll: Roll,
): Drawing {
  const spring = top + Math.min(across * 0.95, (base - top) * 0.42);
  const onCurve = (share: number): Point => [
    across * (1 - share ** 1.9),
    spring + (top - spring) * share,
  ];
  const block = (share: number, next: number): Drawing => {
    const [[ax, ay], [bx, by]] = [onCurve(share), onCurve(next)];
    const half = width / 2;
    const shape: Point[] = [
      [ax - half * (1 - share), ay + half * share],
      [bx - half * (1 - next), by + half * next],
      [bx + half * (1 - next), by - half * next],
      [ax + half * (1 - share), ay - half * share],
    ];
    return stone(lighter(colour, roll(-0.02, 0.02)), shape, 0.5, 0.08);
  };
  const joints = [0, 0.25, 0.48, 0.68, 0.85, 1];
  const [left, right] = [across - width / 2, across + width / 2];
  return both(
    times(11, (index) =>
      dripstone(
        lighter(colour, 0.07),
        onCurve(0.35 + index * 0.06),
        width * 0.3,
        width * roll(0.9, 2.3),
      ),
    ),
    times(5, (index) => block(joints[index], joints[index + 1])),
    stone(
      colour,
      [
        [left, spring],
        [right, spring],
        [right + 3, base],
        [across, base + width * 0.15],
        [left - 3, base],
      ],
      0.4,
      0.09,
    ),
    put(
      stone(lighter(colour, 0.04), even('0,-9 14,-5 14,2 0,12'), 0.4, 0.1),
      across,
      spring,
      0,
      width / 20,
    ),
    put(crystals(colour), across, base + 2, 0, width / 36),
  );
}

/** A curtain of light, in upright folds. */
export function aurora({ edge }: Frame, colour: Tint, height: number, phase: number): Layer[] {
  const hem = (x: number, lift = 0): Point => [
    x,
    height - lift + 24 * Math.sin(x / 70 + phase) + 7 * Math.sin(x / 23),
  ];
  return times(edge / 4 + 1, (fold) => {
    const x = -edge + fold * 8;
    const strength = 0.36 + 0.14 * Math.sin(x / 9 + phase) * Math.sin(x / 31);
    const strip = (lift: number): Point[] => [hem(x, lift), hem(x + 8, lift), hem(x + 8), hem(x)];
    return veil(colour, strength, strip(110), 'up') + veil(colour, strength * 0.8, strip(-18));
  });
}
