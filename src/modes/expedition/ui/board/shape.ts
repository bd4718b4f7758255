/** The outline of any set of cells. Coordinates are in cells, from the board's top left corner. */
import { cellAt, columnOf, rowOf, SIZE, type Cell } from '../../../../engine/board';
import { between, type Outline, type Point } from '../../../../kit/art/geometry';

/** The top, right, bottom and left of a cell: the way that each faces, and its clockwise end. */
const SIDES = [
  { facing: [0, -1], end: [1, 0] },
  { facing: [1, 0], end: [1, 1] },
  { facing: [0, 1], end: [0, 1] },
  { facing: [-1, 0], end: [0, 0] },
];

type Edge = readonly [cell: Cell, side: number];

/**
 * One loop round each island, clockwise, and one round each inner hole, the other way. Cells that
 * touch only at a corner are not joined there.
 */
export function loopsAround(cells: readonly Cell[]): Outline[] {
  function beyond(cell: Cell, side: number): Cell | null {
    const [across, down] = SIDES[side].facing;
    const other = cellAt(rowOf(cell) + down, columnOf(cell) + across);
    return other !== null && cells.includes(other) ? other : null;
  }

  function edgeAfter([cell, side]: Edge): Edge {
    const onwards = (side + 1) % 4;
    const ahead = beyond(cell, onwards);
    if (ahead === null) return [cell, onwards];
    const wall = beyond(ahead, side);
    return wall === null ? [ahead, side] : [wall, (side + 3) % 4];
  }

  const walked = new Set<string>();
  function walkFrom(edge: Edge): Point[] {
    if (walked.has(String(edge))) return [];
    walked.add(String(edge));
    const [[cell, side], next] = [edge, edgeAfter(edge)];
    const [x, y] = SIDES[side].end;
    const rest = walkFrom(next);
    return next[1] === side ? rest : [[columnOf(cell) + x, rowOf(cell) + y], ...rest];
  }

  return cells
    .flatMap((cell) => SIDES.map((_, side): Edge => [cell, side]))
    .filter((edge) => beyond(...edge) === null)
    .map(walkFrom)
    .filter((loop) => loop.length > 0);
}

/** As an SVG path. */
export function rounded(loop: Outline, radius: number): string {
  const corners = loop.map((corner, index) => {
    const [before, after] = [index + loop.length - 1, index + 1].map((neighbour) => {
      const other = loop[neighbour % loop.length];
      const length = Math.hypot(other[0] - corner[0], other[1] - corner[1]);
      return between(corner, other, radius / length).map((value) => value.toFixed(2));
    });
    return `${before}Q${corner} ${after}`;
  });
  return `M${corners.join('L')}Z`;
}

/** As a CSS `clip-path`. That has only one loop, so each is reached by a line with no width. */
export function windowOn(cells: readonly Cell[]): string {
  const points = loopsAround(cells).flatMap((loop): Outline => {
    const edge: Point = [0, loop[0][1]];
    return [edge, ...loop, loop[0], edge];
  });
  const percent = (line: number): string => `${(line * 100) / SIZE}%`;
  return `polygon(${points.map((point) => point.map(percent).join(' '))})`;
}

/** From 0 for a neighbour above, clockwise. */
export const sideTowards = (cell: Cell, neighbour: Cell): number =>
  [-SIZE, 1, SIZE, -1].indexOf(neighbour - cell);
