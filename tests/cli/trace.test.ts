import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { readLines } from '../../src/cli/lines';
import { traceLine } from '../../src/cli/trace';
import { FIXED_SEED, printBoard } from '../../src/engine/notation';
import { draw, play, seeds } from '../engine/drawing';
import { complaintOf } from '../support/complaints';

const TWO_STEPS = draw('B . . / R . . / . R . / R B B', 'a4');
const MOVE = { board: printBoard(TWO_STEPS), move: 'b2-a2' };
const traced = (fields: object) => traceLine(JSON.stringify({ ...MOVE, ...fields }));

describe('a traced move', () => {
  it('has the steps that Practice plays, with cleared cells in reading order', () => {
    const { legalMoves, steps } = traced({});
    expect(legalMoves).toContain('a2-b2');
    expect(steps.slice(0, 2)).toMatchObject([
      { chain: 1, cleared: ['a3', 'a2', 'a1'], collected: 3, bonus: 0, points: 30, reward: null },
      { chain: 2, cleared: expect.arrayContaining(['a1', 'b1', 'c1']) },
    ]);
    expect(steps.at(-1)?.board).toBe(printBoard(play(TWO_STEPS, 'b2-a2', FIXED_SEED).game.board));
  });

  it('shows a reward where it stands on the refilled board', () => {
    const thirdSteps = seeds(300).flatMap((seed) => traced({ seed }).steps.slice(2, 3));
    expect(thirdSteps.length).toBeGreaterThan(5);
    for (const { reward, board, bonus } of thirdSteps) {
      const [file, rank] = reward!.cell;
      const row = board.split('/')[8 - Number(rank)].match(/.[fsx]?/g)!;
      expect(row['abcdefgh'.indexOf(file)]).toBe(reward!.tile);
      expect(reward!.tile).toMatch(/^[ROYGCBP]x$/);
      expect(bonus).toBeGreaterThan(0);
    }
  });

  it.each(['g8-h8', 'a1-d1', 'a1-a1'])('has no steps for the illegal %s', (move) => {
    expect(traced({ move })).toEqual({ legalMoves: traced({}).legalMoves, steps: [] });
  });

  it('takes its refills from the seed, which may be a whole number or null', () => {
    expect(traced({ seed: 'a' })).not.toEqual(traced({ seed: 'b' }));
    expect(traced({ seed: 7 })).toEqual(traced({ seed: '7' }));
    expect(traced({ seed: null, note: 'ignored' })).toEqual(traced({}));
  });

  it.each([
    [{ board: undefined }, '"board" is missing.'],
    [{ move: 5 }, '"move" must be text.'],
    [{ seed: 1.5 }, '"seed" must be text.'],
    [{ Seed: 'a' }, '"Seed" must be written "seed".'],
    [{ seed: 'caf\uFFFD' }, 'Save the input as UTF-8.'],
  ])('refuses the fields %j', (fields, message) => {
    expect(() => traced(fields)).toThrow(message);
  });

  it.each([
    [{ seed: 'x'.repeat(201) }, 'at most 200 characters'],
    [{ move: 'z1-z2' }, '"z1" is not a cell.'],
    [{ board: 'ROYG' }, 'Row 1 from the top (rank 8) has 4 tiles'],
  ])('refuses the notation %j', (fields, message) => {
    expect(complaintOf(() => traced(fields))).toContain(message);
  });

  it.each(['null', '[]', '5'])('refuses the line %s', (line) => {
    expect(() => traceLine(line)).toThrow('is not a JSON object');
  });
});

describe('reading lines', () => {
  const TEXT = '{é💎}\r\n\r\ntwo\rthree\u2028four\nfive';

  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ])('reads %s, whole or a byte at a time', async (_, bytes) => {
    for (const chunks of [[bytes], [...bytes].map((byte) => Buffer.of(byte))]) {
      const lines: string[] = [];
      for await (const line of readLines(Readable.from(chunks))) lines.push(line);
      expect(lines).toEqual(['{é💎}', '', 'two', 'three\u2028four', 'five']);
    }
  });
});
