import { describe, expect, it } from 'vitest';
import { addDays } from '../../../../src/engine/calendar';
import { hashText } from '../../../../src/engine/random';
import { dailyPuzzle } from '../../../../src/modes/puzzles/bot/daily';
import { flawIn } from './proof';

// Players have these. If one changes, mend the code and never the test.
it.each([
  ['2026-12-25', 4, '......../......../..P...../..B...../..RBPB../..BRPB../..BPBR../..PPBB..'],
  ['2026-12-29', 3, '......../...O..../...P..../...C..../...P.P../.P.PPsO../.PPCPC../.CCPCPO.'],
  ['2027-01-02', 5, '....Os.../....RO../....CR../...RCO../...CRO../..ORCR../.RORRC../.ORCORR.'],
  ['2027-01-08', 4, '......../......../......../.....C../....CR../....RBB./...CBBR./RRCBRCCB'],
  ['2027-07-04', 5, '......../......../......../......../......../RCCPRRCC/RPPCPRPR/PRPRPPRC'],
  ['2028-02-29', 3, '......../......../......../....Bf.../...BR.../...PBR../..RRPPB./..PBRBP.'],
  ['2040-01-01', 5, '......../...Y..../...P..../..OY..../..PRPP../..OYOYf../.PPORR../.YYPOP..'],
])('keeps the puzzle of %s for good', (day, moves, board) => {
  expect(dailyPuzzle(day)).toEqual({ board, moves });
});

describe('a month of Daily Puzzles', () => {
  const days = Array.from({ length: 31 }, (_, index) => addDays('2027-03-01', index));
  const month = days.map(dailyPuzzle);

  it('is proved', () => {
    expect(month.map(flawIn)).toEqual(days.map(() => null));
  });

  it('stays as it was released', () => {
    expect(hashText(JSON.stringify(month))).toBe(1564513233);
  });

  it('grows harder from Monday to Sunday', () => {
    expect(month.slice(0, 7).map(({ moves }) => moves)).toEqual([3, 3, 4, 4, 4, 5, 5]);
  });

  it('varies in outline, colours and specials', () => {
    const kinds = (describe) => new Set(month.map(({ board }) => describe(board))).size;

    expect(kinds((board) => board.replace(/[A-Z][fs]?/g, '#'))).toBeGreaterThan(27);
    expect(kinds((board) => [...new Set(board.match(/[ROYGCBP]/g))].sort().join())).toBeGreaterThan(
      15,
    );
    expect(kinds((board) => /[fsW]/.exec(board)?.[0])).toBe(4);
  });
});
