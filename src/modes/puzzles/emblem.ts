import { cutStone, type Stone } from '../../kit/art/cut-stone';
import { polygon, type Outline } from '../../kit/art/geometry';
import { BLUE, GOLD, GREEN, RED } from '../../kit/art/palette';

const block = (x: number, y: number): Outline => polygon(4, 29, [x, y], 45);

export const BLOCKS: Stone[] = [
  cutStone(block(-23, 23), GREEN),
  cutStone(block(23, 23), RED),
  cutStone(block(-23, -23), BLUE, { glint: true }),
  cutStone(polygon(4, 21, [25, -26]), GOLD, { table: 0 }),
];
