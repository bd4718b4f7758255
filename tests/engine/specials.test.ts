import { describe, expect, it } from 'vitest';
import { clear } from '../../src/engine/clear';
import { printCell, printTile } from '../../src/engine/notation';
import { draw, firstStep, gameOn, laterStep, madeBy, named } from './drawing';

const turned = (rows: string[]) =>
  [...rows[0]].map((_, column) =>
    rows
      .map((row) => row[column])
      .reverse()
      .join(''),
  );
const mirrored = (rows: string[]) => rows.map((row) => [...row].reverse().join(''));

/** Every rotation and reflection of a shape, at every place on the board that it fits. */
function* placements(shape: string) {
  let rows = shape.split('/');
  for (let turn = 0; turn < 8; turn++) {
    rows = turn === 4 ? mirrored(rows) : turned(rows);
    for (let top = 0; top + rows.length <= 8; top++) {
      for (let left = 0; left + rows[0].length <= 8; left++) {
        const cellsOf = (mark: string) =>
          rows.flatMap((row, down) =>
            [...row].flatMap((each, across) =>
              each === mark ? [(top + down) * 8 + left + across] : [],
            ),
          );
        const board = draw(rows.join('/').replaceAll('*', 'R'), printCell(top * 8 + left));
        yield { board, cells: [...cellsOf('R'), ...cellsOf('*')], marked: cellsOf('*') };
      }
    }
  }
}

describe('the special that a shape makes, in any rotation and place', () => {
  // A star marks where it appears. Of two stars, the first in reading order counts.
  it.each([
    ['three', 'RRR', null],
    ['four', 'R**R', 'Rf'],
    ['five', 'RR*RR', 'Rs'],
    ['six', 'RR**RR', 'Rs'],
    ['seven', 'RRR*RRR', 'Rs'],
    ['eight', 'RRR**RRR', 'Rs'],
    ['an L', '*RR/R../R..', 'H'],
    ['a T', 'R*R/.R./.R.', 'H'],
    ['a plus', '.R./R*R/.R.', 'H'],
    ['a four crossing a three', '.R../R*RR/.R..', 'H'],
    ['a four ending in a three', '*RRR/R.../R...', 'H'],
    ['a five crossing a three', '*RRRR/R..../R....', 'Rs'],
    ['a U', '*R*/R.R/R.R', 'H'],
  ])('%s', (_, shape, tile) => {
    for (const { board, cells, marked } of placements(shape)) {
      const step = laterStep(board);
      expect(named(step.cells)).toBe(named(cells));
      expect(madeBy(step)).toEqual(tile ? { [printCell(marked[0])]: tile } : {});
    }
  });
});

describe('where a swap puts its special', () => {
  const four = draw(`
    B B . B
    . . B .`);

  it('where the moved tile landed', () => {
    expect(madeBy(firstStep(four, 'c7-c8'))).toEqual({ c8: 'Bf' });
  });

  it('else where its partner landed', () => {
    expect(madeBy(firstStep(four, 'c8-c7'))).toEqual({ c8: 'Bf' });
  });

  it('at the moved tile when the match holds both', () => {
    const board = draw('R R W R / . . H H');
    expect(madeBy(firstStep(board, 'c8-d8'))).toEqual({ d8: 'Rf' });
    expect(madeBy(firstStep(board, 'd8-c8'))).toEqual({ c8: 'Rf' });
  });

  it('forgets the swap after the first step', () => {
    const { game } = clear({
      ...gameOn(draw('R R R')),
      trigger: { type: 'swap', move: { from: 11, to: 3 } },
    });
    expect(madeBy(clear({ ...game, board: draw('R R R R') }).cleared)).toEqual({ b8: 'Rf' });
  });
});

describe('the cell of a new special', () => {
  it('has its old tile cleared, counted and set off, and the blast spares the new one', () => {
    const { game, cleared } = clear(gameOn(draw('R Rf R R')));
    expect(named(cleared.cells)).toBe('a8 b8 c8 d8 a7 b7 c7');
    expect(cleared.collected).toBe(7);
    expect(game.board.slice(0, 4).map(printTile)).toEqual(['.', 'Rf', '.', '.']);
    expect(game.board[1]?.id).toBe(64);
  });

  it('goes to the earlier colour when two matches want it, even over a better special', () => {
    const board = draw(`
      . . R . .
      B B W B B
      . . R . .
      . . R . .`);
    expect(madeBy(laterStep(board))).toEqual({ c7: 'Rf' });
  });
});
