import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/coach/bot/autoplay';
import { CELLS } from '../../../src/engine/board';
import { parseCell } from '../../../src/engine/notation';
import { LEVEL_BOTS } from '../../../src/modes/expedition/bot';
import { checkLevel } from '../../../src/modes/expedition/rules/check';
import { printCode, readCode } from '../../../src/modes/expedition/rules/code';
import { drawingOf } from '../../../src/modes/expedition/rules/drawing';
import { GOAL_KINDS } from '../../../src/modes/expedition/rules/goal-kinds';
import { madeLevel as rules } from '../../../src/modes/expedition/rules/made';
import { cellsOf } from '../../../src/modes/expedition/rules/problems';
import { FIRST_GOAL, painted, paletteOf } from '../../../src/modes/expedition/ui/editor/brushes';
import { edit, fitName } from '../../../src/modes/expedition/ui/editor/edit';
import { describeLevelProblem } from '../../../src/modes/expedition/ui/level-problem-words';
import { parseRoute, printRoute } from '../../../src/platform/links/routes';
import { madeLevel, withWin } from './made-levels';

const BLANK = madeLevel({ drawing: drawingOf(CELLS.map(() => '.')), goals: [FIRST_GOAL] });

const paintOn = (start, brushes, cell = 'a8') =>
  brushes
    .split(' ')
    .reduce((level, brush) => ({ ...level, ...painted(level, brush, [parseCell(cell)]) }), start);

describe('a brush', () => {
  it.each([
    ['frost rock', 'K1'],
    ['G thickFrost chain', 'G2@'],
    ['chain R', 'R@'],
    ['chain Rf', 'Rf'],
    ['rock chain', '@'],
    ['frost moss hole', '_'],
    ['hole frost', '1'],
    ['G frost chain any', '.'],
  ])('keeps what can lie with it: %s gives %s', (brushes, sign) => {
    expect(paintOn(BLANK, brushes).drawing.split(' ')[0]).toBe(sign);
  });

  it('makes a new obstacle the goal, and takes the goal away with the last of it', () => {
    const both = paintOn(BLANK, 'frost rock');
    expect(both.goals).toEqual([{ type: 'frost' }, { type: 'rock' }]);
    expect(paintOn(both, 'moss', 'b8').goals).toEqual(both.goals);
    expect(paintOn(both, 'R').goals).toEqual([{ type: 'frost' }]);
    expect(paintOn(both, 'any').goals).toEqual([FIRST_GOAL]);
  });

  it('leaves alone a goal that the maker chose', () => {
    const goals = [{ type: 'chain', count: 3 }];
    const frosted = paintOn({ ...BLANK, goals }, 'frost');
    expect(frosted.goals).toEqual([...goals, { type: 'frost' }]);
    expect(paintOn({ ...frosted, goals }, 'frost', 'b8').goals).toEqual(goals);
  });
});

it('keeps the maker’s game only through a change that cannot alter it', () => {
  const code = printCode(withWin(madeLevel()).level);
  const keepsWin = (changes) => 'win' in readCode(edit(code, changes));
  expect([{ name: 'New' }, { cave: 3 }, { stars: [5, 6] }].map(keepsWin)).not.toContain(false);
  expect(
    [{ moves: 9 }, { colours: 'ROYGBP' }, { laws: { pairsFuse: true } }].map(keepsWin),
  ).not.toContain(true);
});

it('cuts a name at 40 characters, or sooner if they are families of emoji', () => {
  expect(fitName('é'.repeat(50))).toBe('é'.repeat(40));
  expect(fitName('👩‍👩‍👧‍👦'.repeat(40))).toBe('👩‍👩‍👧‍👦'.repeat(17));
});

/** These are about the level as a whole, so they have no cells to mark. */
const OF_THE_WHOLE =
  /^(repeatedGoal|tooFewColours|goalColourMissing|noRoomForSpecial|nothingToClear|noPlayableStart)$/;

it('either refuses a level painted at random, or sends it whole and plays it to an end', () => {
  const stroke = fc.record({
    brush: fc.noBias(fc.nat(999)),
    from: fc.noBias(fc.nat(63)),
    step: fc.constantFrom(1, 7, 8, 9),
    length: fc.integer({ min: 1, max: 8 }),
  });
  const levels = fc.record({
    name: fc.string({ unit: 'grapheme', maxLength: 50 }).map(fitName),
    colours: fc.constantFrom('RGB', 'RYGB', 'RYGB', 'ROYGB', 'ROGCBP', 'ROYGCBP'),
    goals: fc.array(fc.constantFrom(...GOAL_KINDS.slice(0, 16)), { minLength: 1, maxLength: 2 }),
    moves: fc.integer({ min: 3, max: 14 }),
    laws: fc.constantFrom({ pairsFuse: false }, { pairsFuse: true }),
    cave: fc.nat(4),
  });
  const count = { refused: 0, marked: 0, played: 0 };

  function check(figures, strokes) {
    let level = { ...BLANK, ...figures };
    for (const { brush, from, step, length } of strokes) {
      // Most strokes are of holes and obstacles, and a line of gems would only match.
      const [ground, ...tiles] = paletteOf(level);
      const brushes = brush % 4 ? ground : tiles.flat();
      const line = Array.from(
        { length: brush % 4 ? length : 1 },
        (_, at) => (from + at * step) % 64,
      );
      level = { ...level, ...painted(level, brushes[(brush >> 2) % brushes.length].id, line) };
    }
    const link = printRoute({ type: 'mode', mode: 'level', setup: printCode(level) });
    const { setup } = parseRoute(link);
    expect(link).toMatch(/^#\/level\?code=[A-Za-z0-9-]+$/);
    expect(readCode(setup)).toEqual(level);

    const problems = checkLevel(level);
    for (const problem of problems) {
      expect(cellsOf(problem).length > 0).toBe(!OF_THE_WHOLE.test(problem.type));
      expect(describeLevelProblem(problem)).toMatch(/\.$/);
      if (cellsOf(problem).length > 0) count.marked++;
    }
    if (problems.length > 0) {
      count.refused++;
      return void expect(() => rules.start('', setup)).toThrow('unplayableLevel');
    }
    for (const bot of Object.values(LEVEL_BOTS)) {
      const end = autoplay(rules, rules.start(figures.name, setup), bot, Infinity);
      expect(['victory', 'defeat']).toContain(end.outcome);
    }
    count.played++;
  }

  const strokes = fc.array(stroke, { maxLength: 24, size: 'max' });
  const numRuns = Number(process.env.RUNS ?? 200);
  fc.assert(fc.property(levels, strokes, check), { seed: 1, numRuns });
  for (const seen of Object.values(count)) expect(seen).toBeGreaterThan(numRuns / 5);
});
