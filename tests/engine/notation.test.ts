import { describe, expect, it } from 'vitest';
import { parseBoard, parseCell, parseMove, parseSeed, printBoard } from '../../src/engine/notation';
import { printCell, printMove } from '../../src/engine/notation';
import { complaintOf } from '../support/complaints';

const BOARD = 'RfYsGxCHOYZ/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOYGCPO/OYGCPOYG/GCPOYGCP/WBYGCPOY';
const ROWS = BOARD.split('/');
const withRow = (index: number, row: string) => ROWS.with(index, row).join('/');
const spaced = (gap: string) => ROWS.map((row) => row.match(/.[fsx]?/g)!.join(gap));

const messageFor = (parse: (text: string) => unknown, text: string) =>
  complaintOf(() => parse(text));

describe('cells and moves', () => {
  it('counts as in chess', () => {
    expect(['a8', 'h8', 'a1', 'h1', 'c3'].map(parseCell)).toEqual([0, 7, 56, 63, 42]);
    expect([0, 7, 56, 63].map(printCell)).toEqual(['a8', 'h8', 'a1', 'h1']);
  });

  it.each([
    'c3-d3',
    'C3 D3',
    'c3d3',
    ' c3 - d3 ',
    'c3,d3',
    'c3–d3',
    'c3\u2212d3',
    '\uFEFFc3-d3\r\n',
    'ｃ３　ｄ３',
    'Ｃ３ーＤ３',
    'c3、d3',
    'c٣، d٣',
    '\u200fc۳ d۳',
    'c३ d३',
    '\u04413 d3',
  ])('reads %j', (text) => expect(printMove(parseMove(text))).toBe('c3-d3'));

  it('reads the kana that a Japanese input method makes of a and e', () => {
    expect(['あ１　ｂ１', 'え８え７'].map(parseMove).map(printMove)).toEqual(['a1-b1', 'e8-e7']);
  });

  it.each([
    ['', '"" is not a move. Write two cells, such as c3-d3.'],
    ['c3', '"c3" is not a move. Write two cells, such as c3-d3.'],
    ['c3-d3-e3', '"c3-d3-e3" is not a move. Write two cells, such as c3-d3.'],
    ['ｃ３', '"ｃ３" is not a move. Write two cells, such as c3-d3.'],
    ['c3-i3', '"i3" is not a cell. Cells run from a1 to h8.'],
    ['a9-a8', '"a9" is not a cell. Cells run from a1 to h8.'],
    ['a1-a10', '"a10" is not a cell. Cells run from a1 to h8.'],
  ])('explains %j', (text, message) => expect(messageFor(parseMove, text)).toBe(message));

  it('quotes a long mistake briefly, on one line', () => {
    expect(messageFor(parseMove, 'no\n'.repeat(10_000))).toMatch(/^.{1,100}$/);
  });
});

describe('a board', () => {
  it('reads every kind of tile', () => {
    const board = parseBoard(BOARD);
    expect([0, 1, 2, 3, 4, 7, 56].map((cell) => [board[cell]?.kind, board[cell]?.colour])).toEqual([
      ['flame', 0],
      ['star', 2],
      ['multiplier', 3],
      ['plain', 4],
      ['hypercube', null],
      ['rainbow', null],
      ['wildcard', null],
    ]);
  });

  it.each([
    ['lower case', BOARD.toLowerCase()],
    ['upper case', BOARD.toUpperCase()],
    ['spaces', spaced(' ').join(' / ')],
    ['commas', spaced(', ').join(',\n')],
    ['tabs and no-break spaces', spaced('\t\u00a0').join('\n')],
    ['Windows line breaks', ROWS.join('\r\n')],
    ['old Mac line breaks', ROWS.join('\r')],
    ['Unicode line breaks', ROWS.join('\u2028')],
    ['blank lines', `\n \n${ROWS.join('\n\n')}\n,,,\n`],
    ['a slash and a line break', `${ROWS.join('/\n')}/`],
    ['a byte-order mark', `\uFEFF${BOARD}`],
  ])('forgives %s', (_, text) => expect(printBoard(parseBoard(text))).toBe(BOARD));

  it.each([
    ['', 'A board has 8 rows and this one has 0: row 1 is missing.'],
    [ROWS.slice(0, 7).join('/'), 'A board has 8 rows and this one has 7: row 8 is missing.'],
    [`${BOARD}/${ROWS[1]}`, 'A board has 8 rows and this one has 9: row 9 is one too many.'],
    [withRow(2, 'POYGCPO'), 'Row 3 from the top (rank 6) has 7 tiles, but needs 8.'],
    [withRow(2, 'POYGCPOYG'), 'Row 3 from the top (rank 6) has 9 tiles, but needs 8.'],
    [withRow(7, 'POYQCPOY'), 'Row 8 from the top (rank 1) has "Q", which is not a tile.'],
    [withRow(1, 'GCPOYGCHf'), 'Row 2 from the top (rank 7) has "Hf", which is not a tile.'],
    [withRow(1, 'GCPOYGC.'), 'Row 2 from the top (rank 7) has ".", which is not a tile.'],
    [withRow(1, 'GCPOYGC💎'), 'Row 2 from the top (rank 7) has "💎", which is not a tile.'],
    [withRow(3, 'YGRRRYGC'), 'Row 4 from the top (rank 5) already has a match, from c5 to e5.'],
    [withRow(7, 'WBBGCPOY'), 'Row 8 from the top (rank 1) already has a match, from a1 to c1.'],
  ])('names the row and the cause in %j', (text, message) => {
    expect(messageFor(parseBoard, text)).toContain(message);
  });
});

describe('a seed', () => {
  it('is any text of up to 200 characters, kept as it is', () => {
    for (const seed of ['', ' Mixed Case ', '<b>', 'x'.repeat(200), '💎'.repeat(200)]) {
      expect(parseSeed(seed)).toBe(seed);
    }
  });

  it('is refused past that', () => {
    expect(messageFor(parseSeed, 'x'.repeat(201))).toBe(
      'A seed has at most 200 characters. This one has 201.',
    );
  });
});
