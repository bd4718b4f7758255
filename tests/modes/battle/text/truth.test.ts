/** A change to the content must change its words, or fail. It must never leave them false. */
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { always, damage, heal, plus, raise } from '../../../../src/modes/battle/content/effects';
import { status, when } from '../../../../src/modes/battle/content/effects';
import { breaksAt } from '../../../../src/modes/battle/content/traits';
import type { Trigger } from '../../../../src/modes/battle/rules/language';
import { choicesIn } from '../../../../src/modes/battle/rules/rulebook';
import { bearersOf } from '../../../../src/modes/battle/checks/uses';
import { effectText } from '../../../../src/modes/battle/text/effects';
import { cardText, depthText, payoffText } from '../../../../src/modes/battle/text/entries';
import { recipeText, relicText, statusText } from '../../../../src/modes/battle/text/entries';
import { traitText } from '../../../../src/modes/battle/text/entries';
import { effectNotes } from '../../../../src/modes/battle/text/notes';
import { choiceText } from '../../../../src/modes/battle/text/offers';
import { triggerSentences } from '../../../../src/modes/battle/text/triggers';
import { upgradeText } from '../../../../src/modes/battle/text/upgrades';

/** A colour is a number too, but no change of balance. */
const COLOUR_KEYS = ['to', 'colour'];

/**
 * Raises each number and roll in turn, where it stands, and lists those that the text ignores.
 * One that leaves it with no words is not ignored, since that fails a test.
 */
function ignoredIn(data: object, text: () => string, path: string): string[] {
  const before = text();
  return Object.entries(data).flatMap(([key, value]) => {
    if (value && typeof value === 'object') return ignoredIn(value, text, `${path}.${key}`);
    if (key !== 'dice' && (typeof value !== 'number' || COLOUR_KEYS.includes(key))) return [];
    data[key] = key === 'dice' ? `1${value}` : value + Math.sign(value || 1);
    try {
      return text() === before ? [`${path}.${key}`] : [];
    } catch (error) {
      expect(`${error}`).toContain('has no words');
      return [];
    } finally {
      data[key] = value;
    }
  });
}

function ignoredBy<Entry extends { id: string }>(
  entries: readonly Entry[],
  text: (entry: Entry) => string,
  data: (entry: Entry) => object = (entry) => entry,
): string[] {
  return [...new Set(entries.flatMap((each) => ignoredIn(data(each), () => text(each), each.id)))];
}

/** Each exception is a number that only says yes: a stun, a spread to all, a gem in one cell. */
describe('every number shows in the text of', () => {
  const { abilities, combos, depths, enemies, relics, statuses } = CONTENT;

  it('an ability and its upgrade', () => {
    expect(ignoredBy(abilities, cardText, ({ effects }) => effects)).toEqual([
      'starcall.0.count',
      'flint-strike.1.count',
    ]);
    expect(ignoredBy(abilities, (each) => cardText(each) + upgradeText(each))).toEqual([
      'starcall.effects.0.count',
      'flint-strike.effects.1.count',
      'flint-strike.upgrade.effects.1.count',
    ]);
  });

  it('a combo', () => {
    expect(ignoredBy(combos, (each) => recipeText(each) + payoffText(each))).toEqual([
      'storm-caller.bonuses.0.radius',
      'deep-freeze.bonuses.0.amount',
      'supernova.bonuses.1.radius',
      'concussion.bonuses.0.amount',
      'lights-out.bonuses.0.amount',
      'plague.bonuses.0.radius',
    ]);
  });

  it('a relic', () => {
    expect(ignoredBy(relics, ({ id }) => relicText(id))).toEqual([
      'crucible.triggers.0.effects.0.amount',
      'forked-prism.triggers.0.effects.0.amount',
    ]);
  });

  it.each(['you', 'it'] as const)('a status on %s', (bearer) => {
    expect(ignoredBy(statuses, ({ id }) => statusText(id, 100, bearer))).toEqual([
      'stun.triggers.0.effects.0.amount',
    ]);
  });

  it('a trait, with a message of its own or without', () => {
    const traits = enemies.flatMap((enemy) => enemy.traits);
    expect(ignoredBy(traits, (each) => traitText(each).text)).toEqual([
      'plated.triggers.0.effects.0.amount',
      'chanter.triggers.0.effects.0.amount',
      'keen-ears.triggers.0.effects.0.amount',
      'vainglorious.triggers.0.effects.0.amount',
    ]);
  });

  it('a depth', () => {
    expect(ignoredBy(depths, (each) => depthText(each).text)).toEqual([
      'plated-champions.triggers.0.effects.0.amount',
      'second-wind.triggers.0.effects.0.amount',
    ]);
  });

  it('a choice, apart from a lone heal, which is told as what it really gives', () => {
    const text = ({ id }) => choiceText({ choice: id, prize: null, gold: 0 }, 5)!.text;
    expect(ignoredBy(choicesIn(CONTENT), text, ({ effects }) => effects)).toEqual([
      'rest.0.percent',
      'healing-draught.0.amount',
      'drink-deep.0.amount',
      'soak.0.percent',
      'brew-the-blue-ones.0.amount',
      'try-the-golden-one.0.amount',
    ]);
  });

  it('the loss of a gamble', () => {
    const gambles = choicesIn(CONTENT).filter(({ gamble }) => gamble);
    const text = ({ id }) => choiceText({ choice: id, prize: null, gold: 0 }, 0, 'lost')!.text;
    expect(ignoredBy(gambles, text, ({ gamble }) => gamble!.loss)).toEqual([]);
  });

  it('a note that explains a status', () => {
    const notes = ({ id }): string =>
      bearersOf(CONTENT, id)
        .flatMap((side) => effectNotes([status(id, 2, 'self')], side === 'hero' ? 'you' : 'it'))
        .join();
    expect(ignoredBy(statuses, notes)).toEqual(['stun.triggers.0.effects.0.amount']);
  });
});

describe('content that the clauses cannot word', () => {
  it.each([
    [damage(4, 'ice', { times: 2 }), 'damage ice target repeated'],
    [heal(plus(3, 'gold')), 'heal self plus gold'],
    [damage(-4), 'damage physical target less'],
  ])('fails with the shape of its effect (%#)', (effect, shape) => {
    expect(() => effectText(effect)).toThrow(`no words for the shape "${shape}"`);
  });

  it.each<[Trigger, string]>([
    [when('turnEnd', heal(1)), 'turnEnd'],
    [{ on: 'cast', if: { measure: 'gold', atMost: 5 }, effects: [heal(1)] }, 'cast gold atMost'],
    [always(raise('keptBlock', -1)), 'always raise keptBlock less'],
  ])('fails with the shape of its trigger (%#)', (trigger, shape) => {
    expect(() => triggerSentences([trigger], 'you')).toThrow(`no words for the shape "${shape}"`);
  });

  it.each<Partial<Trigger>>([
    { effects: [...breaksAt(9).effects, damage(2)] },
    { effects: [status('weak', 1, 'self')] },
    { counter: { perFight: 1 } },
  ])('is not covered up by the message of a trigger that was like it (%#)', (change) => {
    expect(triggerSentences([breaksAt(9)], 'it')[0]).toMatch(
      /^Deal 9 damage to it while it chants/,
    );
    expect(() => triggerSentences([{ ...breaksAt(9), ...change }], 'it')).toThrow('no words');
  });
});
