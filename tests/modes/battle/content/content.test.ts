import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { aimsOf } from '../../../../src/modes/battle/rules/aim';
import { doFeat } from '../../../../src/modes/battle/rules/collect';
import { openWindows } from '../../../../src/modes/battle/rules/combos';
import { playDraft } from '../../../../src/modes/battle/rules/draft';
import { BOARD_MOMENTS } from '../../../../src/modes/battle/rules/language';
import { triggersOf } from '../../../../src/modes/battle/rules/listeners';
import { combosFor, combosInHand, entry } from '../../../../src/modes/battle/rules/rulebook';
import { featOf, lackedFor } from '../../../../src/modes/battle/rules/rulebook';
import { contentProblems } from '../../../../src/modes/battle/checks';
import { arena, comboNews, foe, monk } from '../rules/arena';

const heroCombos = CONTENT.classes.flatMap(({ id }) => combosFor(CONTENT, id));
const stepsOf = (id: string) => entry(CONTENT.combos, id).steps.map(({ ability }) => ability);
const effectsIn = (holders) => holders.flatMap(({ effects }) => effects);
const BOARD_EFFECTS = ['convert', 'blast', 'plant'];

it('has nothing wrong with it', () => {
  expect(contentProblems(CONTENT)).toEqual([]);
});

describe('the combos', () => {
  it('include Elemental Burst as designed', () => {
    expect(entry(CONTENT.combos, 'elemental-burst')).toMatchObject({
      name: { message: 'Elemental Burst' },
      steps: [
        { ability: 'fire-bolt', target: 'any' },
        { ability: 'ice-shard', target: 'same' },
        { ability: 'lightning', target: 'same' },
      ],
      bonuses: [
        { type: 'scale', amount: 200 },
        { type: 'status', status: 'overload' },
      ],
    });
    expect(entry(CONTENT.statuses, 'overload').name.message).toBe('Elemental Overload');
  });

  it("include Storm Caller, a frost combo and Warrior's Onslaught", () => {
    expect(stepsOf('storm-caller')).toEqual(['lightning', 'wind-gust', expect.any(String)]);
    expect(stepsOf('deep-freeze')[0]).toBe('ice-shard');
    expect(stepsOf('warriors-onslaught')).toHaveLength(3);
  });

  it('of the heroes use every target rule and all seven bonuses, and pay on the board too', () => {
    const rules = heroCombos.flatMap(({ steps }) => steps.map(({ target }) => target));
    const bonuses = heroCombos.flatMap(({ bonuses }) => bonuses.map(({ type }) => type));
    expect(new Set(rules).size).toBe(4);
    expect(bonuses).toEqual(
      expect.arrayContaining(['damage', 'scale', 'status', 'heal', 'ready', 'mana', 'spread']),
    );
    expect(bonuses.filter((type) => BOARD_EFFECTS.includes(type))).not.toEqual([]);
  });

  // Each turn brings full pools and one Surge. The feats are done on real boards in rules/combat.
  it.each(heroCombos)('can be finished: $id', (combo) => {
    const { abilities, statuses, feats, stats } = CONTENT;
    const fight = arena({
      ...{ abilities, statuses, feats, stats },
      classes: [monk(lackedFor(CONTENT, combo.steps, []))],
      combos: [{ ...combo, classes: ['monk'] }],
      enemies: ['a', 'b'].map((id) => foe(id, [[]], [], 9999)),
    });
    const supply = () =>
      fight.setHero({
        surges: 1,
        mana: { ember: stats.poolSize, spark: stats.poolSize, tide: stats.poolSize },
      });
    supply();
    const news = combo.steps.flatMap(({ ability, target: rule }, index) => {
      if (fight.window(combo.id).step > index) return [];
      if (featOf(CONTENT, ability)) {
        const { game, events } = playDraft(fight.mode.rules, fight.game, (draft) =>
          doFeat(draft, ability),
        );
        fight.game = { ...game, trigger: null };
        fight.pass();
        return comboNews(events);
      }
      const command = () => ({
        type: 'cast',
        ability,
        target: rule === 'different' ? 2 : undefined,
        aim: aimsOf(fight.game.board, entry(abilities, ability)).at(0),
      });
      for (let waits = 0; waits < combo.window && fight.refusal(command()); waits++) {
        fight.pass();
        supply();
      }
      return comboNews(fight.play(command()));
    });
    expect(news).toContain(`comboCompleted ${combo.id}`);
    expect(openWindows(fight.hero)).toEqual([]);
  });
});

describe.each(CONTENT.classes)('the $id', ({ id, abilities, kits, mana }) => {
  const combos = combosFor(CONTENT, id);

  it('has twelve abilities, eight combos, three or more with a feat, and three kits', () => {
    expect([abilities.length, combos.length, kits.length, CONTENT.handSize]).toEqual([12, 8, 3, 5]);
    const withFeats = combos.filter(({ steps }) =>
      steps.some(({ ability }) => featOf(CONTENT, ability)),
    );
    expect(withFeats.length).toBeGreaterThanOrEqual(3);
  });

  it('starts with the mana to open a combo of its first kit', () => {
    const openers = combosInHand(CONTENT, id, kits[0].hand).map(({ steps }) =>
      entry(CONTENT.abilities, steps[0].ability),
    );
    expect(openers.filter(({ pool, cost }) => cost <= mana[pool])).not.toEqual([]);
  });

  it('has a combo for every ability that it can learn', () => {
    const placed = combos.flatMap((combo) => stepsOf(combo.id));
    expect(abilities.filter((ability) => !placed.includes(ability))).toEqual([]);
  });

  it('has a fork, a way to change the board, and a way to stun', () => {
    expect(new Set(combos.map(({ steps }) => steps[0].ability)).size).toBeLessThan(combos.length);
    const effects = effectsIn(abilities.map((each) => entry(CONTENT.abilities, each)));
    expect(effects.some(({ type }) => BOARD_EFFECTS.includes(type))).toBe(true);
    expect(combos.flatMap(({ bonuses }) => bonuses)).toContainEqual(
      expect.objectContaining({ status: 'stun' }),
    );
  });
});

describe('the relics', () => {
  const COMBO_STATS = [
    'mostSurges',
    'surgeDiscount',
    'overchargePercent',
    'keptOvercharge',
    'extraWindow',
    'finisherSpread',
  ];
  const LAWS = ['flameReach', 'starRun', 'firstReward', 'pairsFuse'];
  const bendsRule = ({ type, stat }) =>
    ['ban', 'refresh', 'ready', ...BOARD_EFFECTS].includes(type) ||
    [...COMBO_STATS, ...LAWS].includes(stat);

  it('are all there: fifteen or more bend the board or combos, and six or more have a price', () => {
    const { relics } = CONTENT;
    expect(relics).toHaveLength(40);
    expect(
      relics.filter(({ triggers }) => effectsIn(triggers).some(bendsRule)).length,
    ).toBeGreaterThanOrEqual(15);
    expect(relics.filter(({ price }) => price).length).toBeGreaterThanOrEqual(6);
  });

  it.each(['multiplier', 'wildcard', 'rainbow'])('include one for the %s', (is) => {
    expect(CONTENT.relics.flatMap(triggersOf)).toContainEqual(
      expect.objectContaining({ on: 'clearReward', if: { is } }),
    );
  });
});

describe('a run', () => {
  const bossIds = CONTENT.acts
    .flatMap(({ encounters }) => encounters.boss)
    .flatMap((id) => entry(CONTENT.encounters, id).enemies);
  const others = CONTENT.enemies.filter(({ id }) => !bossIds.includes(id));

  it('has three acts of four rooms and a boss, with every kind of room on the way', () => {
    const shapes = CONTENT.acts.map(({ floors }) =>
      floors.map(({ rooms }) => rooms.includes('boss')),
    );
    expect(shapes).toEqual(Array(3).fill([false, false, false, false, true]));
    for (const { floors } of CONTENT.acts) {
      expect(floors.at(-1)?.rooms).toEqual(['boss']);
      expect(new Set(floors.flatMap(({ rooms }) => rooms)).size).toBe(6);
    }
  });

  it('draws on twenty-two enemies, six bosses, twelve events and ten depths', () => {
    expect([
      others.length,
      new Set(bossIds).size,
      CONTENT.events.length,
      CONTENT.depths.length,
    ]).toEqual([22, 6, 12, 10]);
  });

  it('has a third of its enemies pose their question on the board', () => {
    const statusesOf = (moves) =>
      effectsIn(moves).flatMap(({ status }) => (status ? [entry(CONTENT.statuses, status)] : []));
    const meddles = ({ moves, traits }) =>
      effectsIn(moves).some(({ type }) => ['lock', 'fuse', 'dull'].includes(type)) ||
      [...traits, ...statusesOf(moves)]
        .flatMap(triggersOf)
        .some(({ on }) => BOARD_MOMENTS.includes(on));
    expect(others.filter(meddles).length).toBeGreaterThanOrEqual(others.length / 3);
  });

  it('gives every event two choices or more', () => {
    expect(CONTENT.events.filter(({ choices }) => choices.length < 2)).toEqual([]);
  });
});
