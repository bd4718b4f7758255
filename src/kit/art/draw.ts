/**
 * The tools that art is drawn with. A drawing is a list of parts, back to front, in a box from −50
 * to 50. Parts are cut only after they have been placed, so a mirrored one is still lit from the left.
 */
import { cutRidge, cutStone, type Cut, type Stone } from './cut-stone';
import { centreOf, mirror, outlineOf, pathOf, place, polar, polygon } from './geometry';
import type { Outline, Point } from './geometry';
import { shade, type Tint } from './tint';

interface Part {
  readonly tint: Tint;
  readonly points: Outline;
  /** A number is the width of a ridge along the points. */
  readonly cut: Cut | number | 'flat';
}

export type Drawing = readonly Part[];
export type Drawings = Readonly<Record<string, Drawing>>;
export type Shape = string | Outline;

const pointsOf = (shape: Shape): Outline => (typeof shape === 'string' ? outlineOf(shape) : shape);

const part = (tint: Tint, shape: Shape, cut: Part['cut']): Drawing => [
  { tint, points: pointsOf(shape), cut },
];

export const draw = (...layers: Drawing[]): Drawing => layers.flat();

export const gem = (tint: Tint, shape: Shape, cut: Cut = {}): Drawing => part(tint, shape, cut);

/** Its facets meet in a point: for horns, claws and blades. */
export const spike = (tint: Tint, shape: Shape): Drawing => part(tint, shape, { table: 0 });

export const bar = (tint: Tint, width: number, line: Shape): Drawing => part(tint, line, width);

/** One colour and no rim: for eyes, mouths and markings. */
export const flat = (tint: Tint, shape: Shape): Drawing => part(tint, shape, 'flat');

export const jewel = (tint: Tint, shape: Shape): Drawing =>
  part(tint, shape, { brilliant: true, glint: true });

/** A regular polygon, which stands in for a circle. */
export const round = (x: number, y: number, radius: number, sides = 8): Outline =>
  polygon(sides, radius, [x, y], sides === 8 ? 22.5 : 0);

export const oval = (x: number, y: number, across: number, down: number, sides = 10): Outline =>
  polygon(sides, 1, [0, 0], 180 / sides).map(([px, py]) => [x + px * across, y + py * down]);

/** A line along a circle about the origin, in degrees clockwise from straight up. */
export const arc = (radius: number, from: number, to: number, sides = 4): Outline =>
  Array.from({ length: sides + 1 }, (_, at) => polar(radius, from + ((to - from) * at) / sides));

/** A symmetrical outline from its right half, given from top to bottom. */
export function even(half: string): Outline {
  const right = outlineOf(half);
  return [...right, ...mirror(right.filter(([x]) => x !== 0))];
}

export const flip = (drawing: Drawing): Drawing =>
  drawing.map((each) => ({ ...each, points: mirror(each.points) }));

/** The layers, and their mirror image. */
export function both(...layers: Drawing[]): Drawing {
  return layers.flat().flatMap((each) => [each, ...flip([each])]);
}

/** Scales a drawing, turns it clockwise, and moves its origin to x, y. */
export function put(drawing: Drawing, x: number, y: number, degrees = 0, scale = 1): Drawing {
  return drawing.map(({ tint, points, cut }) => ({
    tint,
    points: place(points, [x, y], degrees, scale),
    cut: typeof cut === 'number' ? cut * scale : cut,
  }));
}

/** A copy turned about the origin for each angle. */
export const fan = (drawing: Drawing, ...angles: number[]): Drawing =>
  angles.flatMap((angle) => put(drawing, 0, 0, angle));

export interface Piece extends Stone {
  readonly centre: Point;
}

function cutPart({ tint, points, cut }: Part): Stone {
  if (typeof cut === 'number') return cutRidge(points, cut, tint);
  if (cut !== 'flat') return cutStone(points, tint, cut);
  return { outline: '', rim: 'none', facets: [{ path: pathOf(points), fill: shade(tint) }] };
}

const alreadyCut = new WeakMap<Drawing, readonly Piece[]>();

export function piecesOf(drawing: Drawing): readonly Piece[] {
  const pieces =
    alreadyCut.get(drawing) ??
    drawing.map((each) => ({ ...cutPart(each), centre: centreOf(each.points) }));
  alreadyCut.set(drawing, pieces);
  return pieces;
}
