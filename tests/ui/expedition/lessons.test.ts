import { expect, it } from 'vitest';
import { LEVELS } from '../../../src/content/expedition/levels';
import { expedition } from '../../../src/modes/expedition';
import { printCell, printMove } from '../../../src/rules/notation';
import { demonstrate, lessonsOf } from '../../../src/ui/expedition/level/lessons';
import { gameWith, levelWith } from './level-with';

it('teaches a thing in the level that first has it, and not again', () => {
  const levels = [{}, { a2: 'K' }, { a2: 'K' }, { a2: 'K', a1: 'R1' }].map((cells) =>
    levelWith(cells),
  );
  const taught = levels.map((_, index) => lessonsOf(levels, index + 1).map(({ id }) => id));
  expect(taught).toEqual([['order'], ['rock'], [], ['frost']]);
});

it('points at the move that shows it, from the gem that makes the match', () => {
  const levels = [levelWith({}), levelWith({ h5: 'K' })];
  const game = gameWith({ h5: 'K' });
  const { move, cells } = demonstrate(lessonsOf(levels, 2)[0], expedition, game);
  expect([printMove(move), cells.map(printCell)]).toEqual(['g6-h6', ['h5']]);
});

it('has a first move to point at in each lesson of the Expedition', () => {
  const shown = LEVELS.flatMap((_, index) =>
    lessonsOf(LEVELS, index + 1).flatMap((lesson) => {
      const games = ['a', 'b', 'c'].map((seed) => expedition.start(seed, String(index + 1)));
      return games.every((game) => demonstrate(lesson, expedition, game)) ? lesson.id : [];
    }),
  );
  expect(shown).toEqual(['order', 'frost', 'fusing', 'rock', 'chained', 'idol', 'moss']);
});
