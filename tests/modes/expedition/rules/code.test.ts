import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packFields } from '../../../../src/engine/digits';
import { InputError } from '../../../../src/engine/input-error';
import { parseMove } from '../../../../src/engine/notation';
import { hashText } from '../../../../src/engine/random';
import { levelAt } from '../../../../src/modes/expedition/content/levels';
import { LONGEST_CODE, printCode, readCode } from '../../../../src/modes/expedition/rules/code';
import { readDrawing } from '../../../../src/modes/expedition/rules/drawing';
import { madeLevel as rules } from '../../../../src/modes/expedition/rules/made';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { parseRoute } from '../../../../src/platform/links/routes';
import { madeLevel, withWin } from '../made-levels';

/** The type of the problem, or null if it opens. Any other error fails the test. */
function causeOf(code) {
  try {
    rules.start('', code);
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problem.type;
  }
}

const { level: WON, score: SCORE } = withWin(madeLevel({ name: 'Mine 💎' }));
const CODE = printCode(WON);

describe('a level’s code', () => {
  it('means the same level in every release', () => {
    const level = {
      version: 1,
      name: 'Fé 💎',
      cave: 3,
      laws: { pairsFuse: true },
      colours: 'RYGBP',
      moves: 23,
      stars: [1200, 45_600],
      goals: [{ type: 'setOff', kind: 'star', count: 4 }, { type: 'moss' }],
      drawing: [
        '_ _ . . . . _ _',
        '1 2 @ 1@ R2@ K K1 I',
        'M M2 H W Z Rf Gs1 Px',
        ...Array(5).fill('. . . . . . . .'),
      ].join('\n'),
      win: { seed: 4_000_000_000, moves: ['a1-b1', 'h3-h2'].map(parseMove) },
    };
    const code =
      '1-76-8r3WKdquBpUzhDi5nx7iiQgO7ozKz8WW3PYlhyIdNIGWmsxpgqfkocSD8hvDbbTuD2trtXC36ugb';
    expect(printCode(level)).toBe(code);
    expect(readCode(code)).toEqual(level);
  });

  it('deals each of the caves’ levels as its number does, in under 130 characters', () => {
    for (let number = 1; number <= 50; number++) {
      const level = levelAt(number);
      const code = printCode({ ...level, name: level.name.message });
      const { state, ...copy } = rules.start('seed', code);
      const { state: numbered, ...original } = expedition.start('seed', String(number));
      expect(copy).toEqual({ ...original, mode: 'level' });
      expect({ ...state, code: undefined, level: number }).toEqual(numbered);
      expect(code.length).toBeLessThan(130);
    }
  });

  it.each([
    'The long way round the frozen lighthouse',
    'Очень длинное название для моего уровня!',
    'ひかりの洞窟でこおった宝石をぜんぶあつめよう',
    'Ada’s first level, with all my love 💎💎💎',
  ])('stays near 200 characters with a long name and a whole game: %s', (name) => {
    const { level } = withWin({ ...levelAt(44), name });
    expect(printCode(level)).toMatch(/^[A-Za-z0-9-]{1,200}$/);
    expect(readCode(printCode(level)).name).toBe(name);
  });

  it('is within its limit even for the fullest level', () => {
    const name = `\u0080${'\u{10ffff}'.repeat(119)}`;
    const drawing = Array(8).fill('P2@ M2 P2@ M2 P2@ M2 P2@ M2').join('\n');
    const win = { seed: 2 ** 32 - 1, moves: Array(50).fill(parseMove('h1-g1')) };
    const code = printCode(madeLevel({ name, drawing, win }));
    expect(readDrawing(readCode(code).drawing)).toEqual(readDrawing(drawing));
  });
});

describe('the maker’s game', () => {
  it('is played again for its score', () => {
    expect(rules.start('', CODE).state.toBeat).toBe(SCORE);
  });

  it.each([
    ['stops short', []],
    ['makes no match', [parseMove('a8-b8')]],
    ['goes on after the end', [...WON.win.moves, ...WON.win.moves]],
  ])('is refused if it %s', (_, moves) => {
    expect(causeOf(printCode({ ...WON, win: { ...WON.win, moves } }))).toBe('falseWin');
  });
});

describe('a bad code', () => {
  it('is called cut short wherever it is cut', () => {
    const causes = [...CODE].map((_, length) => causeOf(CODE.slice(0, length)));
    expect(new Set(causes)).toEqual(new Set(['codeCutShort']));
  });

  it('is called damaged whichever character of its body is changed', () => {
    const start = CODE.lastIndexOf('-') + 1;
    const changed = [...CODE.slice(start)].map(
      (was, at) =>
        CODE.slice(0, start + at) + (was === 'a' ? 'b' : 'a') + CODE.slice(start + at + 1),
    );
    const causes = [...changed, `${CODE}x`, CODE.toLowerCase(), 'hello'].map(causeOf);
    expect(new Set(causes)).toEqual(new Set(['codeDamaged']));
  });

  it('is called newer by its version alone', () => {
    expect(['2-', `12${CODE.slice(1)}`].map(causeOf)).toEqual(['codeNewer', 'codeNewer']);
  });

  it('is refused by its length, before any of it is read, at ten times the limit', () => {
    const { setup } = parseRoute(`#/level?code=2-${'a'.repeat(10 * LONGEST_CODE)}`);
    expect(causeOf(setup)).toBe('codeTooLong');
  });

  it('is unplayable with so few colours that a cascade might never end', () => {
    const drawing = Array(8).fill('. . . . . . . .').join('\n');
    for (const colours of ['', 'R', 'RG', 'RGB'])
      expect(causeOf(printCode(madeLevel({ colours, drawing })))).toBe('unplayableLevel');
  });

  it('gets a cause and no exception, whatever is in the address', () => {
    const mangled = fc
      .tuple(fc.nat(CODE.length), fc.nat(8), fc.string({ unit: 'binary', maxLength: 6 }))
      .map(([at, lost, added]) => CODE.slice(0, at) + added + CODE.slice(at + lost));
    const property = fc.property(fc.oneof(mangled, fc.string({ unit: 'binary' })), (text) => {
      const { setup } = parseRoute(`#/level?code=${text}`);
      if (setup !== undefined) expect(causeOf(setup) === null).toBe(setup === CODE);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('gets a cause and no exception when it is noise with a true length and check', () => {
    const digit = fc.constantFrom(
      ...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
    );
    const causes = new Set();
    const noise = fc.string({ unit: digit, maxLength: 900, size: 'max' });
    const real = CODE.slice(CODE.lastIndexOf('-') + 1, -4);
    const property = fc.property(fc.nat(real.length), fc.nat(900), noise, (kept, most, text) => {
      const body = real.slice(0, kept) + text.slice(0, most);
      const check = packFields([[(hashText(body) >>> 0) % 62 ** 4, 62 ** 4]]).padEnd(4, '0');
      causes.add(causeOf(`1-${body.length + 4}-${body}${check}`));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
    expect([...causes]).toEqual(expect.arrayContaining(['codeDamaged', 'unplayableLevel']));
  });
});
