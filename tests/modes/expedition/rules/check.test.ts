import { describe, expect, it } from 'vitest';
import { chain, clear, gems, make, setOff } from '../../../../src/modes/expedition/content/goals';
import { checkLevels } from '../../../../src/modes/expedition/rules/check';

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
  moves: 12,
  stars: [1000, 2000],
  drawing: drawn(picture),
  ...changes,
});

const problemsOn = (picture, changes = {}) =>
  checkLevels([levelOn(picture, changes)]).map((line) => line.replace('Level 1, Cellar: ', ''));

describe('the check of levels', () => {
  it('passes a sound one', () => {
    expect(problemsOn(ROOM)).toEqual([]);
  });

  it.each([
    [{ name: ' ' }, 'no name'],
    [{ idea: '' }, 'Its idea must have 1 to 72 characters'],
    [{ idea: 'x'.repeat(73) }, 'Its idea must have 1 to 72 characters'],
    [{ moves: 11 }, '12 to 30 moves, not 11'],
    [{ moves: 31 }, '12 to 30 moves, not 31'],
    [{ moves: 12.5 }, '12 to 30 moves, not 12.5'],
    [{ stars: [2000, 2000] }, 'Its stars'],
    [{ stars: [0, 2000] }, 'Its stars'],
    [{ colours: 'RYG' }, '4 colours or more'],
    [{ colours: 'RYGG' }, 'not a list of colours'],
    [{ drawing: '. . .' }, 'A drawing has 8 rows'],
    [{ goals: [] }, 'one goal or two'],
    [{ goals: [gems('red', 1), gems('blue', 1), chain(2)] }, 'one goal or two'],
    [{ goals: [gems('red', 1), gems('red', 2)] }, 'the same goal twice'],
    [{ goals: [gems('red', 0)] }, 'a whole number from 1'],
    [{ goals: [chain(1)] }, 'Any move is a chain of 1'],
    [{ goals: [gems('purple', 5)] }, 'It orders purple, which is not in play'],
  ])('refuses %j', (changes, cause) => {
    expect(problemsOn(ROOM, changes)).toEqual([expect.stringContaining(cause)]);
  });

  it.each([
    ['Q . . .', '"Q", which is not a cell'],
    ['R R Rf .', 'It starts with a run, on a8, b8 and c8'],
    ['R W R .', 'It starts with a run, on a8, b8 and c8'],
    ['. P . .', 'The colour on b8 is not in play'],
    ['. . . . I', 'An idol starts at the foot of its column, on e8'],
  ])('refuses a top row of %s', (row, cause) => {
    expect(problemsOn(`${row} / ${ROOM}`)).toEqual([expect.stringContaining(cause)]);
  });

  it('refuses a shape on which no move can be dealt', () => {
    expect(problemsOn('. . / . .')).toEqual([expect.stringContaining('No deal')]);
  });

  it.each([
    ['frost', 'frost'],
    ['rock', 'rock'],
    ['chained', 'chained gem'],
    ['idol', 'idol'],
    ['moss', 'moss'],
  ])('refuses the goal %s with nothing to clear', (type, name) => {
    expect(problemsOn(ROOM, { goals: [clear(type)] })).toEqual([`It has no ${name} to clear.`]);
  });

  it.each([
    ['frost', '1 . / . .', 'frost on a3'],
    ['chained', '. @', 'chained gem on b3'],
    ['rock', '. K', 'rock on b3'],
    ['moss', '. M .', 'moss on b3'],
    ['idol', '_ _ _ _ _ I / _ _ _ _ _ .', 'idol on f3'],
  ])('refuses %s in a pocket where no run can lie, whatever the goal', (_, pocket, stuck) => {
    expect(problemsOn(`${ROOM} / _ / ${pocket}`)).toEqual([`No match can reach the ${stuck}.`]);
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
    [make('star', 1), ROOM, 'Star Gem'],
    [make('flame', 1), '. . . / . . . / . . .', 'Flame Gem'],
    [make('hypercube', 1), '. . . . . . / . . . . . .', 'Hypercube'],
    [make('special', 1), '. . . / . . .', 'special'],
    [setOff('star', 2), `Rs / _ / ${ROOM}`, 'Star Gem'],
  ])('refuses %j on a shape with no room for it', (goal, picture, name) => {
    expect(problemsOn(picture, { goals: [goal] })).toEqual([
      `Its shape has no room to make a ${name}.`,
    ]);
  });

  it('passes an order for specials that there is room for, or that are drawn', () => {
    expect(problemsOn(ROOM, { goals: [make('flame', 1), make('hypercube', 1)] })).toEqual([]);
    expect(problemsOn(`. / ${ROOM}`, { goals: [make('star', 1)] })).toEqual([]);
    expect(problemsOn(`Rs / _ / ${ROOM}`, { goals: [setOff('star', 1)] })).toEqual([]);
  });

  it('names a level that repeats the name or the drawing of another', () => {
    const first = levelOn(ROOM);
    const spaced = first.drawing.replaceAll(' ', '  ');
    expect(
      checkLevels([first, levelOn(`. / ${ROOM}`), { ...first, name: 'Attic', drawing: spaced }]),
    ).toEqual([
      'Level 2, Cellar: It has the name of level 1.',
      'Level 3, Attic: It has the drawing of level 1.',
    ]);
  });
});
