import { describe, expect, it } from 'vitest';
import type { Board } from '../../src/engine/board';
import { newGame, reshuffle } from '../../src/engine/deal';
import { hasLegalMove } from '../../src/engine/moves';
import { printBoard, printTile } from '../../src/engine/notation';
import { hasRun } from '../../src/engine/runs';
import { COLOUR_IDS } from '../../src/engine/tile';
import { tileName } from '../../src/platform/words/tiles';
import { draw, gameOn, seeds } from './drawing';

const dealt = (seed: string) => newGame('classic', seed, null).board;

describe('a new board', () => {
  it('has 64 plain gems of seven colours, no run and a legal move', () => {
    const boards = seeds(3000).map(dealt);
    expect(
      boards.filter((board) => board.length !== 64 || hasRun(board) || !hasLegalMove(board)),
    ).toEqual([]);
    expect(new Set(boards.flat().map(printTile))).toEqual(new Set('ROYGCBP'));
  });

  it('is the same for one seed, and differs for near ones', () => {
    expect(dealt('a')).toEqual(dealt('a'));
    expect(new Set(seeds(500).map((seed) => printBoard(dealt(seed)))).size).toBe(500);
  });

  it('is the same however an accent in the seed is encoded', () => {
    expect(dealt('caf\u00e9')).toEqual(dealt('cafe\u0301'));
  });

  it('differs between modes, so the Daily cannot be rehearsed', () => {
    expect(newGame('daily', '2026-12-25', null).board).not.toEqual(dealt('2026-12-25'));
  });
});

it('names a gem by its colour, never its shape', () => {
  expect(COLOUR_IDS.join(' ')).toBe('red orange yellow green cyan blue purple');
  const names = draw('Y Ys H')
    .slice(0, 3)
    .map((tile) => tileName(tile!));
  expect(names).toEqual(['yellow', 'yellow Star Gem', 'Hypercube']);
});

describe('a reshuffle', () => {
  const byId = (board: Board) => board.toSorted((a, b) => a!.id - b!.id);

  it('keeps every tile, costs nothing, and leaves a move and no run', () => {
    for (const seed of seeds(100)) {
      const before = gameOn(draw('Rf . Bs . Rx'), seed);
      const { game, events } = reshuffle(before, []);
      expect(byId(game.board)).toEqual(byId(before.board));
      expect([hasRun(game.board), hasLegalMove(game.board)]).toEqual([false, true]);
      expect(game).toMatchObject({
        score: 0,
        moves: 0,
        streams: { columns: before.streams.columns },
      });
      expect(events).toEqual([{ type: 'shuffled' }]);
    }
  });

  it('leaves a move outside the locked cells', () => {
    const locked = Array.from({ length: 40 }, (_, cell) => cell);
    for (const seed of seeds(100)) {
      expect(hasLegalMove(reshuffle(gameOn(draw('.'), seed), locked).game.board, locked)).toBe(
        true,
      );
    }
  });
});
