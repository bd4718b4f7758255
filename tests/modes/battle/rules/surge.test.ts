/** The three ways in which the board powers a combo. */
import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { BLAST, damage, heal, mana, scale } from '../../../../src/modes/battle/content/effects';
import { hintsFor } from '../../../../src/modes/battle/rules/hints';
import { draw } from '../../../engine/drawing';
import { ability, arena, CHAIN_BOARD, combo, comboNews, FLAME_BOARD, foe, hitsOf } from './arena';
import { monk, typesOf, type Setup } from './arena';

describe('a Surge', () => {
  it('is earned by making a special, and not by a plain match', () => {
    const fight = arena();
    fight.pass();
    expect(fight.hero.surges).toBe(0);
    fight.swap('c2-c1', FLAME_BOARD);
    expect(fight.hero.surges).toBe(1);
  });

  it('is earned by dropping a reward tile', () => {
    const fight = arena({ stats: { firstReward: 2, mostSurges: 9 } });
    const events = fight.swap('c1-d1', CHAIN_BOARD);
    expect(eventsOfType(events, 'cleared').flatMap(({ made }) => made)).toEqual([]);
    expect(fight.hero.surges).toBeGreaterThan(0);
    expect(fight.hero.surges).toBe(eventsOfType(events, 'rewarded').length);
  });

  it('is kept from turn to turn, and only two can be held', () => {
    const fight = arena();
    const held = [1, 2, 3].map(() => (fight.swap('c2-c1', FLAME_BOARD), fight.hero.surges));
    expect(held).toEqual([1, 2, 2]);
  });

  it('pays for each cast of a turn but the first, so a combo can finish at once', () => {
    const fight = arena({ combos: [combo('test', 'jab hook kick', [], 1)] });
    fight.setHero({ surges: 2 });
    const left = ['jab', 'hook', 'kick'].map((id) => (fight.cast(id), fight.hero.surges));
    expect(left).toEqual([2, 1, 0]);
    expect(fight.window('test').state).toBe('completed');
  });

  it('lifts no cooldown', () => {
    const fight = arena();
    fight.setHero({ surges: 1 });
    fight.cast('jab');
    expect(fight.refusal({ type: 'cast', ability: 'jab' })).toEqual({
      type: 'coolingDown',
      ability: 'jab',
      turns: 1,
    });
  });

  it.each([
    [['kick'], 0],
    [['jab', 'kick'], 3],
    [['brace', 'jab'], 4],
  ])('takes a discount off only its own cast, never below nothing: %j leave %i', (casts, tide) => {
    const fight = arena({ stats: { surgeDiscount: 3 } });
    fight.setHero({ surges: 1 });
    for (const id of casts) fight.cast(id);
    expect(fight.hero.mana).toEqual({ ember: 0, spark: 0, tide });
  });
});

describe('Overcharge', () => {
  function charged(setup: Setup) {
    const fight = arena(setup);
    fight.setHero({ overcharge: 5 });
    return fight;
  }

  it('is the mana that does not fit in a pool, from gems and from effects', () => {
    const fight = arena({ abilities: [ability('sip', [mana(10, 'tide')])] });
    fight.setHero({ mana: { ember: 11, spark: 0, tide: 4 } });
    fight.cast('sip');
    fight.pass();
    expect(fight.hero).toMatchObject({ mana: { ember: 12, tide: 12 }, overcharge: 4 });
  });

  it('strengthens the next finisher and its bonus damage, and is then gone', () => {
    const fight = charged({ combos: [combo('test', 'jab kick', [scale(200), damage(4)])] });
    expect(hitsOf(fight.casts('jab'))).toEqual([5]);
    const events = fight.casts('kick');
    expect(events).toContainEqual({ type: 'overchargeSpent', amount: 5, percent: 50 });
    expect(hitsOf(events)).toEqual([30, 6]);
    expect(fight.hero.overcharge).toBe(0);
  });

  it('waits if the finisher deals no damage', () => {
    const fight = charged({ combos: [combo('test', 'jab brace', [heal(1)])] });
    fight.casts('jab brace');
    expect(fight.hero).toMatchObject({ combosCompleted: 1, overcharge: 5 });
  });

  it('waits if all that the finisher would hit have fallen', () => {
    const enemies = [foe('frail', [[]], [], 5), foe('sturdy')];
    const fight = charged({ enemies, combos: [combo('test', 'jab brace', [damage(4)])] });
    fight.casts('jab brace');
    expect(fight.hero).toMatchObject({ combosCompleted: 1, overcharge: 5 });
  });

  it('never adds to what a finisher does to the hero', () => {
    const recoil = damage(4, 'physical', { on: 'self' });
    const fight = charged({ combos: [combo('test', 'jab kick', [recoil])] });
    expect(hitsOf(fight.casts('jab kick'))).toEqual([15, 4]);
  });

  it("is not spent by an enemy's combo", () => {
    const theirs = { ...combo('theirs', 'move-1 move-1'), classes: ['a'] };
    const fight = charged({ enemies: [foe('a', [[damage(2)]])], combos: [theirs] });
    expect([...hitsOf(fight.pass()), ...hitsOf(fight.pass())]).toEqual([2, 2]);
    expect([fight.room.enemies[0].combosCompleted, fight.hero.overcharge]).toEqual([1, 5]);
  });

  it('can be partly kept, rounded down', () => {
    const fight = charged({ combos: [combo('test', 'jab kick')], stats: { keptOvercharge: 50 } });
    expect(hitsOf(fight.casts('jab kick'))).toEqual([15]);
    expect(fight.hero.overcharge).toBe(2);
  });
});

describe('a feat', () => {
  const feats = [
    { id: 'make', name: 'Make a special', on: 'make' },
    { id: 'flame', name: 'Set off a Flame', on: 'setOff', if: { is: 'flame' } },
    { id: 'chain', name: 'Reach chain 2', on: 'clear', if: { atLeast: 2 } },
    { id: 'four', name: 'Clear 4 of a colour', on: 'collect', if: { atLeast: 4 } },
  ];
  function opened(steps: string, bonuses = [], setup: Setup = {}) {
    const fight = arena({ feats, combos: [combo('test', steps, bonuses)], ...setup });
    fight.cast('jab', 2);
    return fight;
  }

  it.each([
    ['make', FLAME_BOARD, 'c2-c1'],
    ['flame', draw('R Rf . R'), 'd8-c8'],
    ['chain', CHAIN_BOARD, 'c1-d1'],
    ['four', FLAME_BOARD, 'c2-c1'],
  ])('such as %s is done by the right swap, and not by a plain match', (id, board, move) => {
    const fight = opened(`jab ${id}:self`);
    expect(comboNews(fight.pass())).toEqual([]);
    const events = fight.swap(move, board);
    expect(events).toContainEqual({ type: 'featDone', feat: id });
    expect(comboNews(events)).toEqual(['comboCompleted test']);
  });

  it('goes through the chart as a cast on oneself, and so leaves the last target', () => {
    const fight = opened('jab make:self hook:same');
    expect(hintsFor(fight.mode.rules, fight.hero)[0].next).toMatchObject({
      name: 'Make a special',
      isFeat: true,
    });
    expect(
      eventsOfType(fight.swap('c2-c1', FLAME_BOARD), 'windowSignalled')[0].signal,
    ).toMatchObject({ type: 'CAST', ability: 'make', target: null });
    expect(fight.window('test')).toMatchObject({ step: 2, lastTarget: 2, turnsLeft: 2 });
  });

  it('pays its bonuses to the last target, with Overcharge, and on the board', () => {
    const fight = opened('jab make:self', [damage(10), BLAST]);
    fight.play({ type: 'target', target: 3 });
    fight.setHero({ overcharge: 2 });
    const events = fight.swap('c2-c1', FLAME_BOARD);
    expect(fight.healths()[1]).toBe(100 - 5 - 12);
    expect(eventsOfType(events, 'cleared')[1].cells).toEqual(
      expect.arrayContaining([56, 57, 58, 59, 60, 61, 62, 63]),
    );
    expect(fight.game.trigger).toBeNull();
  });

  it('can be done by the clear of the very cast that opens the combo', () => {
    const abilities = [ability('poke', [BLAST], { aim: 'cell' })];
    const fight = arena({ feats, abilities, combos: [combo('test', 'poke flame:self')] });
    fight.lay(draw('Rf'));
    expect(comboNews(fight.aim('poke', 'a8'))).toEqual([
      'comboStarted test',
      'comboCompleted test',
    ]);
  });

  it('can open a combo', () => {
    const fight = arena({ feats, combos: [combo('test', 'make:self jab')] });
    fight.swap('c2-c1', FLAME_BOARD);
    expect(comboNews(fight.cast('jab'))).toEqual(['comboCompleted test']);
  });

  it('is not news unless a combo that the hand can finish is waiting for it', () => {
    const early = opened('jab hook make:self');
    const unlearnt = opened('jab make:self hook', [], {
      classes: [monk(['jab', 'hook'], ['jab'])],
    });
    for (const fight of [early, unlearnt]) {
      expect(typesOf(fight.swap('c2-c1', FLAME_BOARD))).not.toContain('featDone');
      expect(fight.window('test').step).toBe(1);
    }
  });
});
