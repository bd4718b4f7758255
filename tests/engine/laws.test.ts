import { describe, expect, it } from 'vitest';
import { cellsAround, cellsOfColour, type Board } from '../../src/engine/board';
import { eventsOfType } from '../../src/engine/events';
import { USUAL_LAWS, type Laws } from '../../src/engine/laws';
import { parseCell, parseMove, printMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { rewardFor } from '../../src/engine/rewards';
import { COLOUR_IDS } from '../../src/engine/tile';
import { isStuck, movesOn, objectionTo, previewSwap } from '../../src/engine/turn';
import { practice } from '../../src/modes/arcade/rules/practice';
import { zen } from '../../src/modes/arcade/rules/zen';
import { cellsHolding, draw, gameOn, madeBy, named, playOn, seeds, swap } from './drawing';

const under = (laws: Partial<Laws>, board: Board) => ({
  ...gameOn(board),
  laws: { ...USUAL_LAWS, ...laws },
});
const firstStep = (laws: Partial<Laws>, board: Board, move: string) =>
  previewSwap(under(laws, board), parseMove(move));

it('plays just the same with the usual laws as with none', () => {
  for (const seed of seeds(5)) {
    const start = zen.start(seed);
    const eventsFrom = (game) => playOn(zen, game, 40).map(({ events }) => events);
    expect(start.laws).toBeUndefined();
    expect(eventsFrom({ ...start, laws: USUAL_LAWS })).toEqual(eventsFrom(start));
  }
});

it('brings in no gem of a colour that has stopped falling, not even as a Multiplier', () => {
  const start = { ...zen.start('five'), laws: { ...USUAL_LAWS, colours: [0, 1, 2, 4, 5] } };
  const newcomers = playOn(zen, start, 60)
    .flatMap(({ game }) => game.board)
    .filter((tile) => tile.id >= 64);
  const coloursOf = (kind: string) =>
    new Set(newcomers.filter((tile) => tile.kind === kind).map(({ colour }) => colour));
  expect(coloursOf('plain')).toEqual(new Set([0, 1, 2, 4, 5]));
  expect(coloursOf('multiplier').size).toBeGreaterThan(2);
  expect([...coloursOf('multiplier')].filter((colour) => colour === 3 || colour === 6)).toEqual([]);
});

it.each([
  [1, 9],
  [2, 25],
])('lets a Flame with a reach of %i clear %i cells', (flameReach, count) => {
  expect(firstStep({ flameReach }, draw('R Rf . R', 'c5'), 'f5-e5').cells).toHaveLength(count);
});

it.each([
  [5, 'R R . R / . . R', 'Rf'],
  [4, 'R R . R / . . R', 'Rs'],
  [6, 'R R . R R / . . R', 'Rf'],
])('with Stars from a run of %i, makes of %j a %s', (starRun, picture, made) => {
  expect(madeBy(firstStep({ starRun }, draw(picture), 'c7-c8'))).toEqual({ c8: made });
});

it('starts the three reward tiles from another chain', () => {
  const rewards = [1, 2, 3, 4, 5].map((chain) =>
    rewardFor(chain, { ...USUAL_LAWS, firstReward: 2 }),
  );
  expect(rewards).toEqual([null, 'multiplier', 'wildcard', 'rainbow', 'rainbow']);
});

describe('where pairs fuse', () => {
  const FUSING = { pairsFuse: true };
  /** The pair stands on d5 and e5, and the first is moved onto the second. */
  const pair = (tiles: string, more = '.') => draw(`${more} / . / . / . . . ${tiles}`);
  const fused = (board: Board, laws = {}) => firstStep({ ...FUSING, ...laws }, board, 'd5-e5');
  const cellsOf = (...lists: number[][]) => named([...new Set(lists.flat())]);
  const [D5, E5] = ['d5', 'e5'].map(parseCell);

  it.each(['Rf Bf', 'Rf Bs', 'Rs Bs'])(
    '%s may be swapped with no run, there and nowhere else',
    (tiles) => {
      const game = under(FUSING, pair(tiles));
      expect(movesOn(practice, game).map(printMove)).toEqual(['d5-e5']);
      expect([isStuck(practice, game), objectionTo(practice, game, swap('e5-d5'))]).toEqual([
        false,
        null,
      ]);
      expect(objectionTo(practice, gameOn(pair(tiles)), swap('e5-d5'))).toEqual({
        type: 'noMatch',
      });
    },
  );

  it.each(['Rf B', 'Rf Bx', 'Rx Bx'])('%s are no pair', (tiles) => {
    expect(movesOn(practice, under(FUSING, pair(tiles)))).toEqual([]);
  });

  it('two Flames clear 5×5 around where the moved one lands, and wider if Flames are', () => {
    expect(named(fused(pair('Rf Bf')).cells)).toBe(named(cellsAround(E5, 2)));
    expect(fused(pair('Rf Bf'), { flameReach: 2 }).cells).toHaveLength(49);
  });

  it.each(['Bs', 'H', 'Z'])(
    "a Flame with %s sets off every gem of the Flame's colour as a Flame",
    (other) => {
      const { cells, blasts } = fused(pair(`Rf ${other}`, 'R . . . B . . R'));
      const origins = ['a8', 'h8', 'e5'].map(parseCell);
      expect(blasts).toMatchObject(origins.map((origin) => ({ kind: 'flame', origin })));
      expect(named(cells)).toBe(cellsOf(...origins.map((origin) => cellsAround(origin))));
    },
  );

  it('a gem of that colour that was a Flame already goes off only once', () => {
    expect(fused(pair('Rf H', 'Rf')).blasts).toHaveLength(2);
  });

  it('two Stars clear their own two colours', () => {
    expect(named(fused(pair('Rs Bs', 'R . B')).cells)).toBe('a8 c8 d5 e5');
  });

  it.each([
    ['Rs H', ['orange', 'yellow']],
    ['Rs Z', ['orange', 'yellow']],
    ['Rs Rs', ['red', 'orange']],
  ])('%s clear %j, going by the commonest', (tiles, names) => {
    const board = pair(tiles, 'O Y O O Y Y O O');
    const colours = names.map((name) => COLOUR_IDS.indexOf(name));
    expect(named(fused(board).cells)).toBe(
      cellsOf([D5, E5], ...colours.map((colour) => cellsOfColour(board, colour))),
    );
  });

  it('two Hypercubes clear the board, as ever', () => {
    expect(fused(pair('H H')).cells).toHaveLength(64);
  });

  it('a special caught in the blast goes off, and the move resolves like any other', () => {
    const board = draw('B / . / . . Bs / . . . Rf Rf');
    const { game, events } = playCommand(practice, under(FUSING, board), swap('d5-e5'));
    const [first] = eventsOfType(events, 'cleared');
    expect(first.blasts.map(({ kind }) => kind)).toEqual(['flame', 'star']);
    expect(first.cells).toEqual(expect.arrayContaining(cellsHolding(board, 'B')));
    expect([game.moves, game.board.includes(null), game.laws]).toEqual([
      1,
      false,
      { ...USUAL_LAWS, ...FUSING },
    ]);
  });
});
