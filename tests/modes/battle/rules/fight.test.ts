import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { damage, status } from '../../../../src/modes/battle/content/effects';
import { ability, arena, foe, hitsOf, typesOf } from './arena';

describe('gems', () => {
  it('give one mana each to their pool, up to what it holds', () => {
    const fight = arena();
    fight.pass();
    expect(fight.hero.mana).toEqual({ ember: 3, spark: 0, tide: 4 });
    fight.setHero({ mana: { ember: 11, spark: 0, tide: 0 } });
    expect(eventsOfType(fight.pass(), 'manaGained')).toMatchObject([
      { pool: 'ember', amount: 1, overflow: 2 },
    ]);
  });

  it('strike the chosen target when purple', () => {
    const fight = arena();
    fight.play({ type: 'target', target: 3 });
    fight.swap('c8-d8');
    expect(fight.healths()).toEqual([100, 100, 97]);
    expect(fight.hero.mana).toEqual({ ember: 0, spark: 0, tide: 4 });
  });
});

describe('a turn', () => {
  it('goes cast, swap, board, each enemy in order, and a new turn', () => {
    const fight = arena({ enemies: [foe('a', [[damage(2)]]), foe('b', [[damage(3)]])] });
    expect(typesOf(fight.cast('jab'))).toEqual(['abilityCast', 'hit', 'attacked']);
    const events = fight.pass();
    const enemyTurn = 'enemyRoused enemyActed hit attacked turnEnded';
    expect(typesOf(events).join(' ')).toBe(
      `swapped turnEnded cleared manaGained refilled ${enemyTurn} ${enemyTurn} turnStarted`,
    );
    expect(hitsOf(events)).toEqual([2, 3]);
  });

  it('spends block before health, and drops what is left', () => {
    const fight = arena({ enemies: [foe('a', [[damage(8)], [damage(2)]])] });
    fight.casts('brace brace');
    expect(fight.hero.health).toBe(48);
    fight.pass();
    expect(fight.hero).toMatchObject({ health: 48, block: 0 });
  });

  it('moves the target on when it falls', () => {
    const fight = arena({ enemies: [foe('frail', [[]], [], 5), foe('sturdy')] });
    fight.cast('jab');
    expect(fight.room.target).toBe(2);
  });

  it('makes enemies hit harder as the fight drags on', () => {
    const fight = arena({ stats: { rageTurn: 3 }, enemies: [foe('a', [[damage(2)]])] });
    expect([1, 2, 3, 4].flatMap(() => hitsOf(fight.pass()))).toEqual([2, 2, 3, 4]);
  });
});

describe('statuses', () => {
  const inflicting = (id: string, stacks: number) =>
    arena({
      abilities: [ability('curse', [status(id, stacks)])],
      enemies: [foe('a', [[damage(8)]])],
    });

  it('let poison bite through block, one less each turn', () => {
    const fight = arena({ enemies: [foe('a', [[status('poison', 2)], [], [], []])] });
    fight.cast('brace');
    expect([1, 2, 3].map(() => eventsOfType(fight.pass(), 'hit'))).toMatchObject([
      [{ amount: 2, blocked: 0 }],
      [{ amount: 1 }],
      [],
    ]);
  });

  it('stop an enemy from acting if its poison kills it first', () => {
    const fight = inflicting('poison', 100);
    fight.cast('curse');
    expect(typesOf(fight.pass())).not.toContain('enemyActed');
    expect(fight.state.run.phase).toBe('choosingReward');
  });

  it('soften a chilled enemy until the chill wears off', () => {
    const fight = inflicting('chill', 1);
    fight.cast('curse');
    expect([...hitsOf(fight.pass()), ...hitsOf(fight.pass())]).toEqual([6, 8]);
  });

  it.each([
    ['overload', 9],
    ['exposed', 7],
  ])('make an enemy with %s take %i from a hit of 5', (id, amount) => {
    expect(hitsOf(inflicting(id, 2).casts('curse jab'))).toEqual([amount]);
  });

  it('add up their stacks, unless they are single', () => {
    const fight = arena({ abilities: [ability('curse', [status('chill', 2), status('stun', 1)])] });
    fight.setHero({ surges: 1 });
    fight.cast('curse');
    fight.setHero({ hand: [{ id: 'curse', upgraded: false, cooldown: 0 }] });
    fight.cast('curse');
    expect(fight.room.enemies[0].statuses).toEqual([
      { id: 'chill', stacks: 4 },
      { id: 'stun', stacks: 1 },
    ]);
  });

  it('do not change what poison does', () => {
    const fight = inflicting('poison', 4);
    fight.setHero({ statuses: [{ id: 'strength', stacks: 3 }] });
    fight.setEnemy(1, { statuses: [{ id: 'exposed', stacks: 3 }] });
    fight.cast('curse');
    expect(hitsOf(fight.pass())[0]).toBe(4);
  });

  it('keep strength for the whole fight', () => {
    const fight = arena({ abilities: [ability('roar', [status('strength', 2, 'self')])] });
    expect(hitsOf(fight.casts('roar brace brace jab'))).toEqual([7]);
  });
});
