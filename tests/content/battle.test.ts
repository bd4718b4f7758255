import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content/battle';
import { status } from '../../src/content/effects';
import { comboBook } from '../../src/content/text/offers';
import { openWindows } from '../../src/rules/combat/combos';
import type { Combo, Content } from '../../src/rules/combat/definitions';
import { combosFor, entry } from '../../src/rules/combat/rulebook';
import { contentProblems } from '../../src/rules/combat/validate';
import { ability, arena, arenaContent, combo, comboNews, foe } from '../rules/combat/arena';

const heroCombos = CONTENT.classes.flatMap(({ id }) => combosFor(CONTENT, id));
const stepsOf = (id: string) => entry(CONTENT.combos, id).steps.map(({ ability }) => ability);

describe('the shipped content', () => {
  it('has nothing wrong with it', () => {
    expect(contentProblems(CONTENT)).toEqual([]);
  });

  it('has Elemental Burst as designed', () => {
    expect(entry(CONTENT.combos, 'elemental-burst')).toMatchObject({
      name: 'Elemental Burst',
      steps: [
        { ability: 'fire-bolt', target: 'any' },
        { ability: 'ice-shard', target: 'same' },
        { ability: 'lightning', target: 'same' },
      ],
      bonuses: [
        { type: 'multiplier', percent: 200 },
        { type: 'applyStatus', status: 'overload' },
      ],
    });
    expect(entry(CONTENT.statuses, 'overload').name).toBe('Elemental Overload');
  });

  it("has Storm Caller, a frost combo and Warrior's Onslaught", () => {
    expect(stepsOf('storm-caller')).toEqual(['lightning', 'wind-gust', expect.any(String)]);
    expect(stepsOf('deep-freeze')[0]).toBe('ice-shard');
    expect(stepsOf('warriors-onslaught')).toHaveLength(3);
  });

  it("uses every target rule and every bonus in a hero's combo", () => {
    const rules = heroCombos.flatMap(({ steps }) => steps.map(({ target }) => target));
    const bonuses = heroCombos.flatMap(({ bonuses }) => bonuses.map(({ type }) => type));
    expect([new Set(rules).size, new Set(bonuses).size]).toEqual([4, 7]);
  });

  it.each(heroCombos)('lets a player finish $name', ({ id, classes, steps }) => {
    const hand = [...new Set(steps.map(({ ability }) => ability))];
    const [monk] = arenaContent().classes;
    const fight = arena({
      abilities: CONTENT.abilities,
      statuses: CONTENT.statuses,
      classes: [{ ...monk, hand }],
      combos: combosFor(CONTENT, classes[0]).map((each) => ({ ...each, classes: ['monk'] })),
    });
    const news = steps.flatMap(({ ability, target: rule }) => {
      const isCooling = () =>
        fight.state.hero.hand.some((held) => held.id === ability && held.cooldown > 0);
      while (fight.state.hasCast || isCooling()) fight.pass();
      fight.setHero({ mana: { ember: 12, spark: 12, tide: 12 } });
      return comboNews(fight.cast(ability, rule === 'different' ? 2 : undefined));
    });
    expect(news).toContain(`comboCompleted ${id}`);
    expect(openWindows(fight.state.hero).map(({ combo }) => combo)).not.toContain(id);
  });

  it('puts every enemy in an encounter that some stage offers, and ends on bosses', () => {
    const staged = CONTENT.stages.map(({ encounters }) =>
      encounters.map((id) => entry(CONTENT.encounters, id)),
    );
    const met = staged.flat().flatMap(({ enemies }) => enemies);
    expect(new Set(met)).toEqual(new Set(CONTENT.enemies.map(({ id }) => id)));
    expect(staged).toHaveLength(7);
    expect(staged[6].map(({ rank }) => rank)).toEqual(['boss', 'boss', 'boss']);
  });
});

describe.each(CONTENT.classes)('the $name', ({ id, hand, learns, mana }) => {
  const whole = (abilities: readonly string[]) =>
    comboBook(
      id,
      abilities.map((id) => ({ id })),
    ).filter(({ missing }) => missing.length === 0);

  it('starts with one whole combo, and the mana for its opener', () => {
    expect(whole(hand)).toHaveLength(1);
    const { pool, cost } = entry(CONTENT.abilities, whole(hand)[0].combo.steps[0].ability);
    expect(mana[pool]).toBeGreaterThanOrEqual(cost);
  });

  it('gains a combo from every ability that it can learn', () => {
    for (const learnt of learns) expect(whole([...hand, learnt]).length, learnt).toBeGreaterThan(1);
  });

  it('has a fork, a way to change the board, and a way to stun', () => {
    const combos = combosFor(CONTENT, id);
    expect(new Set(combos.map(({ steps }) => steps[0].ability)).size).toBeLessThan(combos.length);
    const effects = [...hand, ...learns].flatMap((each) => entry(CONTENT.abilities, each).effects);
    expect(effects.some(({ type }) => ['convert', 'blast', 'plant'].includes(type))).toBe(true);
    expect(combos.flatMap(({ bonuses }) => bonuses)).toContainEqual(
      expect.objectContaining({ status: 'stun' }),
    );
  });
});

describe('checking content', () => {
  const withCombo = (broken: Combo): Partial<Content> => ({ combos: [broken] });
  const [monk] = arenaContent().classes;

  it.each<[Partial<Content>, string]>([
    [
      withCombo(combo('x', 'jab sing')),
      'Combo The x can never be finished by monk: it names an unknown ability, "sing".',
    ],
    [
      withCombo(combo('x', 'jab hook', [{ type: 'heal', dice: 'd6' }])),
      'Combo The x has bad dice: "d6" is not a roll of dice, such as 2d6+1.',
    ],
    [withCombo(combo('x', 'jab hook kick', [], 2)), 'Combo The x has 3 steps but a window of 2.'],
    [
      withCombo({
        ...combo('x', 'move-1 move-1', [{ type: 'heal', dice: '1d4' }]),
        classes: ['left'],
      }),
      "Combo The x rolls dice, but an enemy's intent must be exact.",
    ],
    [withCombo(combo('x', 'jab')), 'Combo The x needs at least two steps.'],
    [
      withCombo(combo('x', 'kick kick')),
      'Combo The x can never be finished by monk: a cooldown outlasts the window.',
    ],
    [
      withCombo(combo('x', 'jab hook:self')),
      'Combo The x can never be finished by monk: HOOK cannot meet the rule "self".',
    ],
    [
      withCombo(combo('x', 'brace jab:same')),
      'Combo The x can never be finished by monk: "same" needs an earlier target.',
    ],
    [
      withCombo({ ...combo('x', 'jab hook'), classes: ['nun'] }),
      'Combo The x names an unknown class, "nun".',
    ],
    [
      withCombo({ ...combo('x', 'move-1 jab'), classes: ['left'] }),
      'Combo The x can never be finished by left: it has no move "jab".',
    ],
    [
      withCombo(combo('x', 'jab hook', [{ type: 'resetCooldown', ability: 'nap' }])),
      'Combo The x names an unknown ability, "nap".',
    ],
    [
      { ...withCombo(combo('x', 'jab hook')), classes: [{ ...monk, hand: ['jab'] }] },
      'Combo The x can never be finished by monk: it never gets HOOK.',
    ],
    [
      {
        ...withCombo(combo('x', 'jab hook')),
        handSize: 1,
        classes: [{ ...monk, hand: ['jab'], learns: ['hook'] }],
      },
      'Combo The x can never be finished by monk: its abilities do not fit in one hand.',
    ],
    [
      { ...withCombo(combo('x', 'jab kick')), poolSize: 3 },
      'Combo The x can never be finished by monk: KICK costs more than a pool holds.',
    ],
    [
      { abilities: [ability('hex', [status('gout', 1)])] },
      'Ability HEX names an unknown status, "gout".',
    ],
    [
      { abilities: [ability('hex', [], { cost: 1.5 })] },
      'Ability HEX has 1.5, not a whole number.',
    ],
    [
      { abilities: [ability('hex', [{ type: 'dispel' }])] },
      'Ability HEX uses dispel, as only enemies may.',
    ],
    [{ abilities: [ability('jab', [])] }, 'Ability JAB repeats an id.'],
    [{ enemies: [foe('idler', [])] }, 'Enemy idler has no moves.'],
    [
      { encounters: [{ id: 'ring', name: 'Ring', rank: 'normal', enemies: ['ghost'] }] },
      'Encounter Ring names an unknown enemy, "ghost".',
    ],
    [
      { stages: [{ encounters: ['void'], health: 100, power: 100, rest: 0 }] },
      'Stage 1 names an unknown encounter, "void".',
    ],
  ])('names the entry at fault (%#)', (changes, problem) => {
    expect(contentProblems(arenaContent(changes))).toEqual([problem]);
  });
});
