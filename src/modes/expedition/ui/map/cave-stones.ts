import { chamfer, outlineOf, polygon, type Outline } from '../../../../kit/art/geometry';
import { tint, type Tint } from '../../../../kit/art/tint';
import { CAVES, type Cave } from '../../../../kit/caves/caves';
import { REGIONS, type PlacedCave } from '../regions';

interface CaveStone {
  readonly outline: Outline;
  readonly tint: Tint;
}

/** Each cave's stops are cut to a shape and a colour of their own. */
const CAVE_STONES: Readonly<Record<Cave['id'], CaveStone>> = {
  grotto: { outline: polygon(8, 50, [0, 0], 22.5), tint: tint(0.66, 0.17, 268) },
  glacier: { outline: polygon(6, 52), tint: tint(0.76, 0.12, 220) },
  mine: {
    outline: chamfer(outlineOf('-44,-44 44,-44 44,44 -44,44'), 0.14),
    tint: tint(0.6, 0.19, 26),
  },
  temple: { outline: polygon(7, 50), tint: tint(0.72, 0.14, 168) },
  hollow: { outline: polygon(10, 49), tint: tint(0.66, 0.2, 335) },
};

/** In the Deep a stone keeps its scenery's shape, and takes its region's colour. */
export function stoneOf({ scenery, light }: PlacedCave): CaveStone {
  const own = CAVE_STONES[CAVES[scenery].id];
  return { ...own, tint: light ?? own.tint };
}

const TWILIGHT = tint(0.66, 0.08, 288);

export const colourOfRegion = (region: number): Tint => REGIONS[region].light ?? TWILIGHT;
