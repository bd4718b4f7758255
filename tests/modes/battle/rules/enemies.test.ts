import { describe, expect, it } from 'vitest';
import { cellOfTile, COLUMNS } from '../../../../src/engine/board';
import { reshuffle } from '../../../../src/engine/deal';
import { eventsOfType } from '../../../../src/engine/events';
import { parseCell, parseMove } from '../../../../src/engine/notation';
import { isStuck, lockedCells, movesOn, previewSwap } from '../../../../src/engine/turn';
import { block, damage, fuse, heal, lock } from '../../../../src/modes/battle/content/effects';
import { scale, status, when } from '../../../../src/modes/battle/content/effects';
import { breaksAt, weakTo } from '../../../../src/modes/battle/content/traits';
import { intentOf } from '../../../../src/modes/battle/rules/intents';
import type { Effect } from '../../../../src/modes/battle/rules/language';
import { ability, act, arena, combo, comboNews, floor, foe, hitsOf, trait, typesOf } from './arena';
import type { Arena } from './arena';

const intentIn = ({ mode, game }: Arena, id = 1) => intentOf(mode.rules, game, id);
const doingOnce = (effect: Effect) =>
  arena({ enemies: [foe('a', [[effect], [], [], [], []], [], 10), foe('b')] });

describe('an intent', () => {
  it('gives each hit at the strength of the fight, with rage', () => {
    const acts = [act(floor('fight', { power: 150 }))];
    const enemies = [foe('a', [[damage(4, 'ice', { times: 2 }), block(2)]])];
    const fight = arena({ acts, enemies, stats: { rageTurn: 1 } });
    expect(intentIn(fight)).toMatchObject({ hits: [7, 7], damage: 14, effects: [block(3)] });
    expect(hitsOf(fight.pass())).toEqual([7, 7]);
  });

  it('shows that a stunned enemy will lose its move', () => {
    const fight = arena({ enemies: [foe('a', [[damage(9)], [damage(1)]])] });
    fight.cast('daze');
    expect(intentIn(fight)).toMatchObject({ foiled: 'stunned', damage: 0 });
    expect([hitsOf(fight.pass()), hitsOf(fight.pass())]).toEqual([[], [1]]);
  });

  it('includes what a trait will do as the turn ends, which a stun does not stop', () => {
    const frost = trait({ on: 'turnEnd', counter: { every: 2 }, effects: [lock(1, 2)] });
    const fight = arena({ enemies: [foe('a', [[damage(1)]], [frost])] });
    expect(intentIn(fight).effects).toEqual([]);
    fight.pass();
    fight.cast('daze');
    const intent = intentIn(fight);
    expect(intent).toMatchObject({ foiled: 'stunned', effects: [lock(1, 2)] });
    fight.pass();
    expect(fight.room.locks.map(({ column }) => column)).toEqual(intent.columns);
  });

  it("counts a relic that only works once the first hit has lowered the hero's health", () => {
    const enemies = [foe('a', [[damage(30, 'physical', { times: 2 })]])];
    const lastStand = {
      on: 'taking',
      if: { measure: 'healthPercent', atMost: 50 },
      effects: [scale(50)],
    };
    const fight = arena({ enemies, charm: [lastStand] });
    expect(intentIn(fight).hits).toEqual([30, 15]);
    expect(hitsOf(fight.pass())).toEqual([30, 15]);
  });

  it('can still be asked for once the fight is lost', () => {
    const fight = arena({ enemies: [foe('a', [[damage(50)], [damage(3)]])] });
    fight.pass();
    expect(fight.game.outcome).toBe('defeat');
    expect(intentIn(fight)).toMatchObject({ move: 'move-2', hits: [3] });
  });
});

it('starts twins a move apart', () => {
  const encounters = [{ id: 'ring', name: 'Ring', enemies: ['a', 'a'] }];
  const fight = arena({ encounters, enemies: [foe('a', [[damage(1)], [damage(9)]])] });
  expect([hitsOf(fight.pass()), hitsOf(fight.pass())]).toEqual([
    [1, 9],
    [9, 1],
  ]);
});

it('lets an enemy draw its moves, never twice running and never into the middle of a sequence', () => {
  const kind = foe('a', [[], [], [], []]);
  const moves = kind.moves.with(1, { ...kind.moves[1], follows: true });
  const fight = arena({ enemies: [{ ...kind, moves, drawsMoves: true }] });
  const order = Array.from({ length: 60 }, () => {
    const shown = intentIn(fight).move;
    expect(eventsOfType(fight.pass(), 'enemyActed')).toMatchObject([{ move: shown }]);
    return shown.at(-1);
  });
  const pairs = new Set(order.slice(1).map((move, index) => `${order[index]}${move}`));
  expect([...pairs].sort()).toEqual(['12', '21', '23', '24', '31', '34', '41', '43']);
});

describe('a lock', () => {
  it('lands on the announced column, and ends after its turns', () => {
    const fight = doingOnce({ type: 'lock', columns: 1, turns: 2 });
    fight.setRoom({ enemies: fight.room.enemies.map((enemy) => ({ ...enemy, column: 6 })) });
    expect(intentIn(fight).columns).toEqual([6]);
    const locked = [1, 2, 3].map(() => (fight.pass(), lockedCells(fight.mode, fight.game)));
    expect(locked).toEqual([COLUMNS[6], COLUMNS[6], []]);
  });

  it('bars swaps there, and counts in the search for a legal move', () => {
    const fight = arena();
    fight.setRoom({ locks: [{ column: 3, turns: 2, owner: 1 }] });
    expect(fight.refusal({ type: 'swap', move: parseMove('c1-d1') })).toEqual({ type: 'locked' });
    fight.setRoom({ locks: [1, 3, 5, 7, 0, 2].map((column) => ({ column, turns: 2, owner: 1 })) });
    expect(isStuck(fight.mode, fight.game)).toBe(true);
    expect(typesOf(fight.cast('jab'))).toContain('shuffled');
    expect(movesOn(fight.mode, fight.game)).not.toEqual([]);
  });

  it('is not cut short by a shorter one on the same column, and the intent shows only one', () => {
    const fight = arena({
      enemies: [foe('a', [[lock(2, 3)]], [trait(when('turnEnd', lock(1, 2)))])],
    });
    const { effects, columns } = intentIn(fight);
    expect(effects).toEqual([lock(2, 3)]);
    fight.pass();
    expect(fight.room.locks.map(({ turns }) => turns)).toEqual([3, 3]);
    expect(fight.room.locks.map(({ column }) => column).sort()).toEqual(columns);
  });

  it('melts when its owner falls', () => {
    const fight = doingOnce({ type: 'lock', columns: 2, turns: 3 });
    fight.pass();
    expect(eventsOfType(fight.cast('kick', 1), 'columnUnlocked')).toHaveLength(2);
    expect(fight.room.locks).toEqual([]);
  });
});

describe('a fuse', () => {
  const fusedAt = (cell: string) => {
    const fight = arena();
    fight.setRoom({ fuses: [{ tile: parseCell(cell), turns: 2, damage: 6, owner: 1 }] });
    return fight;
  };

  it('is lit on a gem that one swap can clear', () => {
    const fight = doingOnce({ type: 'fuse', amount: 6, turns: 3 });
    const [{ cell }] = eventsOfType(fight.pass(), 'fuseLit');
    const clearable = movesOn(fight.mode, fight.game).flatMap(
      (move) => previewSwap(fight.game, move).cells,
    );
    expect(clearable).toContain(cell);
    expect(fight.room.fuses).toEqual([
      { tile: fight.game.board[cell]?.id, turns: 3, damage: 6, owner: 1 },
    ]);
  });

  it('rides on its tile through a fall and a reshuffle, and goes off where it then is', () => {
    const fight = fusedAt('a2');
    expect(hitsOf(fight.pass())).toEqual([]);
    expect(cellOfTile(fight.game.board, parseCell('a2'))).toBe(parseCell('a1'));
    expect(reshuffle(fight.game, []).game.state.room.fuses).toMatchObject([
      { tile: parseCell('a2') },
    ]);
    expect(fight.pass()).toContainEqual({ type: 'fuseExploded', cell: parseCell('a1') });
    expect([fight.room.fuses, fight.hero.health]).toEqual([[], 44]);
  });

  it.each(['strength', 'chill'])('deals what it showed, though its owner has %s', (id) => {
    const fight = fusedAt('h5');
    fight.setEnemy(1, { statuses: [{ id, stacks: 5 }] });
    fight.pass();
    expect(hitsOf(fight.pass())).toEqual([6]);
  });

  it('finds a gem to burn on when it is lit in mid-cascade, among gaps', () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const fight = arena({ seed, enemies: [foe('a', [[]], [trait(when('clear', fuse(6, 3)))])] });
      fight.pass();
      expect(fight.room.fuses.map(({ tile }) => cellOfTile(fight.game.board, tile))).toEqual([
        expect.any(Number),
      ]);
    }
  });

  it('goes out when its owner falls', () => {
    const fight = doingOnce(fuse(6, 3));
    fight.pass();
    fight.cast('kick', 1);
    expect(fight.room.fuses).toEqual([]);
  });

  it('is put out by clearing its tile, even on its last turn', () => {
    const fight = fusedAt('a8');
    fight.pass();
    expect(typesOf(fight.swap('c8-d8'))).toContain('fuseDefused');
    expect([fight.room.fuses, fight.hero.health]).toEqual([[], 50]);
  });
});

it('steals from the announced pool, and no more than is there', () => {
  const fight = doingOnce({ type: 'steal', amount: 6 });
  expect(intentIn(fight).pool).toBe('tide');
  fight.setHero({ mana: { ember: 9, spark: 0, tide: 4 } });
  expect(eventsOfType(fight.pass(), 'manaStolen')).toMatchObject([{ pool: 'tide', amount: 4 }]);
  expect(fight.hero.mana).toEqual({ ember: 12, spark: 0, tide: 0 });
});

it('drains every Surge and all Overcharge', () => {
  const fight = doingOnce({ type: 'drain' });
  fight.setHero({ surges: 2, overcharge: 7 });
  expect(eventsOfType(fight.pass(), 'drained')).toMatchObject([{ surges: 2, overcharge: 7 }]);
  expect(fight.hero).toMatchObject({ surges: 0, overcharge: 0 });
});

it('keeps armour until a combo breaks it, in time for the finishing blow', () => {
  const enemies = [foe('a', [[]], [trait(when('fightStart', status('armour', 1, 'self')))])];
  const fight = arena({ enemies, combos: [combo('test', 'jab hook')] });
  expect(['kick', 'jab', 'hook', 'jab'].flatMap((id) => hitsOf(fight.casts(id)))).toEqual([
    2, 1, 7, 5,
  ]);
});

it('scales damage by type, and explains the number', () => {
  const fight = arena({
    enemies: [foe('a', [[]], [weakTo('fire')])],
  });
  expect(hitsOf(fight.casts('jab'))).toEqual([5]);
  expect(eventsOfType(fight.casts('hook'), 'hit')).toMatchObject([
    {
      amount: 11,
      parts: [
        { value: 7, from: { type: 'ability', id: 'hook' } },
        { value: 150, from: { type: 'trait', id: 'weak-to-fire' } },
      ],
    },
  ]);
});

it('shields a healer until its guard falls, while the healer mends the most wounded', () => {
  const guard = foe('guard', [[]], [trait(when('allyTaking', scale(40)))], 10);
  const healer = foe('healer', [[heal(1, 'weakest')]]);
  const fight = arena({ enemies: [guard, healer] });
  fight.casts('jab@2 jab@1');
  fight.pass();
  expect(fight.healths()).toEqual([6, 99]);
  expect(hitsOf(fight.casts('hook@1 jab@2'))).toEqual([5]);
});

describe('a chant', () => {
  const chanting = (first: Effect[] = [], setup = {}) => {
    const kind = foe('a', [first, [damage(20)], [damage(1)]], [trait(breaksAt(10))]);
    const moves = kind.moves.map((move, index) =>
      index < 2 ? { ...move, chanted: true as const } : move,
    );
    return arena({ ...setup, enemies: [{ ...kind, moves }] });
  };

  it('ends in its big hit if too little is done', () => {
    const fight = chanting();
    fight.casts('jab brace');
    expect(intentIn(fight).breaksAfter).toBe(5);
    expect(hitsOf(fight.pass())).toEqual([20]);
  });

  it.each(['jab jab', 'kick', 'daze', 'brace daze'])('is broken by %s', (casts) => {
    const fight = chanting();
    expect(typesOf(fight.casts(casts))).toContain('chantBroken');
    expect([hitsOf(fight.pass()), hitsOf(fight.pass())]).toEqual([[], [1]]);
  });

  it('is not shaken by poison', () => {
    const fight = chanting();
    fight.setEnemy(1, { statuses: [{ id: 'poison', stacks: 12 }] });
    expect([hitsOf(fight.pass()), hitsOf(fight.pass())]).toEqual([[12], [11, 20]]);
  });

  it('is broken by thorns that answer an early move, but not by those that answer its last', () => {
    const thorns = { charm: [when('struck', damage(10))] };
    const early = chanting([damage(2)], thorns);
    expect(typesOf(early.pass())).toContain('chantBroken');
    expect(intentIn(early)).toMatchObject({ move: 'move-3', foiled: null });

    const late = chanting([], thorns);
    late.pass();
    const events = late.pass();
    expect(hitsOf(events)).toEqual([20, 10]);
    expect(typesOf(events)).not.toContain('chantBroken');
  });
});

it('answers each ability once with thorns, and never purple gems', () => {
  const fight = arena({
    abilities: [ability('burst', [damage(1, 'physical', { times: 3 })])],
    enemies: [foe('a', [[]], [trait(when('struck', damage(2)))])],
  });
  fight.cast('burst');
  fight.swap('c8-d8');
  expect(fight.hero.health).toBe(48);
});

describe("an enemy's own combo", () => {
  const duel = () => {
    const ruin = combo('ruin', 'move-1 move-2:same move-3:same', [scale(300)]);
    const enemies = [foe('lich', [[damage(1)], [damage(1)], [damage(5)], []])];
    return arena({ enemies, combos: [{ ...ruin, classes: ['lich'] }] });
  };

  it('shows its bonus in the intent, and pays it', () => {
    const fight = duel();
    fight.pass();
    fight.pass();
    expect(intentIn(fight)).toMatchObject({ damage: 15, finishes: 'The ruin' });
    expect(hitsOf(fight.pass())).toEqual([15]);
  });

  it('is missed after a stun', () => {
    const fight = duel();
    fight.pass();
    fight.cast('daze');
    fight.pass();
    expect(intentIn(fight)).toMatchObject({ damage: 5, finishes: null });
    expect(hitsOf(fight.pass())).toEqual([5]);
    expect(comboNews(fight.pass())).toEqual(['comboFailed ruin']);
  });
});
