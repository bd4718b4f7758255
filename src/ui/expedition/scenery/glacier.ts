/** Glacier Halls: a nave of ice under the northern lights, with a mammoth in its wall. */
import type { Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import {
  bar,
  both,
  draw,
  even,
  flat,
  gem,
  oval,
  put,
  round,
  type Drawing,
} from '../../battle/art/draw';
import {
  band,
  box,
  faint,
  far,
  glow,
  mirrored,
  near,
  rollsFor,
  thread,
  times,
  veil,
} from './paint';
import type { Frame, Layer, Roll, Scene } from './paint';
import { bank, crystals, dripstone, fringe, lighter, motes, stone } from './rock';

const NIGHT = tint(0.19, 0.06, 262);
const ICE = tint(0.4, 0.095, 242);
const GLEAM = tint(0.78, 0.11, 208);
const SNOW = tint(0.42, 0.06, 250);
const FUR = tint(0.27, 0.05, 30);
const IVORY = tint(0.8, 0.04, 90);
const FIRE = tint(0.76, 0.16, 60);
const CANVAS = tint(0.5, 0.14, 38);

const MAMMOTH = draw(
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

const BLOCK = '-80,0 -84,-66 -56,-116 -6,-134 48,-112 70,-58 66,0';

const CAMP = draw(
  bar(FUR, 2, '38,0 38,-84'),
  gem(tint(0.55, 0.18, 20), '39,-84 64,-76 39,-66', { table: 0, relief: 0.08 }),
  stone(lighter(CANVAS, -0.12), '-42,-46 0,-54 -4,2 -66,-6', 0.6),
  stone(CANVAS, '0,-54 32,2 -30,2', 0.6),
  gem(FIRE, '0,-38 13,2 -12,2', { table: 0.4, relief: 0.07 }),
);

/** Two pillars and the pointed arch between them, with icicles under it. */
function archOf(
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
const aurora = ({ edge }: Frame, colour: Tint, hem: number, phase: number): Layer[] =>
  times(edge / 3, (fold) => {
    const x = -edge + fold * 6;
    const y = hem + 26 * Math.sin(x / 70 + phase) + 8 * Math.sin(x / 23);
    return veil(
      colour,
      0.26 + 0.1 * Math.sin(x / 9 + phase) * Math.sin(x / 31),
      box(x, y - 105, x + 6, y),
      'up',
    );
  });

export function glacier(frame: Frame): Scene {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('glacier');
  const block: Point = [edge - 66 * size, foot - 72];
  const camp: Point = [-edge + 84 * size, foot - 66];
  const arches = [0.26, 0.44, 0.68, 1].map((scale) => {
    const base = horizon + scale * 44;
    const colour = lighter(ICE, 0.09 - scale * 0.17);
    const top = horizon - (horizon - 34) * (0.2 + scale * 0.8);
    return { base, layer: far(archOf(colour, (edge - 14) * scale, top, base, 46 * scale, roll)) };
  });
  const frozen = [
    far(put(stone(lighter(ICE, 0.1), BLOCK, 0.78, 0.12), ...block, 0, size)),
    glow(GLEAM, 0.75, [block[0] - 10, block[1] - 60 * size], 95 * size),
    far(put(MAMMOTH, ...block, 0, size)),
    faint(
      0.26,
      far(
        put(
          gem(lighter(ICE, 0.2), BLOCK, { brilliant: true, glint: true, table: 0.7, relief: 0.25 }),
          ...block,
          0,
          size,
        ),
      ),
    ),
  ];
  const peaks = (colour: Tint, height: number): Drawing =>
    times(edge / 20, () =>
      dripstone(colour, [roll(-edge, edge), horizon], roll(60, 110), -height * roll(0.5, 1)),
    );

  const layers = [
    far(flat(NIGHT, band(frame, 0, foot))),
    ...aurora(frame, tint(0.6, 0.17, 300), 105, 2.4),
    ...aurora(frame, tint(0.76, 0.17, 165), 170, 0.4),
    veil(lighter(ICE, 0.06), 1, band(frame, horizon * 0.25, horizon), 'up'),
    far(peaks(lighter(ICE, -0.04), horizon * 0.55)),
    glow(GLEAM, 0.6, [0, horizon - 40], 170, 230),
    far(flat(lighter(NIGHT, 0.04), band(frame, horizon, foot))),
    veil(ICE, 0.9, band(frame, horizon, foot)),
    glow(GLEAM, 0.45, [0, horizon + 10], 120, 150),
    far(put(crystals(tint(0.66, 0.1, 212)), 0, horizon + 4, 0, 1.25)),
    faint(0.22, ...arches.map(({ base, layer }) => mirrored(base, layer))),
    faint(
      0.3,
      ...times(edge / 26, () => {
        const [x, y] = [roll(-edge, edge), roll(horizon + 50, foot - 20)];
        return thread(
          GLEAM,
          0.7,
          times(5, (kink): Point[] => [[x + kink * 18, y + roll(-6, 6)]]),
        );
      }),
    ),
    ...arches.map(({ layer }) => layer),
    far(
      fringe(lighter(ICE, -0.03), frame, 17, 92, roll),
      fringe(lighter(NIGHT, 0.08), frame, 30, 44, roll),
    ),
    faint(0.22, mirrored(block[1], ...frozen)),
    ...frozen,
    far(stone(SNOW, oval(camp[0] - 14, camp[1], 78 * size, 13, 9), 0.75)),
    near(put(CAMP, ...camp, 0, size)),
    glow(FIRE, 0.45, [camp[0], camp[1] - 6], 75, 50),
    far(bank(lighter(SNOW, -0.13), frame, 52, roll)),
    near(
      put(crystals(lighter(ICE, 0.1)), -edge + 12, foot - 22, 14, 0.85),
      put(crystals(ICE), edge - 26, foot - 12, -10, 0.7),
    ),
    ...motes(lighter(GLEAM, 0.08), frame, 34, roll),
  ];
  const lamps = [
    { at: [camp[0], camp[1] - 12], tint: FIRE },
    { at: [0, horizon - 30], tint: GLEAM },
  ] as const;
  return { layers, lamps };
}
