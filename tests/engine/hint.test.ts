import { describe, expect, it } from 'vitest';
import { suggestMove } from '../../src/engine/hint';
import { USUAL_LAWS } from '../../src/engine/laws';
import { isLegalMove } from '../../src/engine/moves';
import { parseCell, printMove } from '../../src/engine/notation';
import { classic } from '../../src/modes/arcade/rules/classic';
import { practice } from '../../src/modes/arcade/rules/practice';
import { draw, gameOn, playOn, seeds } from './drawing';

function hintFor(picture: string, mode = practice) {
  const move = suggestMove(mode, gameOn(draw(picture)));
  return move && printMove(move);
}

describe('the hint', () => {
  it('prefers a move that makes a special', () => {
    expect(hintFor('R R . R / . . R / . / . / B B . B')).toBe('c8-c7');
  });

  it('prefers a move that sets one off', () => {
    expect(hintFor('R Rf . R / . / . / . / B B . B')).toBe('c8-d8');
  });

  it.each(['H', 'Z'])('saves %s while any other move is legal', (tile) => {
    expect(hintFor(`R R . R / . / . / . / . . . ${tile} ${tile}`)).toBe('c8-d8');
  });

  it('would rather not blow up a Hypercube either', () => {
    expect(hintFor('B B . B / . / . / . / R Rf . R / H')).toBe('c8-d8');
  });

  it('spends a Hypercube when nothing else is legal, on the larger clear', () => {
    expect(hintFor('H R')).toBe('a8-a7');
  });

  it('fuses a Hypercube with a Flame where the laws allow it', () => {
    const game = gameOn(draw('R R . R / . / . / . / . . . H Bf'));
    const fusing = { ...game, laws: { ...USUAL_LAWS, pairsFuse: true } };
    expect(printMove(suggestMove(practice, game))).toBe('c8-d8');
    expect(printMove(suggestMove(practice, fusing))).toBe('d4-e4');
  });

  it('finds a move that needs a Wildcard', () => {
    expect(hintFor('W R . R / B')).toBe('c8-d8');
  });

  it('offers nothing on a dead board, or behind a lock', () => {
    expect(hintFor('.')).toBeNull();
    expect(hintFor('R R . R', { ...practice, lockedCells: () => [parseCell('d8')] })).toBeNull();
  });

  it('is legal, and the same whatever the refills will be', () => {
    const others = classic.start('other refills').streams;
    for (const { game } of seeds(10).flatMap((seed) => playOn(classic, classic.start(seed), 20))) {
      const hint = suggestMove(classic, game);
      expect(hint ? isLegalMove(game.board, hint) : game.outcome === 'noMoves').toBe(true);
      expect(suggestMove(classic, { ...game, streams: others })).toEqual(hint);
    }
  });
});
