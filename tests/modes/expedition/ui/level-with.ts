/** Levels for tests. Each is a board with two moves, and the cells that a test draws on it. */
import { CELLS, ROWS } from '../../../../src/engine/board';
import { msg } from '../../../../src/engine/message';
import { printCell } from '../../../../src/engine/notation';
import { startLevel } from '../../../../src/modes/expedition/rules/start';
import { DEAD } from '../../../support/positions';

/** c2-c1 lines up three reds in the corner. g6-h6 is there so that the board is never dead. */
const TWO_MOVES = { a1: 'R', b1: 'R', c2: 'R', h8: 'B', h7: 'B', g6: 'B' };

export function levelWith(cells, changes = {}) {
  const drawn = { ...TWO_MOVES, ...cells };
  const signs = CELLS.map((cell) => drawn[printCell(cell)] ?? DEAD.replaceAll('/', '')[cell]);
  return {
    name: msg('Test'),
    idea: msg('A test.'),
    colours: 'ROYGCBP',
    goals: [{ type: 'gems', colour: 0, count: 30 }],
    laws: { pairsFuse: true },
    cave: 1,
    moves: 12,
    stars: [1000, 2000],
    drawing: ROWS.map((row) => row.map((cell) => signs[cell]).join(' ')).join('\n'),
    ...changes,
  };
}

export const gameWith = (cells, changes) =>
  startLevel(levelWith(cells, changes), 'test', { level: 11 });
