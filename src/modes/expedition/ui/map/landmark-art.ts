/** Paints a landmark on its ledge, the glitter of a cave that is fully lit, and the crystals between regions. */
import { flat, put } from '../../../../kit/art/draw';
import { star, type Point } from '../../../../kit/art/geometry';
import { GLOW } from '../../../../kit/art/palette';
import type { Tint } from '../../../../kit/art/tint';
import { far, glow, imageOf, near, rollsFor, times } from '../../../../kit/caves/paint';
import { crystals, dripstone, lighter, stone } from '../../../../kit/caves/rock';
import type { Landmark } from './landmarks';

/** A landmark takes the middle 200 of it, and stands on the origin, three quarters of the way down. */
const FRAME = { edge: 150, foot: 300 };
const GROUND = 200;

const pictures = new Map<Landmark, string>();

function paint({ name, ground, light, paint }: Landmark): string {
  const roll = rollsFor(name.message);
  const rock = { ...ground, lightness: 0.25, chroma: ground.chroma / 2 };
  const underside = [-72, 70, -44, 42, -14, 14].flatMap((x) =>
    dripstone(lighter(rock, roll(-0.03, 0.03)), [x, 8], 48, roll(52, 64) - Math.abs(x) * 0.42),
  );
  const layers = [
    near(underside, stone(ground, '-98,0 -74,-14 -20,-19 48,-17 96,-4 84,12 30,19 -56,16', 0.82)),
    glow(light, 0.4, [0, -2], 84, 17),
    ...paint(roll),
  ];
  return imageOf(FRAME, [`<g transform='translate(0 ${GROUND})'>${layers.join('')}</g>`]);
}

export function pictureOf(landmark: Landmark): string {
  const picture = pictures.get(landmark) ?? paint(landmark);
  pictures.set(landmark, picture);
  return picture;
}

/** A tile that repeats across. The tall ones stand at the sides of a phone, clear of the words. */
export function crystalsOf(light: Tint): string {
  const roll = rollsFor('shaft');
  const clusters = [-150, 150, -88, 92, -32, 28].map((x) => {
    const size = 0.45 + Math.abs(x) / 170;
    const colour = lighter(light, roll(-0.2, -0.08));
    return (
      glow(light, 0.5, [x, 100], 48, 60 * size) +
      near(put(crystals(colour), x, 116, roll(-12, 12), size))
    );
  });
  return imageOf({ edge: 200, foot: 112 }, clusters);
}

/** A tile, so its specks keep clear of its edges. */
export function glitterOf(): string {
  const roll = rollsFor('glitter');
  const specks = times(34, () => {
    const [at, size]: [Point, number] = [[roll(-136, 136), roll(14, 286)], roll(1, 2) ** 2];
    return glow(GLOW, 0.35, at, size * 3) + far(flat(GLOW, star(4, size, size / 4, at)));
  });
  return imageOf(FRAME, specks);
}
