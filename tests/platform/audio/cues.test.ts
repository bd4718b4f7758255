import { describe, expect, it } from 'vitest';
import { LEVEL_EFFECTS as LEVEL } from '../../../src/modes/expedition/audio/effects';
import { BOARD_EFFECTS as BOARD, matchEffect } from '../../../src/platform/audio/board-effects';
import { notesFor } from '../../../src/platform/audio/cues';
import { draw, firstStep, laterStep } from '../../engine/drawing';
import { attempt } from '../../modes/expedition/rules/cave';
import { timesHeard } from './heard';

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

describe('in a level', () => {
  const heardIn = (events) =>
    Object.keys(LEVEL).filter((name) => timesHeard(LEVEL[name], ...events));

  it.each([
    ['nothing more for a plain match', 'R R . R', []],
    ['frost cracking, once for two cells', 'R1 R2 . R', ['frostCracked']],
    ['a rock breaking', 'K / R R . R', ['rockBroken']],
    ['a chain snapping', 'R@ R . R', ['chainSnapped']],
    ['moss being cut', 'M / R R . R', ['mossCut']],
    ['moss growing', 'R R . R . . . M', ['mossGrew']],
    ['an idol leaving', 'I / R R . R', ['idolLeft']],
    ['the three rarest of four', 'K M / R1 R@ . R', ['rockBroken', 'chainSnapped', 'mossCut']],
  ])('plays %s', (_, picture, names) => {
    expect(heardIn(attempt(picture).play('d1-c1').events)).toEqual(names);
  });

  it('marks the goal, the spare moves and the win', () => {
    const goals = [{ type: 'gems', colour: 0, count: 3 }];
    const { events } = attempt('R R . R', { goals, moves: 2 }).play('d1-c1');
    expect(heardIn(events)).toEqual(['goalMet', 'sparesLit', 'won']);
  });

  it('marks a loss', () => {
    expect(heardIn(attempt('R R . R', { moves: 1 }).play('d1-c1').events)).toEqual(['lost']);
  });
});
