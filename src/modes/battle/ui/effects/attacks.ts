/** Each kind of damage has an attack of its own, which its shape and its motion tell from the rest. */
import type { Drawing } from '../../../../kit/art/draw';
import { between, polar, type Point } from '../../../../kit/art/geometry';
import type { DamageType } from '../../rules/language';
import { FLAME } from '../art/motifs';
import { ARC, BUBBLES, CHIPS, CRESCENT, CUT, EMBER, FIREBALL, FROST } from './attack-stones';
import { GLOB, ICICLE, SIGIL, SPARKS, SPLASH, STAR } from './attack-stones';
import { launch, pose, spritePicture, stoneSprite, type Flight } from './sprites';

/** The share of an attack's duration after which it lands. */
export const LANDS = 0.38;

export const DAMAGE_COLOURS: Readonly<Record<DamageType, string>> = {
  physical: '#ffe9c4',
  fire: '#ff8a3c',
  ice: '#8fe3ff',
  lightning: '#fff06a',
  poison: '#9cf05a',
  arcane: '#e08bff',
};

interface Sprite {
  readonly drawing: Drawing;
  /** As a share of the attack's size. */
  readonly size: number;
  readonly poses: Keyframe[];
  /** When it is seen, as shares of the flight or of the landing. By default, all through. */
  readonly during?: readonly [start: number, end: number];
  readonly glows?: boolean;
}

/** Distances are in the attack's size, so that it looks the same on any screen. */
interface Course {
  readonly length: number;
  /** A share of the way, and some distance above the straight line. */
  readonly along: (share: number, lift?: number) => Point;
  /** Some distance across and down from the target. */
  readonly near: (across?: number, down?: number) => Point;
}

interface Attack {
  readonly flight: (course: Course) => Sprite[];
  readonly landing: (course: Course) => Sprite[];
}

const headingOf = ([ax, ay]: Point, [bx, by]: Point): number =>
  (Math.atan2(bx - ax, ay - by) * 180) / Math.PI;

const SHARES = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);

/** Follows a curve nose first, growing as it goes. */
function follow({ along }: Course, liftAt: (share: number) => number): Keyframe[] {
  const at = (share: number): Point => along(share, liftAt(share));
  const straight = headingOf(along(0), along(1));
  return SHARES.map((share) => {
    // Kept within half a turn of the straight line, so that it never spins the long way round.
    const veer = ((headingOf(at(share), at(share + 0.01)) - straight + 540) % 360) - 180;
    return pose(at(share), 0.55 + 0.45 * share, straight + veer);
  });
}

const lob = (height: number) => (share: number) => 4 * height * share * (1 - share);

/** Springs to its second pose, and holds it until it fades into the third. */
const bloom = (first: Keyframe, full: Keyframe, last: Keyframe): Keyframe[] => [
  { ...first, easing: 'ease-out' },
  { ...full, offset: 0.3, easing: 'cubic-bezier(0.7, 0, 1, 1)' },
  { ...last, opacity: 0 },
];

const ATTACKS: Readonly<Record<DamageType, Attack>> = {
  /** A blade's edge flies flat, and leaves two crossed cuts. */
  physical: {
    flight: (course) => [{ drawing: CRESCENT, size: 0.9, poses: follow(course, () => 0) }],
    landing: ({ near }) => [
      {
        drawing: CHIPS,
        glows: true,
        size: 1.2,
        poses: bloom(pose(near(), 0.3), pose(near(), 0.8), pose(near(), 1)),
      },
      ...[48, -42].map((slant, order): Sprite => {
        const at = (distance: number): Point => near(...polar(distance, slant));
        return {
          drawing: CUT,
          size: 1.35,
          during: [order * 0.15, 0.85 + order * 0.15],
          poses: bloom(
            pose(at(0.5), [1, 0.2], slant),
            pose(near(), 1, slant),
            pose(at(-0.08), [0.1, 1.1], slant),
          ),
        };
      }),
    ],
  },
  /** A ball is lobbed with embers behind it, and flames leap up. */
  fire: {
    flight: (course) => {
      const poses = follow(course, lob(0.3));
      return [
        { drawing: EMBER, size: 0.2, poses, during: [0.36, 1.36] },
        { drawing: EMBER, size: 0.3, poses, during: [0.2, 1.2] },
        { drawing: FIREBALL, size: 0.8, poses, glows: true },
      ];
    },
    landing: ({ near }) =>
      [-1, 1, 0].map((side) => ({
        drawing: FLAME,
        size: side ? 0.6 : 0.95,
        glows: true,
        during: side ? [0.12, 1] : [0, 0.9],
        poses: bloom(
          pose(near(side * 0.1, 0.3), [0.6, 0.2]),
          pose(near(side * 0.36, side ? 0.18 : 0.02), 1, side * 16),
          pose(near(side * 0.42, -0.3), [0.35, 1.15], side * -6),
        ),
      })),
  },
  /** Three icicles close in, and frost springs from the ground and stands there. */
  ice: {
    flight: (course) =>
      [1, -1, 0].map((side, order) => ({
        drawing: ICICLE,
        size: side ? 0.6 : 0.9,
        during: [order * 0.08, 0.9 + order * 0.05],
        poses: follow(course, (share) => side * (0.3 - 0.15 * share)),
      })),
    landing: ({ near }) => {
      const ground = near(0, 0.42);
      const poses = bloom(pose(ground, [0.5, 0]), pose(ground, 1), pose(ground, 1.03));
      return [{ drawing: FROST, size: 1.45, poses }];
    },
  },
  /** Nothing is thrown: a forked line joins the two, and sparks jump from its end. */
  lightning: {
    flight: ({ along, length }) => {
      const links = Math.min(4, Math.ceil(length / 0.9));
      const [heading, reach] = [headingOf(along(0), along(1)), length / links / 0.7];
      return Array.from({ length: links }, (_, link) => {
        const middle = along((link + 0.5) / links);
        return {
          drawing: ARC,
          size: 0.7,
          glows: true,
          during: [0.1 + (0.75 * link) / links, 1.9],
          poses: [
            pose(along(link / links), [1, 0], heading),
            { ...pose(middle, [1, reach], heading), offset: 0.18 },
            { ...pose(middle, [1.2, reach], heading), offset: 0.7 },
            pose(middle, [0.2, reach], heading, 0),
          ],
        };
      });
    },
    landing: ({ near }) => [
      {
        drawing: SPARKS,
        size: 1.2,
        glows: true,
        poses: [0, 0, 36, 36, 72, 72].map((turn, order) => ({
          ...pose(near(), 0.75 + order * 0.05, turn, order < 5 ? 1 : 0),
          offset: [0, 0.28, 0.3, 0.58, 0.6, 1][order],
        })),
      },
    ],
  },
  /** Drops are tossed high and splash down, and bubbles rise. */
  poison: {
    flight: (course) =>
      [2, 1, 0].map((order) => ({
        drawing: GLOB,
        size: 0.56 - order * 0.13,
        during: [order * 0.17, 1 + order * 0.17],
        poses: follow(course, lob(0.5 - order * 0.08)),
      })),
    landing: ({ near }) => [
      {
        drawing: SPLASH,
        size: 1.15,
        during: [0, 0.8],
        poses: bloom(
          pose(near(0, 0.1), 0.2),
          pose(near(0, 0.2), 1),
          pose(near(0, 0.42), [1.15, 0.3]),
        ),
      },
      {
        drawing: BUBBLES,
        size: 0.9,
        during: [0.2, 1],
        poses: bloom(
          pose(near(0, 0.2), 0.4),
          pose(near(0, -0.1), 0.9, -10),
          pose(near(0, -0.3), 1, 12),
        ),
      },
    ],
  },
  /** Two stars wind round each other, and a wheel turns and closes on the target. */
  arcane: {
    flight: (course) =>
      [1, -1].map((side) => ({
        drawing: STAR,
        size: 0.62,
        glows: true,
        poses: follow(course, (share) => side * 0.3 * Math.sin(share * 2 * Math.PI)),
      })),
    landing: ({ near }) => [
      {
        drawing: SIGIL,
        size: 1.25,
        glows: true,
        during: [-0.15, 0.9],
        poses: bloom(pose(near(), 1.2, -60, 0), pose(near(), 1), pose(near(), 0.2, 150)),
      },
      {
        drawing: STAR,
        size: 0.7,
        glows: true,
        poses: bloom(pose(near(), 0.2), pose(near(), 0.6), pose(near(), 1.3, -45)),
      },
    ],
  },
};

/** Loads the pictures of an attack, which its first use would otherwise wait for. */
export function prepareAttack(type: DamageType): void {
  const anywhere: Course = { length: 1, along: () => [0, 0], near: () => [0, 0] };
  const { flight, landing } = ATTACKS[type];
  for (const { drawing } of [...flight(anywhere), ...landing(anywhere)]) spritePicture(drawing);
}

/**
 * Plays one attack between two points of a layer, all within the flight's duration. `size` is about
 * the target's width in pixels. With both points the same, only its landing is seen.
 */
export function attack(
  layer: Element,
  type: DamageType,
  [from, to]: readonly Point[],
  { duration, delay = 0 }: Flight,
  size = 80,
): void {
  const course: Course = {
    length: Math.hypot(to[0] - from[0], to[1] - from[1]) / size,
    along: (share, lift = 0) => polar(lift * size, 0, between(from, to, share)),
    near: (across = 0, down = 0) => [to[0] + across * size, to[1] + down * size],
  };

  function play(sprites: Sprite[], begins: number, lasts: number): void {
    for (const { drawing, size: share, poses, during: [start, end] = [0, 1], glows } of sprites) {
      const glow = glows ? `${DAMAGE_COLOURS[type]}88` : undefined;
      launch(layer, stoneSprite(drawing, share * size, glow), poses, {
        delay: delay + duration * (begins + lasts * start),
        duration: duration * lasts * (end - start),
        curve: undefined,
      });
    }
  }

  if (course.length > 0) play(ATTACKS[type].flight(course), 0, LANDS);
  play(ATTACKS[type].landing(course), LANDS, 1 - LANDS);
}
