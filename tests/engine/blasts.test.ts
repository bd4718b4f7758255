import { describe, expect, it } from 'vitest';
import { planClear } from '../../src/engine/clear';
import { parseCell } from '../../src/engine/notation';
import { hasRun } from '../../src/engine/runs';
import { COLOUR_IDS } from '../../src/engine/tile';
import { cellsHolding, draw, firstStep, laterStep, named, play } from './drawing';

const sweptColour = (step: ReturnType<typeof laterStep>, kind: string) =>
  COLOUR_IDS[step.blasts.find((blast) => blast.kind === kind)!.colour!];

describe('a Flame', () => {
  it('clears the 3×3 around it', () => {
    expect(named(laterStep(draw('R Rf R', 'c4')).cells)).toBe('c5 d5 e5 c4 d4 e4 c3 d3 e3');
  });

  it('stops at the edge', () => {
    expect(named(laterStep(draw('R R Rf', 'f4')).cells)).toBe('g5 h5 f4 g4 h4 g3 h3');
  });
});

describe('a Star', () => {
  it('clears every gem of its colour, of whatever kind, and no colourless tile', () => {
    const board = draw(`
      Rs R R . . . . .
      .  . . . . . . .
      R  . Rx . B . H .
      .  . . . . . . .
      W  B . Z . . . Rs
      B`);
    expect(named(laterStep(board).cells)).toBe('a8 b8 c8 a6 c6 h4');
  });
});

describe('a swapped Hypercube', () => {
  it.each(['a8-b8', 'b8-a8'])("clears itself and its partner's colour (%s)", (move) => {
    expect(named(firstStep(draw('H R . . R B'), move).cells)).toBe('a8 b8 e8');
  });

  it('looks for no runs and makes no special in that step', () => {
    const step = firstStep(draw('R R H R / . . R'), 'c7-c8');
    expect(step).toMatchObject({ matches: [], made: [], collected: 5 });
  });

  it('takes the commonest colour with a Wildcard, the earlier on a tie', () => {
    // The backdrop has 13 each of orange, yellow, green and purple. This covers two of them.
    const board = draw('H W');
    const step = firstStep(board, 'a8-b8');
    expect(named(step.cells)).toBe(named([0, 1, ...cellsHolding(board, 'G')]));
  });

  it.each(['H H', 'H Z', 'Z H', 'Z Z'])('clears the whole board as %s', (pair) => {
    expect(firstStep(draw(pair), 'a8-b8').collected).toBe(64);
  });
});

describe('a Rainbow', () => {
  it('also clears the row and column where it lands', () => {
    const step = firstStep(draw('Z R / . / . . . . R'), 'a8-b8');
    expect(named(step.cells)).toBe('a8 b8 c8 d8 e8 f8 g8 h8 b7 b6 e6 b5 b4 b3 b2 b1');
  });

  it('clears the commonest colour, its row and its column when a blast catches it', () => {
    const board = draw('Rf R R / . Z');
    const step = laterStep(board);
    expect(sweptColour(step, 'rainbow')).toBe('purple');
    const lines = ['h7', 'b1'].map(parseCell);
    expect(step.cells).toEqual(expect.arrayContaining([...lines, ...cellsHolding(board, 'P')]));
  });
});

describe('the commonest colour', () => {
  it('counts the board as the step began, with the gems that the step clears', () => {
    const board = draw(`
      Rf R R R R R R R
      H  . . . . . . .
      R  R . R R . R R`);
    expect(sweptColour(laterStep(board), 'hypercube')).toBe('red');
  });

  it('counts Flames, Stars and Multipliers', () => {
    const board = draw('H W . . / . / . / Bf Bf . Bs Bs . Bx Bx / . / Bf Bf . Bs Bs . Bx Bx');
    expect(sweptColour(firstStep(board, 'a8-b8'), 'hypercube')).toBe('blue');
  });

  it('is used by a caught Hypercube even while a swapped one takes another', () => {
    const board = draw('H Rf / H');
    const swept = firstStep(board, 'a8-b8').blasts.map(({ kind, colour }) => [kind, colour]);
    expect(swept).toEqual([
      ['hypercube', 0],
      ['flame', null],
      ['hypercube', 6],
    ]);
  });
});

describe('one special setting off another', () => {
  const KINDS = ['flame', 'star', 'hypercube', 'rainbow'];
  const TILES = ['Rf', 'Rs', 'H', 'Z'];
  const pairs = TILES.flatMap((first) => TILES.map((second) => [first, second]));

  // Red is the commonest colour here, so whatever sweeps a colour reaches the Flame on b7, and that
  // reaches c8.
  const boardWith = (first: string, second: string) =>
    draw(`
      . . ${second} . . . . .
      . Rf . . . . . .
      . . . . . . . .
      R R . R R . R R
      . . . . . . . .
      R R . R R . R R
      . . . . . . . .
      R R . R . . . ${first}`);

  it.each(pairs)('%s reaches %s, and each goes off once', (first, second) => {
    const origin = first === 'Rf' ? 'b7' : 'h1';
    const board = boardWith(first === 'Rf' ? '.' : first, second);
    const { blasts, cells } = planClear(board, { type: 'blast', cells: [parseCell(origin)] }, 1);
    const at = (cell: string) => blasts.filter((blast) => blast.origin === parseCell(cell));
    expect(at(origin).map(({ kind }) => kind)).toEqual([KINDS[TILES.indexOf(first)]]);
    expect(at('c8').map(({ kind }) => kind)).toEqual([KINDS[TILES.indexOf(second)]]);
    expect(new Set(cells).size).toBe(cells.length);
  });

  it('comes to rest after a board of nothing but specials has gone off', () => {
    const rows = Array(4).fill('H Z Rf Os H Z Gf Cs / Bf Ps Z H Yf Rs Z H');
    const { game, events } = play(draw(rows.join('/')), 'a8-b8');
    expect(events[1]).toMatchObject({ type: 'cleared', collected: 64, blasts: { length: 64 } });
    expect(game.board).not.toContain(null);
    expect(hasRun(game.board)).toBe(false);
  });
});
