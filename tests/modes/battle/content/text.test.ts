import { expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { block, damage, scale, status } from '../../../../src/modes/battle/content/effects';
import { abilityText, depthText } from '../../../../src/modes/battle/text/entries';
import { payoffText, recipeText, shortPayoffText } from '../../../../src/modes/battle/text/entries';
import { relicText, statusText } from '../../../../src/modes/battle/text/entries';
import { traitText } from '../../../../src/modes/battle/text/entries';
import { intentText } from '../../../../src/modes/battle/text/intents';
import { logLine } from '../../../../src/modes/battle/text/log';
import { choiceText, comboBook, prizeCard } from '../../../../src/modes/battle/text/offers';
import { resists } from '../../../../src/modes/battle/content/traits';
import { intentOf } from '../../../../src/modes/battle/rules/intents';
import type { Effect } from '../../../../src/modes/battle/rules/language';
import { choicesIn, entry } from '../../../../src/modes/battle/rules/rulebook';
import { ability, arena, combo, foe, monk } from '../rules/arena';

it('derives the words of an ability from its numbers', () => {
  const frost = ability('frost', [damage(17, 'ice', { times: 2 }), status('chill', 3)], {
    cooldown: 4,
  });
  expect(abilityText(frost)).toBe('Deal 17 ice damage ×2. Inflict Chill 3. Once every 4 turns.');
});

it('tells a recipe and what it pays', () => {
  const burst = { ...entry(CONTENT.combos, 'elemental-burst'), window: 9 };
  expect(recipeText(burst)).toBe(
    'Fire Bolt, then Ice Shard on the same target, then Lightning on the same target, within 9 turns.',
  );
  expect(payoffText(burst)).toMatch(/^deal double damage and inflict Elemental Overload \d$/);
});

it.each<[Effect[], string]>([
  [[damage(9)], 'Move-1: it will deal 9 damage.'],
  [[damage(2, 'ice', { times: 3 }), block(4)], 'Move-1: it will deal 2×3 damage and gain 4 block.'],
  [[{ type: 'steal', amount: 3 }], 'Move-1: it will steal up to 3 mana from Tide.'],
  [[], 'Move-1: it will prepare its next move.'],
])('puts the exact numbers in an intent (%#)', (effects, text) => {
  const { mode, game } = arena({ enemies: [foe('a', [effects])] });
  const intent = intentOf(mode.rules, game, 1);
  expect(intentText(intent)).toBe(text);
});

// The log takes its names from the shipped content, so this fight borrows shipped ids.
it('explains each number in the log', () => {
  const burst = {
    ...combo('elemental-burst', 'jab fire-bolt', [scale(300)]),
    name: 'Elemental Burst',
    classes: ['mage'],
  };
  const fight = arena({
    start: 'mage',
    abilities: [ability('fire-bolt', [damage(7, 'fire')])],
    classes: [{ ...monk(['jab', 'fire-bolt']), id: 'mage' }],
    enemies: [foe('imp', [[block(3)]], [resists('fire')])],
    combos: [burst],
  });
  expect(fight.casts('jab fire-bolt').map(logLine).filter(Boolean)).toEqual([
    'You cast Fire Bolt on Cinder Imp for 0 Ember mana.',
    `You finish Elemental Burst. ${shortPayoffText(burst)}`,
    'Cinder Imp takes 8 fire damage from Fire Bolt. Block stops 3 more. The sum: Fire Bolt 7, Elemental Burst ×3, Resists fire ×0.5.',
  ]);
});

it('says which abilities a recipe still lacks, and never asks for a feat', () => {
  const book = comboBook('mage', ['fire-bolt', 'ice-shard', 'lightning']);
  const missing = (id: string) => book.find(({ combo }) => combo.id === id)?.missing;
  expect(['elemental-burst', 'storm-caller', 'resonance'].map(missing)).toEqual([
    [],
    ['Wind Gust'],
    ['Shatter'],
  ]);
});

it('shows a change in every upgrade', () => {
  for (const { id } of CONTENT.abilities) {
    const { text } = prizeCard({ type: 'upgrade', id });
    expect(text, id).toMatch(/\d/);
    expect(text, id).not.toBe(prizeCard({ type: 'ability', id }).text);
  }
});

it('has whole sentences for every shipped entry', () => {
  const texts = [
    ...CONTENT.abilities.map(abilityText),
    ...CONTENT.relics.map(({ id }) => relicText(id)),
    ...CONTENT.statuses.map(({ id }) => statusText(id, 2)),
    ...CONTENT.combos.map(recipeText),
    ...CONTENT.depths.map((depth) => depthText(depth).text),
    ...choicesIn(CONTENT)
      .filter(({ effects }) => effects.length > 0)
      .map(({ id }) => choiceText({ choice: id, prize: null, gold: 0 }, 5)?.text),
    ...CONTENT.enemies.flatMap(({ advice, traits }) => [
      advice,
      ...traits.map((trait) => traitText(trait).text),
    ]),
  ];
  expect(
    texts.filter((text) => !/^[A-Z].*\.\)?$/.test(text) || /undefined|NaN/.test(text)),
  ).toEqual([]);
});
