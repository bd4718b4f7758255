import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { hasRun } from '../../../../src/engine/runs';
import { add, always, BLAST, block, damage } from '../../../../src/modes/battle/content/effects';
import { gold, mana, plant, plus, raise } from '../../../../src/modes/battle/content/effects';
import { scale, status, when } from '../../../../src/modes/battle/content/effects';
import { draw } from '../../../engine/drawing';
import { act, arena, CHAIN_BOARD, combo, FLAME_BOARD, floor, foe, hitsOf, listener } from './arena';
import { trait, typesOf, type Arena, type Setup } from './arena';

/** The hero's relic pays 1 gold each time that it fires, so the gold counts its firings. */
function counting(trigger, setup: Setup = {}) {
  const enemies = [foe('a', [[damage(1)]]), foe('frail', [[]], [], 5)];
  const charm = [{ ...trigger, effects: [gold(1)] }];
  return arena({ enemies, charm, combos: [combo('test', 'hook kick')], ...setup });
}
const fired = ({ state }: Arena) => state.run.gold;

describe('a trigger', () => {
  const pass = (fight: Arena) => fight.pass();
  const casting = (list: string) => (fight: Arena) => fight.casts(list);
  const swapping = (move: string, board?) => (fight: Arena) => fight.swap(move, board);
  const makeFlame = swapping('c2-c1', FLAME_BOARD);
  const surging = (fight: Arena) => {
    fight.setHero({ surges: 1 });
    fight.cast('jab');
    fight.cast('hook');
  };

  it.each([
    [{ on: 'turnEnd' }, casting('jab'), pass],
    [{ on: 'struck' }, casting('jab'), pass],
    [{ on: 'hurt' }, casting('brace brace'), pass],
    [{ on: 'cast' }, pass, casting('jab')],
    [{ on: 'cast', if: { is: 'tide' } }, casting('jab'), casting('kick')],
    [{ on: 'cast', if: { is: 'surge' } }, casting('jab'), surging],
    [{ on: 'combo' }, casting('hook'), casting('hook kick')],
    [{ on: 'enemyFall' }, casting('jab@1'), casting('jab@2')],
    [{ on: 'clear', if: { is: 'low' } }, swapping('c8-d8'), pass],
    [{ on: 'clear', if: { atLeast: 2, atMost: 2 } }, pass, swapping('c1-d1', CHAIN_BOARD)],
    [{ on: 'collect', if: { is: 'purple' } }, pass, swapping('c8-d8')],
    [{ on: 'collect', if: { is: 'ember', atLeast: 4 } }, pass, makeFlame],
    [{ on: 'make' }, pass, makeFlame],
    [{ on: 'setOff', if: { is: 'flame' } }, makeFlame, swapping('d8-c8', draw('R Rf . R'))],
    [
      { on: 'clearReward', if: { is: 'multiplier' } },
      swapping('d8-c8', draw('R W . R')),
      swapping('d8-c8', draw('R Rx . R')),
    ],
  ])('%j fires once at its moment, and not at a like one', (trigger, miss, meet) => {
    const [missed, met] = [counting(trigger), counting(trigger)];
    miss(missed);
    meet(met);
    expect([fired(missed), fired(met)]).toEqual([0, 1]);
  });

  it.each([
    ['pickUp', 1],
    ['fightStart', 1],
    ['turnStart', 3],
  ])('on %s has fired %i times by the third turn', (on, times) => {
    const fight = counting({ on });
    fight.pass();
    fight.pass();
    expect(fired(fight)).toBe(times);
  });

  it.each([
    ['healthPercent', { health: 25 }, 50],
    ['block', { block: 7 }, 7],
    ['overcharge', { overcharge: 3 }, 3],
    ['casts', {}, 1],
  ])('can ask for %s within bounds', (measure, hero, value) => {
    const firings = [value - 1, value, value + 1].map((bound) => {
      const fight = counting({ on: 'cast', if: { measure, atLeast: bound, atMost: bound } });
      fight.setHero(hero);
      fight.cast('jab');
      return fired(fight);
    });
    expect(firings).toEqual([0, 1, 0]);
  });

  it("can size an effect by its moment's count, and by what the target has suffered", () => {
    const fight = arena({
      charm: [
        when('collect', damage(plus(1, 'amount', 200))),
        when('turnEnd', damage(plus(0, 'targetWounds'))),
      ],
    });
    fight.cast('jab');
    expect(hitsOf(fight.pass())).toEqual([5, 7]);
  });

  it('is announced before what it does, unless it did nothing', () => {
    const fight = arena({ charm: [when('cast', { type: 'heal', amount: 1, on: 'self' })] });
    expect(typesOf(fight.casts('brace'))).toEqual(['abilityCast', 'blockGained']);
    fight.setHero({ health: 10 });
    expect(typesOf(fight.casts('brace'))).toEqual([
      'abilityCast',
      'triggered',
      'healed',
      'blockGained',
    ]);
  });

  it('hears what another has done', () => {
    const enemies = [
      foe('a', [[]], [trait(when('fall', damage(6)))], 2),
      foe('b', [[]], [trait(when('enemyFall', block(3)))]),
    ];
    const fight = arena({ enemies, charm: [when('cast', damage(2))] });
    fight.cast('brace');
    expect([fight.hero.health, fight.room.enemies[1].block]).toEqual([44, 3]);
  });

  it('answers whoever struck, and not the chosen target', () => {
    const fight = arena({
      enemies: [foe('a'), foe('b', [[damage(1)]])],
      charm: [when('struck', damage(2))],
    });
    fight.pass();
    expect(fight.healths()).toEqual([100, 98]);
  });

  it('of a fallen enemy answers the blow that felled it, and is then silent', () => {
    const spiteful = trait(when('struck', damage(2)), when('cast', damage(10)));
    const fight = arena({ enemies: [foe('a', [[]], [spiteful], 5), foe('b')] });
    fight.casts('jab jab');
    expect(fight.hero.health).toBe(50 - 10 - 2);
  });
});

describe('a trigger that changes the board', () => {
  it.each(['turnStart', 'clear'])(
    'on %s blasts it, and the board is at rest before the hero acts',
    (on) => {
      const fight = arena();
      const blasting = arena({
        relics: [listener('pick', { on, counter: { perFight: 1 }, effects: [BLAST] })],
      });
      blasting.setHero({ relics: ['pick'] });
      const clears = [fight, blasting].map((each) => eventsOfType(each.pass(), 'cleared'));
      expect(clears[0]).toHaveLength(1);
      expect(clears[1][1].cells.slice(0, 8)).toEqual([56, 57, 58, 59, 60, 61, 62, 63]);
      expect([blasting.game.trigger, hasRun(blasting.game.board), blasting.room.turn]).toEqual([
        null,
        false,
        2,
      ]);
    },
  );

  it('in mid-cascade plants on a gem, and never in a gap', () => {
    const fight = arena({
      charm: [{ on: 'clear', counter: { perFight: 1 }, effects: [plant('hypercube')] }],
    });
    const events = fight.swap('f5-e5', draw('. . . . . . . . / . / . / . . R R . R'));
    expect(eventsOfType(events, 'cleared')[0].cells).toEqual([26, 27, 28]);
    expect(eventsOfType(events, 'boardChanged')).toMatchObject([{ cells: [35] }]);
  });
});

describe('a counter', () => {
  const firingsIn = (fight: Arena, casts: number) =>
    Array.from({ length: casts }, () => (fight.casts('brace'), fired(fight)));

  function nextFight(fight: Arena) {
    fight.casts('jab');
    fight.play({ type: 'leave' });
    fight.play({ type: 'travel', lane: 0 });
    fight.setRun({ gold: 0 });
  }
  const enemies = [foe('frail', [[]], [], 5)];

  it('fires every so many times, and carries its count into the next fight', () => {
    const fight = counting({ on: 'cast', counter: { every: 3 } }, { enemies });
    expect(firingsIn(fight, 7)).toEqual([0, 0, 1, 1, 1, 2, 2]);
    nextFight(fight);
    expect(firingsIn(fight, 2)).toEqual([1, 1]);
  });

  it('fires only so many times in a fight, and as many again in the next', () => {
    const fight = counting({ on: 'cast', counter: { perFight: 2 } }, { enemies });
    expect(firingsIn(fight, 3)).toEqual([1, 2, 2]);
    nextFight(fight);
    expect(firingsIn(fight, 3)).toEqual([1, 2, 2]);
  });

  it('counts only the times when its condition holds', () => {
    const fight = counting({ on: 'cast', if: { is: 'tide' }, counter: { every: 2 } });
    fight.casts('jab kick hook');
    expect([fired(fight), fight.hero.counters]).toEqual([0, { charm: 1 }]);
  });

  it('is kept apart for each of two like enemies', () => {
    const stoic = foe(
      'a',
      [[]],
      [trait({ on: 'struck', counter: { every: 2 }, effects: [damage(3)] })],
    );
    const fight = arena({
      enemies: [stoic],
      encounters: [{ id: 'ring', name: 'Ring', enemies: ['a', 'a'] }],
    });
    const healths = ['jab@1', 'jab@2', 'jab@1'].map(
      (each) => (fight.casts(each), fight.hero.health),
    );
    expect(healths).toEqual([50, 50, 47]);
  });
});

describe('a passive trigger', () => {
  const enemies = [foe('a', [[damage(1)]])];

  it('adds to purple strikes, and leaves other hits alone', () => {
    const fight = arena({
      enemies,
      charm: [{ on: 'dealing', if: { is: 'gems' }, effects: [add(2)] }],
    });
    expect([...hitsOf(fight.cast('jab')), ...hitsOf(fight.swap('c8-d8'))]).toEqual([5, 5, 1]);
  });

  it('has all that is added scaled, whichever comes first', () => {
    const fight = arena({ charm: [when('dealing', scale(150)), when('dealing', add(2))] });
    expect(hitsOf(fight.cast('jab'))).toEqual([11]);
  });

  it('raises pools, and the block that is kept', () => {
    const fight = arena({ enemies, charm: [always(raise('poolSize', 2), raise('keptBlock', 2))] });
    fight.setHero({ mana: { ember: 12, spark: 0, tide: 0 } });
    fight.cast('brace');
    fight.pass();
    expect(fight.hero).toMatchObject({ mana: { ember: 14 }, block: 2 });
  });

  it('starts no pool below empty or above full', () => {
    const manaWith = (amount: number) =>
      arena({ charm: [always(raise('startMana', amount))] }).hero.mana;
    expect(manaWith(-2)).toEqual({ ember: 0, spark: 0, tide: 2 });
    expect(manaWith(10)).toEqual({ ember: 10, spark: 10, tide: 12 });
  });

  it('lengthens a window, and an effect refreshes it to that length', () => {
    const refreshes = { on: 'cast', if: { is: 'tide' }, effects: [{ type: 'refresh' }] };
    const fight = arena({
      combos: [combo('test', 'jab hook')],
      charm: [always(raise('extraWindow', 2)), refreshes],
    });
    const left = ['jab', 'brace', 'kick'].map(
      (id) => (fight.casts(id), fight.window('test').turnsLeft),
    );
    expect(left).toEqual([5, 4, 5]);
  });

  it('spreads a finisher, and no other cast', () => {
    const fight = arena({
      combos: [combo('test', 'jab hook')],
      charm: [always(raise('finisherSpread', 1))],
    });
    fight.casts('jab hook');
    expect(fight.healths()).toEqual([88, 93, 100]);
  });
});

it('gives mana to the emptiest pool, or to each', () => {
  const fight = arena({
    combos: [combo('test', 'jab hook')],
    charm: [when('combo', mana(2, 'lowest'), mana(1, 'each'))],
  });
  fight.casts('jab hook');
  expect(fight.hero.mana).toEqual({ ember: 4, spark: 3, tide: 5 });
});

describe('depths', () => {
  const depth = (bearer: string) => ({
    ...listener(bearer, when('fightStart', status('strength', 1, 'self'))),
    bearer,
  });
  const strengths = (kind: string, depths, start = `monk ${depths.length}`) => {
    const { hero, room } = arena({ acts: [act(floor(kind))], depths, start });
    return [hero, ...room.enemies].map(({ statuses }) => statuses[0]?.stacks ?? 0);
  };

  it.each([
    ['hero', 'fight', [1, 0, 0, 0]],
    ['enemies', 'fight', [0, 1, 1, 1]],
    ['champion', 'fight', [0, 0, 0, 0]],
    ['champion', 'elite', [0, 1, 0, 0]],
    ['champion', 'boss', [0, 1, 0, 0]],
    ['boss', 'elite', [0, 0, 0, 0]],
    ['boss', 'boss', [0, 1, 0, 0]],
  ])('borne by %s, in a room of the kind %s, reach %j', (bearer, kind, stacks) => {
    expect(strengths(kind, [depth(bearer)])).toEqual(stacks);
  });

  it('each add to those before', () => {
    const depths = [depth('enemies'), depth('boss')];
    const leaders = [0, 1, 2].map((level) => strengths('boss', depths, `monk ${level}`)[1]);
    expect(leaders).toEqual([0, 1, 2]);
  });
});
