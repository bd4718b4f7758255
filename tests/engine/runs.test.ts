import { describe, expect, it } from 'vitest';
import { findMatches } from '../../src/engine/runs';
import { COLOUR_IDS } from '../../src/engine/tile';
import { draw, laterStep, named } from './drawing';

const matchesIn = (picture: string, corner?: string) =>
  findMatches(draw(picture, corner)).map(
    ({ colour, runs }) =>
      `${COLOUR_IDS[colour]} ${runs.map(({ cells }) => named(cells)).join(' + ')}`,
  );

describe('a run', () => {
  it('needs three in a line', () => {
    expect(matchesIn('R R / R R')).toEqual([]);
    expect(matchesIn('R / . R / . . R')).toEqual([]);
    expect(matchesIn('R R R')).toEqual(['red a8 b8 c8']);
    expect(matchesIn('B / B / B', 'h3')).toEqual(['blue h3 h2 h1']);
  });

  it('is as long as it can be', () => {
    expect(matchesIn('R R R R R R R R')).toEqual(['red a8 b8 c8 d8 e8 f8 g8 h8']);
  });

  it('does not wrap round an edge', () => {
    expect(matchesIn('. . . . . . R R / R')).toEqual([]);
  });

  it.each(['H', 'Z'])('is broken by %s', (tile) => {
    expect(matchesIn(`R R ${tile} R R`)).toEqual([]);
    expect(matchesIn(`${tile} ${tile} ${tile}`)).toEqual([]);
  });
});

describe('a match', () => {
  it('joins runs of one colour that share a cell', () => {
    expect(matchesIn('R R R / R / R')).toEqual(['red a8 b8 c8 + a8 a7 a6']);
  });

  it('joins two runs that only a third connects', () => {
    const [match, ...others] = findMatches(
      draw(`
        R R R
        . R .
        R R R`),
    );
    expect([match.runs.length, others]).toEqual([3, []]);
  });

  it('keeps apart runs that only touch, and clears them together', () => {
    expect(matchesIn('B B B R R R')).toEqual(['red d8 e8 f8', 'blue a8 b8 c8']);
    expect(laterStep(draw('B B B R R R')).collected).toBe(6);
  });
});

describe('a Wildcard', () => {
  it('needs only one real gem', () => {
    expect(matchesIn('R W W H / H H H')).toEqual(['red a8 b8 c8']);
    expect(matchesIn('W W W H / H H H')).toEqual([]);
  });

  it('serves two colours at once, and is counted once', () => {
    const picture = 'R R W B B / . . H';
    expect(matchesIn(picture)).toEqual(['red a8 b8 c8', 'blue c8 d8 e8']);
    expect(laterStep(draw(picture))).toMatchObject({ collected: 5, made: [] });
  });
});
