import { expect, it } from 'vitest';
import { logLine } from '../../../../src/modes/battle/text/log';

const hero = { id: 0, kind: 'mage', twinNumber: null };
const cause = { type: 'choice', id: 'rest' };

it('tells what a choice does to health without naming the choice again', () => {
  const wound = { type: 'hit', target: hero, cause, amount: 9, blocked: 0, parts: [] };
  expect(logLine(wound)).toBe('You lose 9 health.');
  expect(logLine({ type: 'healed', who: hero, cause, amount: 35 })).toBe('You regain 35 health.');
});

it('says whose trait hurt the hero', () => {
  const source = { id: 2, kind: 'puff', twinNumber: null };
  const burst = { type: 'hit', source, target: hero, amount: 6, blocked: 0, parts: [] };
  expect(logLine({ ...burst, cause: { type: 'trait', id: 'volatile' } })).toBe(
    "Mage takes 6 damage from Sulphur Puff's Volatile.",
  );
});
