import { describe, expect, it } from 'vitest';
import { chain, clear, gems, make, setOff } from '../../../../src/modes/expedition/content/goals';
import { checkLevels } from '../../../../src/modes/expedition/rules/check';
import { describeLevelProblem } from '../../../../src/modes/expedition/ui/level-problem-words';

/** The picture goes in the top left corner, and all the rest is holes. */
function drawn(picture) {
  const rows = picture.split('/').map((row) => row.trim().split(' '));
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return eight.map((row) => eight.map((column) => rows[row]?.[column] ?? '_').join(' ')).join('\n');
}

const ROOM = '. . . . / . . . . / . . . . / . . . .';

const levelOn = (picture, changes = {}) => ({
  name: 'Cellar',
  idea: 'A small room.',
  colours: 'RYGB',
  goals: [gems('red', 10)],
  laws: { pairsFuse: false },
  moves: 12,
  stars: [1000, 2000],
  drawing: drawn(picture),
  ...changes,
});

const problemsOn = (picture, changes = {}) =>
  checkLevels([levelOn(picture, changes)])[0].map(describeLevelProblem);

describe('the check of levels', () => {
  it('passes a sound one', () => {
    expect(problemsOn(ROOM)).toEqual([]);
  });

  it.each([
    [{ name: ' ' }, 'Give the level a name'],
    [{ idea: '' }, 'Describe the level in at most 72 characters'],
    [{ idea: 'x'.repeat(73) }, 'Describe the level in at most 72 characters'],
    [{ moves: 11 }, '12 to 30 moves, not 11'],
    [{ moves: 31 }, '12 to 30 moves, not 31'],
    [{ moves: 12.5 }, '12 to 30 moves, not 12.5'],
    [{ stars: [2000, 2000] }, 'The scores for two and three stars'],
    [{ stars: [0, 2000] }, 'The scores for two and three stars'],
    [{ colours: 'RYG' }, 'at least 4 colours'],
    [{ colours: 'RYGG' }, 'not a list of colours'],
    [{ drawing: '. . .' }, 'The board has 1 row, but needs 8'],
    [{ drawing: drawn(ROOM).replace('. ', '') }, 'Row 1 from the top has 7 cells, but needs 8'],
    [{ goals: [] }, 'one or two goals'],
    [{ goals: [gems('red', 1), gems('blue', 1), chain(2)] }, 'one or two goals'],
    [{ goals: [gems('red', 1), gems('red', 2)] }, 'Two goals ask for the same thing'],
    [{ goals: [gems('red', 0)] }, 'a whole number, 1 or more'],
    [{ goals: [chain(1)] }, 'Every move is a combo of 1'],
    [{ goals: [gems('purple', 5)] }, 'a colour that the level does not have: purple'],
  ])('refuses %j', (changes, cause) => {
    expect(problemsOn(ROOM, changes)).toEqual([expect.stringContaining(cause)]);
  });

  it.each([
    ['Q . . .', 'a8 holds "Q", which is not a gem'],
    ['. K@ . .', 'Take the chain off b8'],
    ['R R Rf .', 'The gems on a8, b8, and c8 already match'],
    ['R W R .', 'The gems on a8, b8, and c8 already match'],
    ['. P . .', 'The gem on b8 is not in the level’s colours'],
    ['. . . . I', 'The idol on e8 is already at the bottom'],
  ])('refuses a top row of %s', (row, cause) => {
    expect(problemsOn(`${row} / ${ROOM}`)).toEqual([expect.stringContaining(cause)]);
  });

  it('refuses a shape on which no move can be dealt', () => {
    expect(problemsOn('. . / . .')).toEqual([expect.stringContaining('cannot be filled')]);
  });

  it.each([
    ['frost', 'is no frost to melt'],
    ['rock', 'are no rocks to break'],
    ['chained', 'are no chained gems to free'],
    ['idol', 'are no idols to bring down'],
    ['moss', 'is no moss to cut'],
  ])('refuses the goal %s with nothing to clear', (type, lack) => {
    expect(problemsOn(ROOM, { goals: [clear(type)] })).toEqual([
      `There ${lack}. Add some, or change the goal.`,
    ]);
  });

  it.each([
    ['frost', '1 . / . .', 'reach the frost on a3'],
    ['chained', '. @', 'reach the chained gem on b3'],
    ['rock', '. K', 'reach the rock on b3'],
    ['moss', '. M .', 'reach the moss on b3'],
    ['idol', '_ _ _ _ _ I / _ _ _ _ _ .', 'bring down the idol on f3'],
  ])('refuses %s in a pocket where no run can lie, whatever the goal', (_, pocket, stuck) => {
    expect(problemsOn(`${ROOM} / _ / ${pocket}`)).toEqual([`No match can ${stuck}.`]);
  });

  it('lets moss be cut back layer by layer', () => {
    expect(
      problemsOn(`${ROOM} / M M M / M M M / M1 M2 M`, { goals: [clear('moss'), clear('frost')] }),
    ).toEqual([]);
  });

  it('knows that rock falls off a ledge, and moss does not', () => {
    expect(problemsOn(`K / _ / ${ROOM}`, { goals: [clear('rock')] })).toEqual([]);
    expect(problemsOn(`M / _ / ${ROOM}`, { goals: [clear('moss')] })).toHaveLength(1);
  });

  it('knows that breaking a rock in a niche takes only one layer of frost', () => {
    const goals = [clear('frost')];
    expect(problemsOn(`${ROOM} / . . . _ / _ _ _ _ / _ K1 / . . .`, { goals })).toEqual([]);
    expect(problemsOn(`${ROOM} / . . . _ / _ _ _ _ / _ K2 / . . .`, { goals })).toHaveLength(1);
  });

  it.each([
    [make('star', 1), ROOM, 'for five in a line, which a Star Gem needs'],
    [make('flame', 1), '. . . / . . . / . . .', 'for four in a line, which a Flame Gem needs'],
    [make('hypercube', 1), '. . . . . . / . . . . . .', 'for an L or a T, which a Hypercube needs'],
    [make('special', 1), '. . . / . . .', 'to make a special gem'],
    [setOff('star', 2), `Rs / _ / ${ROOM}`, 'for five in a line, which a Star Gem needs'],
  ])('refuses %j on a shape with no room for it', (goal, picture, need) => {
    expect(problemsOn(picture, { goals: [goal] })).toEqual([`The board has no room ${need}.`]);
  });

  it('passes an order for specials that there is room for, or that are drawn', () => {
    expect(problemsOn(ROOM, { goals: [make('flame', 1), make('hypercube', 1)] })).toEqual([]);
    expect(problemsOn(`. / ${ROOM}`, { goals: [make('star', 1)] })).toEqual([]);
    expect(problemsOn(`Rs / _ / ${ROOM}`, { goals: [setOff('star', 1)] })).toEqual([]);
  });

  it('names a level that repeats the name or the drawing of another', () => {
    const first = levelOn(ROOM);
    const spaced = first.drawing.replaceAll(' ', '  ');
    const problems = checkLevels([
      first,
      levelOn(`. / ${ROOM}`),
      { ...first, name: 'Attic', drawing: spaced },
    ]);
    expect(problems).toEqual([
      [],
      [{ type: 'repeatedName', level: 1 }],
      [{ type: 'repeatedDrawing', level: 1 }],
    ]);
    expect(problems.flat().map(describeLevelProblem)).toEqual([
      'Level 1 already has this name.',
      'Level 1 already has this board.',
    ]);
  });
});
