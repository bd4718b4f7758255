import { expect, it } from 'vitest';
import { CONTENT } from '../../src/content/battle';
import { block, damage, status } from '../../src/content/effects';
import { statusText } from '../../src/content/text/effects';
import { abilityText, intentText, traitText } from '../../src/content/text/entries';
import { payoffText, recipeText, relicText } from '../../src/content/text/entries';
import { logLine } from '../../src/content/text/log';
import { comboBook, rewardCard } from '../../src/content/text/offers';
import { battle } from '../../src/modes/battle';
import type { Effect } from '../../src/rules/combat/definitions';
import { intentOf } from '../../src/rules/combat/intents';
import { entry } from '../../src/rules/combat/rulebook';
import { ability, arena, combo, foe } from '../rules/combat/arena';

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
  expect(payoffText(burst)).toMatch(/^double damage and Elemental Overload \d on the target$/);
});

it.each<[Effect[], string, string]>([
  [[damage(9)], 'Move-1: it will deal 9 damage.'],
  [[damage(2, 'ice', { times: 3 }), block(4)], 'Move-1: it will deal 2×3 damage and gain 4 block.'],
  [[{ type: 'steal', amount: 3 }], 'Move-1: it will steal up to 3 mana from Tide.'],
  [[], 'Move-1: it will prepare its next move.'],
])('puts the exact numbers in an intent (%#)', (effects, text) => {
  const { mode, game } = arena({ enemies: [foe('a', [effects])] });
  const intent = intentOf(mode.rules, game, 1);
  expect(intentText(intent)).toBe(text);
});

it('explains each number in the log', () => {
  const fight = arena({
    enemies: [foe('Ogre', [[block(3)]], [{ type: 'affinity', damageType: 'fire', percent: 50 }])],
    combos: [combo('test', 'jab hook', [{ type: 'multiplier', percent: 300 }])],
  });
  expect(fight.casts('jab hook').map(logLine).filter(Boolean)).toEqual([
    'You cast HOOK on Ogre for 0 Ember mana.',
    'Monk finishes The test: ×3 damage.',
    'Ogre takes 8 fire damage from HOOK (7 HOOK, ×3 The test, ×0.5 resistance). Block stops 3 more.',
  ]);
});

it('says which abilities a recipe still lacks, and which reward makes it whole', () => {
  const { state } = battle.start('text', 'mage');
  expect(comboBook('mage').find(({ combo }) => combo.id === 'storm-caller')?.missing).toEqual([
    'Wind Gust',
  ]);
  const { unlocks } = rewardCard(state, { type: 'ability', id: 'wind-gust' });
  expect(unlocks.map(({ combo }) => combo.name)).toEqual(['Storm Caller', 'Deep Freeze']);
});

it('shows a change in every upgrade', () => {
  const { state } = battle.start('text', 'mage');
  for (const { id } of CONTENT.abilities) {
    const { text, was } = rewardCard(state, { type: 'upgrade', id });
    expect(text).not.toBe(was);
  }
});

it('has whole sentences for every shipped entry', () => {
  const texts = [
    ...CONTENT.abilities.map(abilityText),
    ...CONTENT.relics.map(({ id }) => relicText(id)),
    ...CONTENT.statuses.map(({ id }) => statusText(id, 2)),
    ...CONTENT.combos.map(recipeText),
    ...CONTENT.enemies.flatMap(({ advice, traits }) => [
      advice,
      ...traits.map((trait) => traitText(trait).text),
    ]),
  ];
  expect(texts.filter((text) => !/^[A-Z].*\.$/.test(text) || /undefined|NaN/.test(text))).toEqual(
    [],
  );
});
