import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SWAPS } from '../../../src/engine/moves';
import * as packing from '../../../src/platform/links/packing';

const anyMove = fc.constantFrom(...SWAPS, ...SWAPS.map(({ from, to }) => ({ from: to, to: from })));

test('moves keep their order and direction', () => {
  fc.assert(
    fc.property(fc.array(anyMove), (moves) => {
      const text = packing.packMoves(moves);
      expect(text).toHaveLength(packing.packedLength(moves.length));
      expect(packing.unpackMoves(text)).toEqual(moves);
    }),
  );
});

test('numbers of any size come back', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100_000)), (numbers) => {
      expect(packing.unpackNumbers(packing.packNumbers(numbers))).toEqual(numbers);
    }),
  );
});

test('a date stays readable, and half a surrogate pair survives', () => {
  expect(packing.packText('2026-12-25')).toBe('2026-12-25');
  expect(packing.unpackText(packing.packText('Z\ud83d--'))).toBe('Z\ud83d--');
});
