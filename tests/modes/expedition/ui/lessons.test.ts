import { expect, it } from 'vitest';
import { printCell, printMove } from '../../../../src/engine/notation';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { teachingFor } from '../../../../src/modes/expedition/ui/level/lessons';
import { gameWith } from './level-with';

const IDS = ['order', 'frost', 'fusing', 'rock', 'chained', 'idol', 'moss'];
const teaching = (game, ...learnt) =>
  teachingFor(expedition, game, { seen: learnt.map((id) => `level:${id}`) });

it('teaches what is on the board and has not been learnt, one thing after another', () => {
  const game = gameWith({ a2: 'K', a1: 'R1' });
  expect(teaching(game).lesson.id).toBe('order');
  expect(teaching(game, 'order').lesson.id).toBe('frost');
  expect(teaching(game, 'order', 'frost').lesson.id).toBe('rock');
  expect(teaching(game, 'order', 'frost', 'rock')).toBeNull();
});

it('begins with the obstacle of the first goal, where there are several to learn', () => {
  const game = gameWith({ a2: 'K', a1: 'R1' }, { goals: [{ type: 'rock' }, { type: 'frost' }] });
  expect(teaching(game).lesson.id).toBe('rock');
  expect(teaching(game, 'rock').lesson.id).toBe('frost');
});

it('points at the move that shows it, from the gem that makes the match', () => {
  const { move, cells } = teaching(gameWith({ h5: 'K' }), 'order').demonstration;
  expect([printMove(move), cells.map(printCell)]).toEqual(['g6-h6', ['h5']]);
});

it('puts off a thing that no move shows for one that a move does', () => {
  const game = gameWith({ e5: 'K1', a2: 'K' });
  expect(teaching(game, 'order').lesson.id).toBe('rock');
  expect(teaching(game, 'order', 'rock')).toMatchObject({
    lesson: { id: 'frost' },
    demonstration: null,
  });
});

it('shows an idol sinking, and not being swapped aside', () => {
  const game = expedition.start('a', '31');
  const { move } = teaching(game).demonstration;
  expect([move.from, move.to].map((cell) => game.board[cell].kind)).not.toContain('idol');
});

it('teaches frost in level 12 to a player who skipped level 11', () => {
  expect(teaching(expedition.start('a', '12'), 'order').lesson.id).toBe('frost');
});

it('has a first move to point at in the level that brings each thing', () => {
  for (const [index, level] of [1, 11, 13, 21, 22, 31, 41].entries()) {
    for (const seed of ['a', 'b', 'c']) {
      const { lesson, demonstration } = teaching(
        expedition.start(seed, String(level)),
        ...IDS.slice(0, index),
      );
      expect([lesson.id, demonstration !== null]).toEqual([IDS[index], true]);
    }
  }
});

it('marks a cell once when it serves both goals', () => {
  const cells = teaching(expedition.start('a', '8')).demonstration.cells;
  expect(cells).toEqual([...new Set(cells)]);
});
