import type { Tint } from '../../../../../kit/art/tint';
import { even, gem, put, type Drawing, type Shape } from '../../../../../kit/art/draw';

/**
 * A place, in parts that suit a box of any shape. `distance` is cropped to fill the box: it runs from
 * −200 to 200 across and from −80 to 80 down, and its landmark stands in the middle. The corners keep
 * their shape, and each is drawn in the usual box from −50 to 50.
 */
export interface Backdrop {
  readonly air: Tint;
  readonly distance: Drawing;
  readonly topLeft: Drawing;
  readonly topRight: Drawing;
  readonly bottomLeft: Drawing;
  readonly bottomRight: Drawing;
}

/** Cut with little relief, so that it never competes with what stands in front of it. */
export const rock = (colour: Tint, shape: Shape, table = 0.4): Drawing =>
  gem(colour, shape, { table, relief: 0.06 });

const SHARD = even('0,-62 10,-44 8,10');

/** Each is given by where it is rooted, its lean and its size. */
export const shards = (
  colour: Tint,
  ...places: (readonly [number, number, number, number])[]
): Drawing => places.flatMap((where) => put(rock(colour, SHARD), ...where));
