/** Small levels for tests of the rules, drawn in the bottom left corner of a board. */
import { columnOf, rowOf, ROWS } from '../../../../src/engine/board';
import { eventsOfType } from '../../../../src/engine/events';
import { parseCell, printTile } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { rulesOfLevel } from '../../../../src/modes/expedition/rules/level-rules';
import { startLevel } from '../../../../src/modes/expedition/rules/start';
import { swap } from '../../../engine/drawing';

/** It has no run and no move, and holds no red or blue, so those are free for drawing with. */
const backdrop = (cell) => 'OYGCP'[(2 * rowOf(cell) + columnOf(cell)) % 5];

/** A goal that no test meets by accident. */
export const FAR_OFF = { type: 'gems', colour: 5, count: 999 };

/** The signs are a level's own, but a dot, like all outside the picture, shows the backdrop. */
function levelOf(picture, changes = {}) {
  const rows = picture.split('/').map((row) => row.trim().split(/\s+/));
  const signAt = (cell) => rows[rowOf(cell) - 8 + rows.length]?.[columnOf(cell)] ?? '.';
  const drawing = ROWS.map((row) =>
    row.map((cell) => signAt(cell).replace('.', backdrop(cell))).join(' '),
  ).join('\n');
  const usual = { colours: 'ROYGCBP', goals: [FAR_OFF], moves: 20, stars: [1000, 2000] };
  return { name: 'Test', idea: '', laws: { pairsFuse: false }, drawing, ...usual, ...changes };
}

export function attempt(picture, { number = 1, seed = '', ...changes } = {}) {
  const level = levelOf(picture, changes);
  const mode = rulesOfLevel(level);
  const start = startLevel(level, seed, { level: number });
  function play(move, from = start) {
    const steps = [];
    const { game, events } = playCommand(mode, from, swap(move), (step) => steps.push(step.game));
    const [, cleared, fallen] = steps;
    return { game, events, cleared, fallen, first: eventsOfType(events, 'cleared')[0] };
  }
  return { mode, start, play };
}

export const tilesOn = ({ board }, cells) =>
  cells
    .split(' ')
    .map((name) => printTile(board[parseCell(name)]))
    .join(' ');
