/** Ways to lay obstacles on a shape. Each takes the signs of the 64 cells, and gives new ones. */
import {
  CELLS,
  columnOf,
  COLUMNS,
  mirrorOf,
  neighboursOf,
  SIZE,
  type Cell,
} from '../../../../engine/board';
import { pick, shuffled, type Dice } from '../../../../engine/random';

export type Signs = readonly string[];

/** Null if the shape has no place for it. */
export type Layer = (signs: Signs, dice: Dice) => Signs | null;

export const paint = (signs: Signs, cells: readonly Cell[], sign: string): Signs =>
  signs.map((old, cell) => (cells.includes(cell) ? sign : old));

const isMarked = (sign: string): boolean => sign !== '.' && sign !== '_';

/** What is added to a lopsided picture looks scattered. */
const isSymmetric = (signs: Signs): boolean =>
  signs.every((sign, cell) => sign === signs[mirrorOf(cell)]);

const columnIn = (signs: Signs, column: number): Cell[] =>
  COLUMNS[column].filter((cell) => signs[cell] !== '_');

const LEFT_COLUMNS = [0, 1, 2, 3];

/** Puts a tile over the figure in up to six columns: at their tops, or right on the figure. */
export const overhead =
  (sign: string): Layer =>
  (signs, dice) => {
    const isAtTop = dice.below(2) === 0;
    const placeIn = (column: number): Cell[] => {
      const cells = columnIn(signs, column);
      const first = cells.findIndex((cell) => isMarked(signs[cell]));
      return first > 0 ? [cells[isAtTop ? 0 : first - 1]] : [];
    };
    const left = shuffled(dice, LEFT_COLUMNS.flatMap(placeIn)).slice(0, 2 + dice.below(2));
    return isSymmetric(signs) ? paint(signs, [...left, ...left.map(mirrorOf)], sign) : null;
  };

/** Blocks the foot of every column that has an idol. */
export const atExits =
  (sign: string): Layer =>
  (signs) => {
    const idols = CELLS.filter((cell) => signs[cell] === 'I');
    const feet = idols.flatMap((idol) => columnIn(signs, columnOf(idol)).slice(-1));
    return paint(signs, feet, sign);
  };

/** Puts two specials deep in the figure, one on each side, and walls them in. */
export const buried =
  (special: string, wall: string): Layer =>
  (signs, dice) => {
    const around = (cell: Cell): Cell[] => neighboursOf(cell).filter((near) => signs[near] !== '_');
    // A pair in the middle would touch, and could be fused without any digging.
    const places = CELLS.filter(
      (cell) =>
        columnOf(cell) < SIZE / 2 - 1 &&
        [cell, ...around(cell)].every((near) => isMarked(signs[near])),
    );
    if (places.length === 0 || !isSymmetric(signs)) return null;
    const left = pick(dice, places);
    const cells = [left, mirrorOf(left)];
    return paint(paint(signs, cells.flatMap(around), wall), cells, special);
  };
