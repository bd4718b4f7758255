import { expect, it } from 'vitest';
import { MOST_DRAG, paceOf } from '../../../../src/modes/expedition/bot/pace';
import { clear, gems } from '../../../../src/modes/expedition/content/goals';
import { levelAt } from '../../../../src/modes/expedition/content/levels';

const OPEN_ROWS = '. . . . . . . .\n'.repeat(7);
const CORNERS = { ...levelAt(11), drawing: `${OPEN_ROWS}1 . . . . . . 1`, moves: 15 };

it('finds drag where the last pieces are hard to get at', () => {
  expect(paceOf(CORNERS, 20, '').drag).toBeGreaterThan(MOST_DRAG);
});

it('finds none while there is plenty else to do', () => {
  const goals = [gems('red', 999), clear('frost')];
  expect(paceOf({ ...CORNERS, goals }, 5, '')).toMatchObject({
    drag: 0,
    onFirstGoal: 1,
    winRate: 0,
  });
});

it.each([9, 13, 18])('finds little in level %i', (number) => {
  expect(paceOf(levelAt(number), 100, '').drag).toBeLessThanOrEqual(MOST_DRAG);
});
