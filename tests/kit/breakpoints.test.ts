import { expect, it } from 'vitest';
import { expandBreakpoints } from '../../postcss.config';

const DEFINITIONS = `
  @custom-media --wider (width >= 50rem);
  @custom-media --wide (width >= 44rem);
  @custom-media --desk (--wide) and (height >= 40rem);
`;

it('replaces a name with its condition, and leaves the rest of the query', () => {
  expect(expandBreakpoints('stage (--wide) and (hover: hover)', DEFINITIONS)).toBe(
    'stage ((width >= 44rem)) and (hover: hover)',
  );
});

it('keeps a breakpoint that is made of others together, so that it can be negated', () => {
  expect(expandBreakpoints('not (--desk)', DEFINITIONS)).toBe(
    'not (((width >= 44rem)) and (height >= 40rem))',
  );
});

it('stops at a misspelt name, which a browser would silently never match', () => {
  expect(() => expandBreakpoints('(--wid)', DEFINITIONS)).toThrow('no breakpoint called --wid');
});
