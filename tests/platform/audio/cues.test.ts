import { describe, expect, it } from 'vitest';
import { BOARD_EFFECTS as BOARD, matchEffect } from '../../../src/platform/audio/board-effects';
import { notesFor } from '../../../src/platform/audio/cues';
import { draw, firstStep, laterStep } from '../../engine/drawing';
import { listenWith } from './heard';

const timesHeard = listenWith();
const rewarded = (tile: string) => ({ type: 'rewarded', tile: draw(tile)[0] });

describe('on the board', () => {
  it.each([
    ['select', { type: 'selected' }],
    ['swap', { type: 'swapped' }],
    ['badSwap', { type: 'bounced' }],
    ['drop', { type: 'refilled', cells: [0] }],
    ['levelUp', { type: 'levelled' }],
    ['shuffle', { type: 'shuffled' }],
    ['gameOver', { type: 'ended', outcome: 'noMoves' }],
    ['flameMade', laterStep(draw('R R R R'))],
    ['starMade', laterStep(draw('R R R R R'))],
    ['hypercubeMade', laterStep(draw('R R R / R / R'))],
    ['flame', laterStep(draw('R Rf R'))],
    ['star', laterStep(draw('R Rs R'))],
    ['hypercube', firstStep(draw('H R'), 'a8-b8')],
    ['rainbow', firstStep(draw('Z R'), 'a8-b8')],
    ['multiplierCleared', laterStep(draw('R Rx R'))],
    ['multiplierEarned', rewarded('Rx')],
    ['wildcardEarned', rewarded('W')],
    ['rainbowEarned', rewarded('Z')],
  ] as const)('plays %s for its event', (name, event) => {
    expect(timesHeard(BOARD[name], event)).toBe(1);
  });

  it("plays the match of the step's chain", () => {
    expect(notesFor([laterStep(draw('R R R'), 4)])).toEqual(matchEffect(4, 3));
  });

  it('plays only the first blasts of a kind', () => {
    expect(timesHeard(BOARD.flame, laterStep(draw('Rf Rf Rf Rf Rf Rf')))).toBe(2);
  });
});
