/** What stands beside each cave's path, in the order that its stars light them. */
import { msg, type Message } from '../../../../engine/message';
import { bar, both, flat, flip, gem, oval, put, type Drawing } from '../../../../kit/art/draw';
import type { Point } from '../../../../kit/art/geometry';
import { tint, type Tint } from '../../../../kit/art/tint';
import { CAVES, type Cave } from '../../../../kit/caves/caves';
import * as glacier from '../../../../kit/caves/landmarks/glacier';
import * as grotto from '../../../../kit/caves/landmarks/grotto';
import * as hollow from '../../../../kit/caves/landmarks/hollow';
import * as mine from '../../../../kit/caves/landmarks/mine';
import * as temple from '../../../../kit/caves/landmarks/temple';
import { box, faint, far, glow, near, thread, times } from '../../../../kit/caves/paint';
import type { Layer, Roll } from '../../../../kit/caves/paint';
import { boulder, crystals, lighter, stone } from '../../../../kit/caves/rock';
import { EXPEDITION_CAVES, type PlacedCave } from '../regions';

/** The first win lights one, and two stars on every level light all but the last. */
export const STARS_TO_LIGHT = [1, 6, 12, 20, 30];

export interface Landmark {
  readonly name: Message;
  /** The colours of its ledge, and of the light that it sheds. */
  readonly ground: Tint;
  readonly light: Tint;
  /** It stands on the origin, within about 90 to each side and 150 up. */
  paint(roll: Roll): Layer[];
}

const on =
  (ground: Tint) =>
  (name: Message, light: Tint, paint: Landmark['paint']): Landmark => ({
    name,
    ground,
    light,
    paint,
  });

const cluster = (colour: Tint): Drawing => [
  ...put(crystals(lighter(colour, -0.08)), -48, 2, -14, 0.95),
  ...put(crystals(lighter(colour, -0.05)), 50, 2, 16, 1.05),
  ...put(crystals(colour), 0, 4, 0, 1.85),
];

const POST = tint(0.36, 0.06, 48);
const AMETHYST = tint(0.56, 0.19, 305);
const AURORA = tint(0.76, 0.17, 165);

const shore = on(tint(0.33, 0.07, 275));
const lake = on(tint(0.4, 0.1, 238));
const GROTTO = [
  shore(msg('The Lantern Gate'), grotto.FLAME, () => [
    near(both(bar(POST, 9, '54,2 51,-112')), bar(POST, 6, '-62,-98 62,-98')),
    near(bar(tint(0.42, 0.14, 22), 11, '-80,-126 -52,-116 52,-116 80,-126')),
    grotto.lit([-30, -95], 1.1, grotto.PAPERS[1]),
    grotto.lit([30, -95], 1.1, grotto.PAPERS[1]),
    grotto.lit([0, -95], 1.7),
  ]),
  lake(msg('The Ferry'), grotto.FLAME, () => [
    near(put(grotto.BOAT, 6, 4, 0, 1.35)),
    grotto.lit([-72, -79], 1.2, grotto.PAPERS[1]),
    glow(grotto.FLAME, 0.6, [6, -26], 40),
  ]),
  shore(msg('The Great Amethyst'), AMETHYST, () => [
    near(cluster(AMETHYST)),
    glow(lighter(AMETHYST, 0.2), 0.35, [0, -50], 70),
  ]),
  lake(msg('The Lantern Bridge'), grotto.FLAME, () => [
    near(
      both(stone(tint(0.42, 0.06, 262), '0,-62 44,-54 88,-22 88,2 48,4 34,-26 0,-40', 0.6)),
      both(
        bar(POST, 4, '0,-62 0,-80'),
        bar(POST, 4, '40,-55 40,-73'),
        bar(POST, 5, '78,-30 78,-128'),
      ),
      bar(POST, 4, '-78,-48 -40,-73 0,-80 40,-73 78,-48'),
    ),
    grotto.garland([-78, -126], [78, -126], 12, 0.6),
  ]),
  lake(msg('The Lake House'), grotto.FLAME, () => [
    near(put(grotto.HUT, -14, 4)),
    glow(grotto.FLAME, 0.5, [-26, -52], 70),
    grotto.lit([88, -87], 0.9),
    grotto.lit([-80, -86], 0.8, grotto.PAPERS[1]),
  ]),
];

const snow = on(tint(0.52, 0.06, 245));
const GLACIER = [
  snow(msg('The Camp'), glacier.FIRE, () => [
    near(put(glacier.CAMP, 4, 2, 0, 1.3)),
    glow(glacier.FIRE, 0.55, [4, -14], 70, 50),
  ]),
  snow(msg('The Ice Crown'), glacier.GLEAM, () => [near(cluster(tint(0.62, 0.11, 215)))]),
  snow(msg('The Frozen Arch'), glacier.GLEAM, (roll) => [
    glow(glacier.GLEAM, 0.8, [0, -50], 56, 76),
    near(glacier.archOf(lighter(glacier.ICE, 0.12), 54, -128, 0, 22, roll)),
  ]),
  snow(msg('The Northern Peak'), AURORA, () => [
    glow(AURORA, 0.7, [-26, -96], 84, 60),
    glow(AMETHYST, 0.7, [44, -104], 70, 52),
    near(
      stone(glacier.ICE, '-88,2 -50,-74 -4,4', 0, 0.1),
      stone(glacier.ICE, '10,4 54,-88 88,0', 0, 0.1),
      stone(lighter(glacier.ICE, 0.06), '-56,8 0,-128 58,8', 0, 0.12),
      stone(tint(0.72, 0.04, 220), '0,-128 22,-76 8,-86 -2,-70 -10,-86 -22,-76', 0, 0.1),
    ),
  ]),
  snow(msg('The Mammoth'), glacier.GLEAM, () => [
    near(put(stone(lighter(glacier.ICE, 0.1), glacier.BLOCK, 0.78, 0.12), 8, 6)),
    glow(glacier.GLEAM, 0.75, [0, -56], 95),
    far(put(glacier.MAMMOTH, 8, 6)),
    faint(0.2, far(put(glacier.SHEEN, 8, 6))),
  ]),
];

const floor = on(tint(0.32, 0.05, 40));
const MINE = [
  floor(msg('The Miners’ Store'), mine.EMBER, () => [
    near(put(mine.STORES, -6, 2, 0, 1.25)),
    mine.lampAt([-44, -94], 1.3),
  ]),
  floor(msg('The Gold Seam'), mine.ORE, (roll) => [
    near(stone(tint(0.33, 0.03, 320), '-80,4 -66,-62 -22,-112 34,-98 70,-48 80,4', 0.55, 0.1)),
    ...[-78, -52, -28].flatMap((y, row) => [
      mine.seam([-14 - row * 14, y], roll),
      mine.seam([18 + row * 12, y], roll),
    ]),
    near(put(crystals(mine.ORE), -56, 8, -10, 0.7), put(crystals(mine.ORE), 52, 10, 12, 0.55)),
  ]),
  floor(msg('The Deep Tunnel'), mine.EMBER, () => [
    far(flat(tint(0.3, 0.09, 40), box(-58, -112, 58, -4))),
    glow(mine.FLAME, 0.9, [0, -34], 54),
    far(mine.timberSet(mine.TIMBER, 34, -78, -8, 8)),
    near(mine.timberSet(lighter(mine.TIMBER, 0.06), 62, -114, 4, 15)),
    mine.lampAt([0, -106], 0.9),
  ]),
  floor(msg('The Winding Wheel'), mine.FLAME, () => [
    near(
      mine.chain(52, -84, 6),
      put(mine.wheel(lighter(mine.IRON, 0.12), 50), 0, -84),
      both(mine.plank(lighter(mine.TIMBER, 0.06), 12, [42, 6], [0, -86])),
      mine.plank(mine.TIMBER, 9, [-34, -24], [34, -24]),
    ),
    mine.lampAt([-66, -32], 1.1),
    mine.lampAt([0, -102], 1),
  ]),
  floor(msg('The Treasure Cart'), mine.ORE, () => [
    glow(mine.ORE, 0.7, [0, -96], 90, 70),
    near(put(mine.SIDING, -8, -2, 0, 1.1), put(mine.CART, 0, -2, 0, 1.35)),
  ]),
];

const seabed = on(tint(0.38, 0.06, 190));
const TEMPLE = [
  seabed(msg('The Spilt Urn'), temple.GILT, (roll) => [
    near(
      put(temple.column(temple.MARBLE, 76, false), -56, -4, -5),
      put(temple.URN, -14, 2, 24, 1.9),
    ),
    glow(temple.GILT, 0.7, [42, -8], 56, 40),
    near(
      times(22, (coin) =>
        gem(temple.GILT, oval(44 + roll(-1.6, 1.6) * coin, coin * 1.5 - 24, 8, 4, 6)),
      ),
    ),
  ]),
  seabed(msg('The Coral Garden'), temple.CORAL, (roll) => [
    far(temple.kelp(temple.KELP, [-66, 0], 100, roll), temple.kelp(temple.KELP, [70, 0], 74, roll)),
    near(
      put(temple.coral(temple.CORAL), 0, 2, 0, 2),
      put(temple.coral(temple.JELLY), -48, 8, -10, 1.1),
    ),
    near(put(temple.coral(temple.GILT), 50, 8, 12, 1)),
    far(temple.shoal([-20, -108], 6, 1.15, roll)),
  ]),
  seabed(msg('The Jellyfish Gate'), temple.JELLY, () => [
    near(both(put(temple.column(lighter(temple.MARBLE, 0.06), 128, true), 62, 0, 0, 0.85))),
    temple.jellyfish([-4, -100], 1.7),
    temple.jellyfish([26, -44], 0.8),
  ]),
  seabed(msg('The Fallen King'), temple.DAYLIGHT, () => [
    near(put(temple.HEAD, 6, 4, -9, 1.05)),
    glow(temple.DAYLIGHT, 0.45, [-5, -64], 62, 34),
  ]),
  seabed(msg('The Golden Shrine'), temple.GILT, () => [
    near(put(temple.SHRINE, 0, 4, 0, 0.64)),
    glow(temple.GILT, 0.8, [0, -42], 66),
  ]),
];

const beads = (line: Point[]): Layer =>
  thread(hollow.TEAL, 0.8, line) +
  glow(hollow.TEAL, 0.9, line[1], 16) +
  far(flat(lighter(hollow.TEAL, 0.3), oval(...line[1], 3, 3)));

const moss = on(hollow.MOSS);
const BARK = lighter(hollow.BARK, 0.08);
const HOLLOW = [
  moss(msg('The Golden Caps'), hollow.AMBER, () =>
    [
      [-30, -8, 0.5],
      [28, -9, 0.62],
      [-66, 2, 0.4],
      [68, 4, 0.36],
      [-4, 12, 0.34],
    ].map(([x, y, size]) => hollow.shining(hollow.AMBER, [x, y], x / 6, size)),
  ),
  moss(msg('The Firefly Fern'), hollow.FIREFLY, (roll) => [
    glow(hollow.FIREFLY, 0.4, [0, -50], 84),
    near(put(hollow.FERN, 0, 2, 0, 1.4), boulder(hollow.MOSS, [0, 4], 18, roll)),
    ...times(12, (fly) => {
      const at: Point = [fly * 14 - 77, roll(-134, -50)];
      return glow(hollow.FIREFLY, 0.8, at, 12) + far(flat(hollow.FIREFLY, oval(...at, 2.4, 2.4)));
    }),
  ]),
  moss(msg('The Glow-worm Arch'), hollow.TEAL, (roll) => [
    ...times(7, (worm) =>
      beads([
        [worm * 13 - 39, -100],
        [worm * 13 - 39, roll(-76, -28)],
      ]),
    ),
    near(both(hollow.root(BARK, 36, roll, [68, 4], [84, -150], [-44, -112]))),
  ]),
  moss(msg('The Amber Stump'), hollow.AMBER, () => [
    near(
      stone(BARK, '-66,6 -36,-24 -32,-112 -14,-98 2,-128 16,-104 32,-114 36,-26 68,6', 0.6, 0.09),
    ),
    near(gem(hollow.AMBER, '0,-52 14,-38 14,2 -14,2 -14,-38', { relief: 0.08 })),
    glow(hollow.AMBER, 0.5, [0, -56], 84),
    near(put(hollow.BRACKETS, 32, -80), put(flip(hollow.BRACKETS), -33, -58, 0, 0.9)),
  ]),
  moss(msg('The Giant Toadstool'), hollow.PINK, () => [
    hollow.shining(hollow.PINK, [-6, 2], 3, 1.1),
    hollow.shining(hollow.TEAL, [52, 6], 12, 0.55),
    hollow.shining(hollow.AMBER, [-56, 8], -12, 0.42),
  ]),
];

const BY_SCENERY: Readonly<Record<Cave['id'], readonly Landmark[]>> = {
  grotto: GROTTO,
  glacier: GLACIER,
  mine: MINE,
  temple: TEMPLE,
  hollow: HOLLOW,
};

/** Each region meets a scenery's landmarks in another order, on ledges of its own rock. */
function landmarksOf({ scenery, region, light }: PlacedCave): Landmark[] {
  const all = BY_SCENERY[CAVES[scenery].id];
  return all.map((_, at) => {
    const landmark = all[(at + 2 * region) % all.length];
    return { ...landmark, ground: { ...landmark.ground, hue: (light ?? landmark.ground).hue } };
  });
}

/** By the cave's index, in the order that they light up. */
export const LANDMARKS: readonly (readonly Landmark[])[] = EXPEDITION_CAVES.map(landmarksOf);
