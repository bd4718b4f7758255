/** Bronze is a coin, silver a shield and gold a sun, so that none is told by colour alone. */
import { cutStone, type Stone } from '../../../kit/art/cut-stone';
import { mirror, outlineOf, place, polygon, star, type Outline } from '../../../kit/art/geometry';
import type { Point } from '../../../kit/art/geometry';
import { GEM_TINTS, GOLD, tint, type Tint } from '../../../kit/art/tint';
import type { Medal } from '../medals';

const CENTRE: Point = [0, -9];
const [RUBY, , , EMERALD, , SAPPHIRE] = GEM_TINTS;
const BRONZE = tint(0.64, 0.125, 50);
const SILVER = tint(0.83, 0.02, 255);

const RIBBON = outlineOf('-20,4 0,12 -13,49 -20,39 -33,42');
const SHIELD = outlineOf('0,-39 17,-32 34,-33 34,4 21,26 0,40 -21,26 -34,4 -34,-33 -17,-32');

const darker = (base: Tint, by: number): Tint => ({ ...base, lightness: base.lightness - by });

function medal(metal: Tint, colour: Tint, plate: Outline, bed: Outline, gem: Outline): Stone[] {
  const ribbon = darker(colour, 0.08);
  return [
    ...[RIBBON, mirror(RIBBON)].map((tail) => cutStone(tail, ribbon, { table: 0.6, relief: 0.1 })),
    cutStone(place(plate, CENTRE), metal, { table: 0.74, relief: 0.19 }),
    // Lit the other way round, so that it looks sunk.
    cutStone(place(bed, CENTRE), darker(metal, 0.04), { table: 0.8, relief: -0.13 }),
    cutStone(place(gem, CENTRE), colour, { brilliant: true, glint: true }),
  ];
}

const CUTS: Readonly<Record<Medal, () => Stone[]>> = {
  bronze: () => medal(BRONZE, EMERALD, polygon(12, 35), polygon(12, 22), polygon(4, 13)),
  silver: () => medal(SILVER, SAPPHIRE, SHIELD, place(SHIELD, [0, 0], 0, 0.62), polygon(6, 14)),
  gold: () => medal(GOLD, RUBY, star(10, 43, 31), polygon(10, 24), polygon(8, 15)),
};

const cut: Partial<Record<Medal, readonly Stone[]>> = {};

/** Cut once, since a calendar draws a month of them. */
export const medalStones = (name: Medal): readonly Stone[] => (cut[name] ??= CUTS[name]());

/** An empty ring, with the claws that would hold a medal. */
export const SETTING: readonly Stone[] = [
  cutStone(polygon(8, 36, [0, 0], 22.5), tint(0.5, 0.04, 288), { table: 0.8, relief: 0.12 }),
  cutStone(polygon(8, 27, [0, 0], 22.5), tint(0.25, 0.04, 288), { table: 0.75, relief: -0.07 }),
  ...[45, 135, 225, 315].map((turn) =>
    cutStone(place(outlineOf('0,-41 6,-32 0,-19 -6,-32'), [0, 0], turn), tint(0.62, 0.04, 288), {
      table: 0,
    }),
  ),
];
