import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { parseCell, printTile } from '../../../../src/engine/notation';
import { hasRun } from '../../../../src/engine/runs';
import { BLAST, convertTo, damage, plant } from '../../../../src/modes/battle/content/effects';
import { when } from '../../../../src/modes/battle/content/effects';
import { aimsOf } from '../../../../src/modes/battle/rules/aim';
import { draw, named } from '../../../engine/drawing';
import { ability, arena, BOARD, foe, hitsOf, type Arena } from './arena';

const holding = (effect, aim?) => arena({ abilities: [ability('spell', [effect], { aim })] });
const firstClear = (events) => named(eventsOfType(events, 'cleared')[0].cells);
const specialsOn = ({ game }: Arena) =>
  game.board
    .filter((tile) => tile?.kind !== 'plain')
    .map((tile) => `${printTile(tile)} ${tile?.id}`);

describe('an aimed ability', () => {
  it.each([
    ['cell', 'd4', 'd4'],
    ['square', 'd4', 'c5 d5 e5 c4 d4 e4 c3 d3 e3'],
    ['square', 'h1', 'g2 h2 g1 h1'],
    ['row', 'd4', 'a4 b4 c4 d4 e4 f4 g4 h4'],
    ['column', 'd4', 'd8 d7 d6 d5 d4 d3 d2 d1'],
    ['colour', 'a5', 'f7 h6 a5 c5'],
  ])('blasts the %s at %s', (aim, cell, cells) => {
    expect(firstClear(holding(BLAST, aim).aim('spell', cell))).toBe(cells);
  });

  it('collects what it blasts', () => {
    const events = holding(BLAST, 'row').aim('spell', 'h8');
    expect(hitsOf(events)[0]).toBe(3);
    expect(
      eventsOfType(events, 'manaGained')
        .slice(0, 3)
        .map(({ amount }) => amount),
    ).toEqual([2, 1, 2]);
  });

  it('sets off a special that it blasts', () => {
    const fight = holding(BLAST, 'cell');
    fight.lay(draw('Rf'));
    expect(firstClear(fight.aim('spell', 'a8'))).toBe('a8 b8 a7 b7');
  });

  it('clears the run that it lines up, with no swap, and the turn goes on', () => {
    const fight = arena({ enemies: [foe('a', [[damage(2)]])] });
    expect(firstClear(fight.aim('dye', 'f7'))).toBe('a5 b5 c5');
    expect(hasRun(fight.game.board)).toBe(false);
    expect(fight.hero.mana.ember).toBeGreaterThanOrEqual(3);
    expect([fight.game.moves, fight.hero.health]).toEqual([0, 50]);
    expect(fight.room).toMatchObject({ turn: 1, fight: { state: 'heroTurn' } });
  });

  it('plants a special on the gem, keeping its colour and id', () => {
    const fight = holding(plant('star'), 'cell');
    fight.aim('spell', 'b5');
    expect(specialsOn(fight)).toEqual([`Rs ${parseCell('b5')}`]);
  });

  it('leaves a special that it recolours special', () => {
    const fight = holding(convertTo('blue'), 'cell');
    fight.lay(draw('Rf'));
    fight.aim('spell', 'a8');
    expect(specialsOn(fight)).toEqual(['Bf 0']);
  });

  it.each([
    ['cell', BLAST, 64],
    ['square', BLAST, 64],
    ['row', BLAST, 8],
    ['column', BLAST, 8],
    ['colour', BLAST, 7],
    ['colour', convertTo('red'), 6],
  ])('at a %s lists each different aim once', (aim, effect, count) => {
    expect(aimsOf(BOARD, ability('spell', [effect], { aim }))).toHaveLength(count);
  });

  it('can be aimed at a line whatever tile the line starts with', () => {
    expect(aimsOf(draw('H'), ability('spell', [plant('flame')], { aim: 'row' }))).toHaveLength(8);
  });
});

describe('with no aim', () => {
  it('a blast takes the bottom row', () => {
    expect(firstClear(holding(BLAST).cast('spell'))).toBe('a1 b1 c1 d1 e1 f1 g1 h1');
  });

  it('specials are planted on plain gems near the middle, keeping colour and id', () => {
    const fight = holding(plant('flame', 2));
    fight.cast('spell');
    expect(specialsOn(fight)).toEqual(['Bf 27', 'Of 28']);
  });

  it("a relic's blast joins that of the cast", () => {
    const fight = arena({
      abilities: [ability('spell', [BLAST], { aim: 'cell' })],
      charm: [when('cast', BLAST)],
    });
    expect(firstClear(fight.aim('spell', 'h8'))).toBe('h8 a1 b1 c1 d1 e1 f1 g1 h1');
  });

  it('dulling makes every coloured special plain, and leaves the colourless', () => {
    const fight = holding({ type: 'dull' });
    fight.lay(draw('Rf Bs H Rx'));
    fight.cast('spell');
    expect(specialsOn(fight)).toEqual(['H 2']);
  });
});
