import { cutStone, type Stone } from '../../kit/art/cut-stone';
import { outlineOf, place, polygon } from '../../kit/art/geometry';
import { ORANGE, YELLOW } from '../../kit/art/palette';

const RAY = outlineOf('-9,-29 0,-49 9,-29');
const ray = (index: number): Stone =>
  cutStone(place(RAY, [0, 0], index * 45), ORANGE, { table: 0 });

export const SUN: Stone[] = [
  ...Array.from({ length: 8 }, (_, index) => ray(index)),
  cutStone(polygon(8, 27, [0, 0], 22.5), YELLOW, { glint: true }),
];
