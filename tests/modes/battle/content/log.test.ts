import { expect, it } from 'vitest';
import { msg } from '../../../../src/engine/message';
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
  const hit = { type: 'hit', source, target: hero, amount: 6, blocked: 0, parts: [] };
  expect(
    logLine({ ...hit, damageType: 'physical', cause: { type: 'trait', id: 'volatile' } }),
  ).toBe('You take 6 damage from Sulphur Puff’s Volatile.');
});

const imp = { id: 1, kind: 'imp', twinNumber: 2 };
const blow = { type: 'hit', source: hero, target: imp, amount: 7, blocked: 0, parts: [] };
const burn = { status: 'burn', amount: 2 };
const burst = { comboId: 'elemental-burst', comboName: msg('Elemental Burst') };

it.each([
  [{ ...blow, cause: { type: 'gems' } }, 'Cinder Imp 2 takes 7 arcane damage from purple gems.'],
  [
    { ...blow, target: hero, blocked: 3, cause: { type: 'fuse' } },
    'You take 4 fire damage from the fuse. Block stops 3 more.',
  ],
  [{ type: 'healed', who: hero, amount: 9, cause: { type: 'rest' } }, 'You regain 9 health.'],
  [{ type: 'statusApplied', who: hero, ...burn }, 'You get Burn 2.'],
  [{ type: 'statusEnded', who: imp, ...burn }, 'Cinder Imp 2 no longer has Burn.'],
  [
    { type: 'comboFailed', owner: hero, reason: 'expired', ...burst },
    'You run out of turns to finish Elemental Burst.',
  ],
  [
    { type: 'comboFailed', owner: hero, reason: 'reset', ...burst },
    'Your Elemental Burst is cut short.',
  ],
  [{ type: 'boardChanged', change: 'plant', cells: [0, 1] }, 'Special gems appear on a8 and b8.'],
  [{ type: 'boardChanged', change: 'convert', cells: [0] }, '1 gem changes colour.'],
  [
    { type: 'manaGained', pool: 'tide', amount: 1, overflow: 2, cause: { type: 'gems' } },
    'You gain 1 Tide mana from gems. Your Tide mana is full, so you gain 2 Overcharge.',
  ],
  [{ type: 'defeated', who: hero }, 'You fall.'],
])('says what happened and to whom (%#)', (event, line) => {
  expect(logLine(event)).toBe(line);
});
