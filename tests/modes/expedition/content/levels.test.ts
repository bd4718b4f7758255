import { describe, expect, it } from 'vitest';
import { CELLS, columnOf, rowOf, SIZE } from '../../../../src/engine/board';
import { parseMove } from '../../../../src/engine/notation';
import { objectionTo, previewSwap } from '../../../../src/engine/turn';
import { LEVEL_NUMBERS, levelAt } from '../../../../src/modes/expedition/content/levels';
import { checkLevels } from '../../../../src/modes/expedition/rules/check';
import { readDrawing } from '../../../../src/modes/expedition/rules/drawing';
import { gainOf } from '../../../../src/modes/expedition/rules/goals';
import { caveOf, LAST_LEVEL, OBSTACLES } from '../../../../src/modes/expedition/rules/level';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { cellsWith } from '../../../../src/modes/expedition/rules/reach';
import { describeLevelProblem } from '../../../../src/modes/expedition/ui/level-problem-words';
import { t } from '../../../../src/platform/language/t';
import { seeds, swap } from '../../../engine/drawing';

const LEVELS = LEVEL_NUMBERS.map(levelAt);
const CAVE_LEVELS = LEVELS.slice(0, 50);
const layouts = LEVELS.map(({ drawing }) => readDrawing(drawing));

describe('the levels', () => {
  it('are all there, and pass the check', () => {
    expect(LEVELS).toHaveLength(LAST_LEVEL);
    const drafts = LEVELS.map((level) => ({ ...level, name: t(level.name), idea: t(level.idea) }));
    const faults = checkLevels(drafts).flatMap((problems, index) =>
      problems.map(
        (problem) => `Level ${index + 1}, ${drafts[index].name}: ${describeLevelProblem(problem)}`,
      ),
    );
    expect(faults).toEqual([]);
  });

  it('each have a shape of their own in the five caves', () => {
    const shapes = layouts.map(({ terrain }) => terrain.holes.join());
    expect(
      CAVE_LEVELS.filter((_, index) => shapes.indexOf(shapes[index]) < index).map(({ name }) =>
        t(name),
      ),
    ).toEqual([]);
  });

  it('are centred in the grid', () => {
    const offCentre = LEVELS.filter((_, index) => {
      const open = CELLS.filter((cell) => !layouts[index].terrain.holes.includes(cell));
      return [open.map(rowOf), open.map(columnOf)].some(
        (lines) => Math.min(...lines) + Math.max(...lines) !== SIZE - 1,
      );
    });
    expect(offCentre.map(({ name }) => t(name))).toEqual([]);
  });

  it('use every kind of order in the first cave', () => {
    const goals = LEVELS.filter((_, index) => caveOf(index + 1) === 0).flatMap(
      ({ goals }) => goals,
    );
    expect(new Set(goals.map(({ type }) => type))).toEqual(
      new Set(['gems', 'make', 'setOff', 'chain']),
    );
  });

  it('hold no obstacle before the level that teaches it', () => {
    const firstWith = (type) =>
      1 + layouts.findIndex((layout) => cellsWith(type, layout).length > 0);
    expect(Object.fromEntries(OBSTACLES.map((type) => [type, firstWith(type)]))).toEqual({
      frost: 11,
      rock: 21,
      chained: 22,
      idol: 31,
      moss: 41,
    });
  });

  it.each([
    [1, 'e4-e5'],
    [3, 'e4-e3'],
    [4, 'd3-c3'],
    [7, 'c4-d4'],
    [11, 'f6-f5'],
    [13, 'd5-e5'],
    [21, 'f6-f5'],
    [22, 'f4-e4'],
    [31, 'd2-c2'],
    [41, 'f5-f4'],
  ])('teach with a move that is there in every deal: level %i, %s', (level, move) => {
    for (const seed of seeds(5)) {
      const start = expedition.start(seed, String(level));
      expect(objectionTo(expedition, start, swap(move))).toBeNull();
      const cleared = previewSwap(start, parseMove(move));
      const isUnderIdol = cleared.cells.some((cell) => start.board[cell - SIZE]?.kind === 'idol');
      expect(gainOf(start.state.goals[0], cleared).amount > 0 || isUnderIdol).toBe(true);
    }
  });
});
