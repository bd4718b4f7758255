import { expect, it } from 'vitest';
import { complaintAbout } from '../../src/cli/complaint';
import { InputError } from '../../src/engine/input-error';

it('quotes right-to-left text with no control of its own, and escapes those in the input', () => {
  expect(complaintAbout(new InputError({ type: 'notACell', text: 'שלום\u2069' }))).toBe(
    '"שלום\\u2069" is not a cell. Cells run from a1 to h8.',
  );
});
