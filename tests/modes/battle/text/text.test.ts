import { expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import {
  block,
  damage,
  fuse,
  lock,
  mana,
  plus,
} from '../../../../src/modes/battle/content/effects';
import { rolled, scale, status } from '../../../../src/modes/battle/content/effects';
import { resists } from '../../../../src/modes/battle/content/traits';
import { intentOf } from '../../../../src/modes/battle/rules/intents';
import type { Effect } from '../../../../src/modes/battle/rules/language';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { effectText } from '../../../../src/modes/battle/text/effects';
import { cardText, payoffText, recipeText } from '../../../../src/modes/battle/text/entries';
import { relicText, shortPayoffText } from '../../../../src/modes/battle/text/entries';
import { shortIntentText } from '../../../../src/modes/battle/text/intents';
import { logLine } from '../../../../src/modes/battle/text/log';
import { shortStepName, shortWhoName } from '../../../../src/modes/battle/text/names';
import { comboBook, prizeCard } from '../../../../src/modes/battle/text/offers';
import { upgradeText } from '../../../../src/modes/battle/text/upgrades';
import { ability, arena, combo, foe, monk } from '../rules/arena';

it('derives the words of an ability from its numbers, and explains its status once', () => {
  const effects = [
    damage(17, 'physical', { times: 2 }),
    status('chill', 3),
    status('chill', 1, 'foes'),
  ];
  expect(cardText(ability('frost', effects, { cost: 5, cooldown: 4 }))).toBe(
    'Costs 5 Ember mana. Hit your target 2 times for 17 damage each. Give your target Chill for 3 turns. ' +
      'Give every enemy Chill for 1 turn. Can be cast once every 4 turns. (An enemy with Chill deals 25% less damage.)',
  );
});

it.each([
  [rolled('4d6+8'), '12–32'],
  [{ amount: 2, dice: '1d4' }, '3–6'],
  [rolled('1d4-2'), '0–2'],
])('shows a roll of dice as a range (%#)', (size, range) => {
  expect(effectText(damage(size))).toBe(`Deal ${range} damage to your target.`);
});

it('tells a recipe and what it pays', () => {
  const burst = {
    ...entry(CONTENT.combos, 'elemental-burst'),
    window: 9,
    bonuses: [status('overload', 2), scale(200)],
  };
  expect(recipeText(burst)).toBe(
    'In order, within 9 turns: (1) Cast Fire Bolt. (2) Cast Ice Shard on the same enemy. (3) Cast Lightning on the same enemy.',
  );
  const short = 'Lightning deals double damage. Give your target Elemental Overload for 2 turns.';
  expect(shortPayoffText(burst)).toBe(short);
  expect(payoffText(burst)).toBe(
    `Bonus for finishing: ${short} (An enemy with Elemental Overload takes 75% more damage.)`,
  );
});

it.each([
  ['elemental-burst', 'Gain 2 Spark mana.'],
  ['resonance', 'Gain 2 mana of the kind you have least of.'],
])('names the mana that %s would give back', (id, text) => {
  expect(shortPayoffText({ ...entry(CONTENT.combos, id), bonuses: [mana(2, 'spent')] })).toBe(text);
});

it.each([
  [{ cost: 3 }, 'Costs 3 Ember mana. (Was 5.) Its other effects stay the same.'],
  [{ cooldown: 1 }, 'Can be cast every turn. (Was 2 turns.) Its other effects stay the same.'],
  [
    { effects: [mana(2, 'each'), damage(11, 'fire')] },
    'Deal 11 fire damage to your target. (Was 8.) New: Gain 2 mana of each kind.',
  ],
  [
    { effects: [damage(plus(8, 'targetWounds', 10))] },
    'New: Deal 8 damage to your target, plus 10% of the health it has lost. It no longer does this: Deal 8 fire damage to your target.',
  ],
])('tells of an upgrade only what it changes (%#)', (upgrade, text) => {
  const jab = ability('jab', [damage(8, 'fire')], { cost: 5, cooldown: 2, upgrade });
  expect(upgradeText(jab)).toBe(text);
});

it.each<[Effect[], string]>([
  [[damage(9)], 'It deals 9 damage to you.'],
  [
    [damage(2, 'ice', { times: 3 }), block(4)],
    'It hits you 3 times for 2 damage each. It gains 4 block.',
  ],
  [[damage(2), damage(5)], 'It deals 7 damage to you.'],
  [[{ type: 'steal', amount: 3 }], 'It steals up to 3 of your Tide mana.'],
  [[], 'It spends this turn preparing, and does not attack.'],
])('puts the exact numbers in an intent (%#)', (effects, text) => {
  const { mode, game } = arena({ enemies: [foe('a', [effects])] });
  expect(shortIntentText(intentOf(mode.rules, game, 1))).toBe(`About to use move-1: ${text}`);
});

it('says that each step of a chain counts for the Abacus', () => {
  expect(relicText('abacus')).toMatch(/^Every \d+ times you clear gems: .*counts as another time/);
});

it('tells what a stunned enemy still does', () => {
  const { mode, game } = arena({ enemies: [foe('a', [[]])] });
  const effects = [lock(1, 2), fuse(6, 1)];
  const intent = {
    ...intentOf(mode.rules, game, 1),
    foiled: 'stunned',
    effects,
    columns: [2],
  } as const;
  expect(shortIntentText(intent)).toBe(
    'It is stunned, and will not use move-1. This still happens: It locks column c for 2 turns, so that you cannot swap gems there. ' +
      'It lights a fuse on a gem. Clear that gem within 1 turn, or you take 6 damage.',
  );
});

it('has a short name for every enemy and feat', () => {
  expect([...CONTENT.enemies, ...CONTENT.feats].filter(({ shortName }) => !shortName)).toEqual([]);
  expect(shortWhoName({ id: 2, kind: 'hound', twinNumber: 2 })).toBe('Hound 2');
  expect(['chain-2', 'fire-bolt'].map(shortStepName)).toEqual(['chain 2', 'Fire Bolt']);
});

// The log takes its names from the shipped content, so this fight borrows shipped ids.
it('explains each number in the log', () => {
  const wildfire = {
    ...combo('wildfire', 'jab fire-bolt', [scale(300)]),
    name: 'Wildfire',
    classes: ['mage'],
  };
  const fight = arena({
    start: 'mage',
    abilities: [ability('fire-bolt', [damage(7, 'fire')])],
    classes: [{ ...monk(['jab', 'fire-bolt']), id: 'mage' }],
    enemies: [foe('imp', [[block(3)]], [resists('fire')])],
    combos: [wildfire],
  });
  expect(fight.casts('jab fire-bolt').map(logLine).filter(Boolean)).toEqual([
    'You cast Fire Bolt on Cinder Imp for 0 Ember mana.',
    'You finish Wildfire. Fire Bolt deals 3× damage.',
    'Cinder Imp takes 8 fire damage from Fire Bolt. Block stops 3 more. The sum: Fire Bolt 7, Wildfire ×3, Resists fire ×0.5.',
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
