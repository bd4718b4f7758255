/** The names and the light of the regions and their caves, from the top down. */
import { msg, type Message } from '../../../engine/message';
import { tint, type Tint } from '../../../kit/art/tint';
import { CAVES } from '../../../kit/caves/caves';
import { caveOf } from '../rules/level';
import { CAVES_PER_REGION } from '../rules/regions';

export interface Region {
  readonly name: Message;
  /** It greets whoever comes down into it. */
  readonly motto?: Message;
  /** It falls on all the region's caves. Without it they have their own colours. */
  readonly light?: Tint;
  /** Their names, in the order of the kit's five sceneries. */
  readonly caves: readonly Message[];
}

export const REGIONS: readonly Region[] = [
  {
    name: msg('The Five Caves'),
    caves: CAVES.map(({ name }) => name),
  },
  {
    name: msg('Amethyst Deep'),
    motto: msg('Under the last roots, the Deep begins.'),
    light: tint(0.64, 0.2, 305),
    caves: [
      msg('Twilight Lake'),
      msg('Violet Glacier'),
      msg('The Geode Mine'),
      msg('Temple of Dusk'),
      msg('Nightshade Wood'),
    ],
  },
  {
    name: msg('Jade Deep'),
    motto: msg('Far from the sun, the rock glows green.'),
    light: tint(0.72, 0.17, 150),
    caves: [
      msg('Emerald Lagoon'),
      msg('Aurora Halls'),
      msg('The Copper Mine'),
      msg('Serpent Temple'),
      msg('Firefly Forest'),
    ],
  },
  {
    name: msg('Sapphire Deep'),
    motto: msg('It is always midnight here.'),
    light: tint(0.62, 0.21, 262),
    caves: [
      msg('Midnight Sea'),
      msg('Starlit Ice'),
      msg('The Cobalt Mine'),
      msg('Moon Temple'),
      msg('Bluebell Hollow'),
    ],
  },
  {
    name: msg('Molten Deep'),
    motto: msg('The heart of the mountain is near.'),
    light: tint(0.66, 0.21, 32),
    caves: [
      msg('Lake of Fire'),
      msg('Ruby Halls'),
      msg('The Great Forge'),
      msg('Temple of Embers'),
      msg('The Last Root'),
    ],
  },
];

/** The place of ten levels on the way down. */
export interface PlacedCave {
  /** Its place in `EXPEDITION_CAVES`. */
  readonly index: number;
  readonly name: Message;
  readonly region: number;
  /** The place in the kit's list of the cave whose scenery and music it has. */
  readonly scenery: number;
  readonly light?: Tint;
}

/** `caveOf` gives a level's place in it. */
export const EXPEDITION_CAVES: readonly PlacedCave[] = REGIONS.flatMap(({ caves, light }, region) =>
  caves.map((name, scenery) => {
    const index = region * CAVES_PER_REGION + scenery;
    return { index, name, region, scenery, light };
  }),
);

export const cavesIn = (region: number): PlacedCave[] =>
  EXPEDITION_CAVES.filter((cave) => cave.region === region);

export const caveAt = (level: number): PlacedCave => EXPEDITION_CAVES[caveOf(level)];
