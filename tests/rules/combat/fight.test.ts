import { describe, expect, it } from 'vitest';
import { damage, status } from '../../../src/content/effects';
import type { Effect, Relic, RelicRule } from '../../../src/rules/combat/definitions';
import type { Command } from '../../../src/rules/commands';
import { eventsOfType } from '../../../src/rules/events';
import { parseBoard, parseMove, printCell, printTile } from '../../../src/rules/notation';
import { hasRun } from '../../../src/rules/runs';
import { ability, arena, combo, foe, hitsOf, typesOf } from './arena';

const casting = (ability: string, target?: number): Command => ({ type: 'cast', ability, target });

describe('gems', () => {
  it('give one mana each to their pool, up to what it holds', () => {
    const fight = arena();
    fight.pass();
    expect(fight.state.hero.mana).toEqual({ ember: 3, spark: 0, tide: 4 });
    fight.setHero({ mana: { ember: 11, spark: 0, tide: 0 } });
    expect(eventsOfType(fight.pass(), 'manaGained')).toMatchObject([
      { pool: 'ember', amount: 1, wasted: 2 },
    ]);
  });

  it('strike the chosen target when purple', () => {
    const fight = arena();
    fight.play({ type: 'target', target: 3 });
    fight.swap('c8-d8');
    expect(fight.healths()).toEqual([100, 100, 97]);
    expect(fight.state.hero.mana).toEqual({ ember: 0, spark: 0, tide: 4 });
  });
});

describe('a turn', () => {
  it('goes cast, swap, board, each enemy in order, and a new turn', () => {
    const fight = arena({ enemies: [foe('a', [[damage(2)]]), foe('b', [[damage(3)]])] });
    expect(typesOf(fight.cast('jab'))).toEqual(['abilityCast', 'hit']);
    const events = fight.pass();
    expect(typesOf(events).join(' ')).toBe(
      'swapped cleared manaGained refilled enemyActed hit enemyActed hit turnStarted',
    );
    expect(hitsOf(events)).toEqual([2, 3]);
  });

  it('spends block before health, and drops what is left', () => {
    const fight = arena({ enemies: [foe('a', [[damage(8)], [damage(2)]])] });
    fight.casts('brace brace');
    expect(fight.state.hero.health).toBe(48);
    fight.pass();
    expect(fight.state.hero).toMatchObject({ health: 48, block: 0 });
  });

  it('moves the target on when it falls', () => {
    const fight = arena({ enemies: [foe('frail', [[]], [], 5), foe('sturdy')] });
    fight.cast('jab');
    expect(fight.state.target).toBe(2);
  });

  it('makes enemies hit harder as the fight drags on', () => {
    const fight = arena({ rageTurn: 3, enemies: [foe('a', [[damage(2)]])] });
    expect([1, 2, 3, 4].flatMap(() => hitsOf(fight.pass()))).toEqual([2, 2, 3, 4]);
  });
});

describe('a refused command', () => {
  const midFight = () => {
    const fight = arena({ enemies: [foe('frail', [[]], [], 10), foe('sturdy')] });
    fight.cast('kick', 1);
    fight.pass();
    return fight;
  };

  it.each<[Command, string]>([
    [casting('kick'), 'KICK is ready in 2 turns.'],
    [casting('jab', 1), 'frail has already fallen.'],
    [casting('jab', 0), 'Choose an enemy as the target.'],
    [casting('jab', 3), 'There is no such enemy.'],
    [casting('jab', 1.5), 'There is no such enemy.'],
    [casting('brace', 2), 'BRACE can only be cast on yourself.'],
    [casting('sing'), 'You have no ability called "sing".'],
    [{ type: 'target', target: 1 }, 'frail has already fallen.'],
    [{ type: 'takeReward', index: 0 }, 'Finish the fight first.'],
    [{ type: 'chooseEncounter', index: 0 }, 'Finish the fight first.'],
  ])('%j gets its reason and changes nothing', (command, reason) => {
    const fight = midFight();
    const before = structuredClone(fight.game);
    expect(() => fight.play(command)).toThrow(reason);
    expect(fight.game).toEqual(before);
  });

  it('says how much mana is missing', () => {
    const fight = midFight();
    fight.pass();
    fight.pass();
    expect(fight.refusal(casting('kick'))).toBe('KICK needs 4 tide mana, and you have 0.');
  });

  it('allows one cast a turn', () => {
    const fight = midFight();
    fight.cast('jab');
    expect(fight.refusal(casting('hook'))).toBe('One cast a turn. Swap two gems to end this one.');
  });

  it('allows nothing while the enemies act', () => {
    const fight = midFight();
    fight.set({ initiative: 'enemies', waiting: [2] });
    expect(fight.refusal(casting('jab'))).toBe('Wait for your turn.');
    expect(fight.refusal({ type: 'swap', move: parseMove('c1-d1') })).toBe('Wait for your turn.');
  });
});

describe('an ability that changes the board', () => {
  const holding = (effect: Effect) => arena({ abilities: [ability('spell', [effect])] });

  it('clears the run that it lines up, with no swap, and the turn goes on', () => {
    const fight = arena({ enemies: [foe('a', [[damage(2)]])] });
    const events = fight.cast('dye');
    expect(eventsOfType(events, 'cleared')[0].cells.map(printCell)).toEqual(['a5', 'b5', 'c5']);
    expect(hasRun(fight.game.board)).toBe(false);
    expect(fight.state.hero.mana.ember).toBeGreaterThanOrEqual(3);
    expect(fight.game.moves).toBe(0);
    expect(fight.state).toMatchObject({ turn: 1, initiative: 'hero', hero: { health: 50 } });
  });

  it('blasts the row with the most purple, and collects it', () => {
    const events = holding({ type: 'blast', line: 'row' }).cast('spell');
    expect(eventsOfType(events, 'cleared')[0].cells.map(printCell).join('')).toBe(
      'a8b8c8d8e8f8g8h8',
    );
    expect(hitsOf(events)[0]).toBe(3);
  });

  it('plants specials on plain gems near the middle, keeping colour and id', () => {
    const fight = holding({ type: 'plant', kind: 'flame', count: 2 });
    fight.cast('spell');
    const flames = fight.game.board.filter((tile) => tile?.kind === 'flame');
    expect(flames.map((tile) => `${printTile(tile)} ${tile?.id}`)).toEqual(['Bf 27', 'Of 28']);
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

  it('keep strength for the whole fight', () => {
    const fight = arena({ abilities: [ability('roar', [status('strength', 2, 'self')])] });
    expect(hitsOf(fight.casts('roar brace brace jab'))).toEqual([7]);
  });
});

describe('relics', () => {
  const carrying = (rule: RelicRule) => {
    const relic: Relic = { id: 'charm', name: 'Charm', rule };
    const enemies = [foe('a', [[damage(1)]])];
    const fight = arena({ enemies, relics: [relic], combos: [combo('test', 'jab hook')] });
    fight.setHero({ relics: ['charm'] });
    return fight;
  };

  it('raise purple strikes, pools, kept block and thorns', () => {
    const raising = (stat: 'strike' | 'poolSize' | 'keptBlock' | 'thorns') =>
      carrying({ type: 'raises', stat, amount: 2 });
    expect(hitsOf(raising('strike').swap('c8-d8'))).toEqual([5, 1]);
    expect(hitsOf(raising('thorns').pass())).toEqual([1, 2]);

    const deep = raising('poolSize');
    deep.setHero({ mana: { ember: 12, spark: 0, tide: 0 } });
    deep.pass();
    expect(deep.state.hero.mana.ember).toBe(14);

    const shielded = raising('keptBlock');
    shielded.cast('brace');
    shielded.pass();
    expect(shielded.state.hero.block).toBe(2);
  });

  it('act when a combo is finished, and not before', () => {
    const fight = carrying({
      type: 'when',
      moment: 'combo',
      effects: [{ type: 'mana', pool: 'lowest', amount: 2 }],
    });
    expect(typesOf(fight.casts('jab'))).not.toContain('relicTriggered');
    fight.casts('hook');
    expect(fight.state.hero.mana).toEqual({ ember: 3, spark: 2, tide: 4 });
  });

  it.each([
    ['special', 'YCOBYGCY/OBCYCOBG/GYGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/OBRYGCOB/RRYROBCY', 'c2-c1'],
    ['cascade', 'YCOBYGCY/OBCYCOBG/GYGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/OYYCGCOB/RRYROBCY', 'c1-d1'],
  ] as const)('act on a %s, and not on a plain match', (moment, board, move) => {
    const fight = carrying({ type: 'when', moment, effects: [damage(9)] });
    expect(hitsOf(fight.pass())).not.toContain(9);
    fight.game = { ...fight.game, board: parseBoard(board) };
    expect(hitsOf(fight.play({ type: 'swap', move: parseMove(move) }))).toContain(9);
  });
});
