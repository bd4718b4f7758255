import { describe, expect, it } from 'vitest';
import {
  BATTLE_EFFECTS as BATTLE,
  comboStepEffect,
  HIT_EFFECTS,
} from '../../src/audio/battle-effects';
import { BOARD_EFFECTS as BOARD, matchEffect } from '../../src/audio/board-effects';
import { notesFor } from '../../src/audio/cues';
import type { SoundEffect } from '../../src/audio/note';
import type { GameEvent } from '../../src/rules/events';
import { draw, firstStep, laterStep } from '../rules/drawing';

/** How many times the events play an effect, at whatever moment. */
function timesHeard(effect: SoundEffect, ...events: object[]) {
  const untimed = (notes: SoundEffect) => JSON.stringify(notes.map((note) => ({ ...note, at: 0 })));
  return untimed(notesFor(events as GameEvent[])).split(untimed(effect).slice(1, -1)).length - 1;
}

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

describe('in a Battle', () => {
  const [hero, enemy] = [{ id: 0 }, { id: 1 }];
  const hit = (target: object, blocked: number) => ({
    type: 'hit',
    target,
    damageType: 'ice',
    amount: 5,
    blocked,
  });

  it.each([
    ['opening a combo', BATTLE.comboOpened, { type: 'comboStarted', owner: hero }],
    ['advancing one', comboStepEffect(2), { type: 'comboProgressed', owner: hero, step: 2 }],
    ['finishing one', BATTLE.comboFinished, { type: 'comboCompleted', owner: hero }],
    ['losing one', BATTLE.comboLost, { type: 'comboFailed', owner: hero, reason: 'expired' }],
    ["an enemy's combo", BATTLE.threatLands, { type: 'comboCompleted', owner: enemy }],
    ['a hit on an enemy', HIT_EFFECTS.ice, hit(enemy, 0)],
    ['a hit on the hero', BATTLE.hurt, hit(hero, 0)],
    ['victory', BATTLE.victory, { type: 'ended', outcome: 'victory' }],
    ['defeat', BATTLE.defeat, { type: 'ended', outcome: 'defeat' }],
  ])('has a sound for %s', (_, effect, event) => {
    expect(timesHeard(effect, event)).toBe(1);
  });

  it('does not hurt when the whole hit is blocked', () => {
    expect([BATTLE.blocked, BATTLE.hurt].map((each) => timesHeard(each, hit(hero, 5)))).toEqual([
      1, 0,
    ]);
  });

  it('plays a hit on three enemies once', () => {
    expect(timesHeard(HIT_EFFECTS.ice, hit(enemy, 0), hit({ id: 2 }, 0), hit({ id: 3 }, 0))).toBe(
      1,
    );
  });

  it('sounds the loss of a combo to a reset', () => {
    expect(
      timesHeard(BATTLE.comboLost, { type: 'comboFailed', owner: hero, reason: 'reset' }),
    ).toBe(1);
  });

  it('does not play two fanfares at once', () => {
    expect(timesHeard(BATTLE.fightWon, { type: 'fightWon' })).toBe(1);
    expect(timesHeard(BATTLE.fightWon, { type: 'fightWon' }, { type: 'runEnded' })).toBe(0);
  });
});
