import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CELLS, cellsAround, columnOf, rowOf } from '../../../../src/engine/board';
import { loopsAround, windowOn } from '../../../../src/modes/expedition/ui/board/shape';

const cornerCounts = (cells) => loopsAround(cells).map((loop) => loop.length);

it('goes once round a square, round an inner hole, and round each island', () => {
  expect(cornerCounts(CELLS)).toEqual([4]);
  expect(cornerCounts(cellsAround(9).filter((cell) => cell !== 9))).toEqual([4, 4]);
  expect(cornerCounts([0, 1, 8, 63])).toEqual([6, 4]);
});

it('does not join cells that touch at a corner', () => {
  expect(cornerCounts([0, 9])).toEqual([4, 4]);
});

it('opens a window on exactly the cells that it is given, whatever their shape', () => {
  function isSeen(polygon, cell) {
    const points = [...polygon.matchAll(/([\d.]+)% ([\d.]+)%/g)].map(([, x, y]) => [+x, +y]);
    const [x, y] = [columnOf(cell), rowOf(cell)].map((line) => (line + 0.5) * 12.5);
    const windings = points.map(([fromX, fromY], index) => {
      const toY = points[(index + 1) % points.length][1];
      return fromX > x && fromY < y !== toY < y ? Math.sign(toY - fromY) : 0;
    });
    return windings.reduce((sum, each) => sum + each, 0) !== 0;
  }
  const property = fc.property(fc.subarray([...CELLS], { minLength: 1 }), (cells) => {
    const polygon = windowOn(cells);
    expect(CELLS.filter((cell) => isSeen(polygon, cell))).toEqual(cells);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
